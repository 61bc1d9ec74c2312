//! Tests that forbid the false claim in a printer's output. A plain diff would be no test, as cached
//! and recomputed printouts differ in many harmless ways.

use super::{REBUILD, Recipe, Test, fails_at};
use crate::finding::Analysis;
use crate::worker::Result;

type Checks<'a> = fn(&Recipe<'a>, &[&str], &[&str]) -> Option<Test>;

impl<'a> Recipe<'a> {
    /// The printer, the heading of its output, and what makes checks of a cached and a fresh printout.
    fn printer(&self) -> Option<(&'static str, &'static str, Checks<'a>)> {
        const SCEV: (&str, &str) = ("print<scalar-evolution>", "Classifying expressions for");
        const MEMORY: (&str, &str) = ("print<memoryssa><no-ensure-optimized-uses>", "MemorySSA for function");
        let finding = &self.0.finding;
        let ((printer, heading), checks): (_, Checks<'a>) = match (finding.analysis, &*finding.rule) {
            (Analysis::TripCount, _) => (SCEV, Self::count_checks),
            (Analysis::ScevValue, _) => (SCEV, Self::value_checks),
            (Analysis::MemorySsa, "missing-access") => (MEMORY, Self::missing_access_checks),
            (Analysis::MemorySsa, "clobbered" | "skipped-store") => {
                (("print<memoryssa-walker>", "MemorySSA (walker) for function"), Self::shortcut_checks)
            }
            (Analysis::MemorySsa, _) => (MEMORY, Self::phi_checks),
            (Analysis::LoopInfo, _) => (("print<loops>", "Loop info for function"), Self::loop_checks),
            (Analysis::LoopAccess, _) => {
                (("print<access-info>", "Loop Access Analysis' for function"), Self::safety_checks)
            }
            _ => return None,
        };
        (!finding.evidence.subjects.is_empty()).then_some((printer, heading, checks))
    }

    pub(super) fn printed(&self) -> Result<Option<Test>> {
        let Some((printer, heading, checks)) = self.printer() else { return Ok(None) };
        let [cached, fresh] =
            ["", REBUILD].map(|repair| self.output(&format!("{repair},{printer}"), "-disable-output"));
        let ((_, cached), (_, fresh)) = (cached?, fresh?);
        let [old, new] = [&cached, &fresh]
            .map(|output| output.rsplit(heading).next().unwrap_or_default().lines().collect::<Vec<_>>());
        let Some(checks) = checks(self, &old, &new) else { return Ok(None) };
        let start = match cached.matches(heading).count() {
            1 => format!("CHECK: {heading}"),
            printouts => format!("CHECK-COUNT-{printouts}: {heading}"),
        };
        self.proven(
            REBUILD,
            |output| fails_at(&checks, output),
            |repair| {
                let line =
                    self.command(&format!("{repair},{printer}"), "-disable-output 2>&1 | FileCheck %s")?;
                Some([line, start.clone()].into_iter().chain(checks.iter().cloned()).collect())
            },
        )
    }

    fn count_checks(&self, old: &[&str], new: &[&str]) -> Option<Test> {
        let start = format!("Loop {}: ", self.subject(0)?);
        let stale = || old.iter().filter(|line| line.starts_with(&start) && !new.contains(line));
        // A count that is kept for the wrong block may show only as a count that is lost.
        let claim = stale().find(|line| line.contains(" is ")).or(stale().next())?;
        Some(vec![forbid(claim)?])
    }

    fn value_checks(&self, old: &[&str], new: &[&str]) -> Option<Test> {
        let subject = self.subject(0)?;
        let (from, to) = match &*self.0.finding.rule {
            "range" => (" U: ", "\t"),
            "value-at-scope" | "exit-value" => ("\tExits: ", "\t"),
            _ => ("-->  ", " U: "),
        };
        let claim = |lines: &[&str], definition: &str| {
            let line = lines.iter().skip_while(|line| !line.trim_start().starts_with(definition)).nth(1)?;
            Some(line.split_once(from)?.1.split(to).next()?.to_owned())
        };
        // A comparison is not printed, so its claim shows only in a value that is made from it.
        let users = old.iter().filter_map(|line| line.strip_prefix("  ")?.split_once(" = "));
        let users = users.filter(|(_, rest)| rest.split([' ', ',']).any(|word| word == subject));
        [subject].into_iter().chain(users.map(|(name, _)| name)).find_map(|name| {
            let definition = format!("{name} = ");
            let stale =
                claim(old, &definition).filter(|old| Some(old) != claim(new, &definition).as_ref())?;
            let forbidden = forbid(&format!("{}{stale}", from.trim_start()))?;
            Some(vec![format!("CHECK: {definition}"), forbidden, "CHECK: {{^  %|^Determining}}".to_owned()])
                .filter(|_| !name.contains('"'))
        })
    }

    fn missing_access_checks(&self, old: &[&str], new: &[&str]) -> Option<Test> {
        let count = |lines: &[&str], kind: &str| lines.iter().filter(|line| line.contains(kind)).count();
        let kind = ["MemoryDef", "MemoryUse"].into_iter().find(|kind| count(old, kind) < count(new, kind))?;
        Some(vec![format!("CHECK-COUNT-{}: {kind}", count(old, kind) + 1)])
    }

    /// Finds a def that reaches past the one before it, where the recomputed def does not.
    fn shortcut_checks(&self, old: &[&str], new: &[&str]) -> Option<Test> {
        let links = |lines: &[&str]| -> Vec<(String, String)> {
            let link = |line: &&str| {
                let (before, rest) = line.split_once(" = MemoryDef(")?.1.split_once(")->")?;
                Some((before.to_owned(), rest.split(' ').next()?.to_owned()))
            };
            lines.iter().filter_map(link).collect()
        };
        let mut pairs = links(old).into_iter().zip(links(new));
        let ((before, target), _) = pairs.find(|(old, new)| old.0 != old.1 && new.0 == new.1)?;
        Some(vec![forbid(&format!("MemoryDef({before})->{target}"))?])
    }

    fn phi_checks(&self, old: &[&str], _: &[&str]) -> Option<Test> {
        // `opt` prints only at the end, by when later steps may have moved or mended the fault.
        let subject = self.0.finding.evidence.last_subject.as_ref().filter(|name| name.starts_with('%'))?;
        let phi = old.iter().skip_while(|line| !line.starts_with(&format!("{}:", &subject[1..]))).nth(1)?;
        Some(vec![forbid(phi.strip_prefix("; ").filter(|line| line.contains("MemoryPhi"))?)?])
    }

    fn loop_checks(&self, old: &[&str], new: &[&str]) -> Option<Test> {
        let start = format!("containing: {}<header>", self.subject(0)?);
        let size = |lines: &[&str]| {
            let line = lines.iter().find(|line| line.contains(&start))?;
            Some((line.split(',').count(), line.trim().to_owned()))
        };
        let (count, claim) = size(old)?;
        size(new).is_none_or(|(other, _)| other != count).then(|| Some(vec![forbid(&claim)?]))?
    }

    fn safety_checks(&self, _: &[&str], _: &[&str]) -> Option<Test> {
        Some(vec![
            format!("CHECK: {{{{^ *}}}}{}:", &self.subject(0)?[1..]),
            forbid("Memory dependences are safe")?,
            "CHECK: Run-time memory checks:".to_owned(),
        ])
    }
}

fn forbid(claim: &str) -> Option<String> {
    let modifier = if claim.contains("{{") || claim.contains("[[") { "{LITERAL}" } else { "" };
    (!claim.contains('"')).then(|| format!("CHECK-NOT{modifier}: {}", claim.trim()))
}

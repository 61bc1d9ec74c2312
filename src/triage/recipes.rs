//! Translates a finding into a test for stock `opt`. A test is claimed only after it has been run:
//! it must fail now and, for a cache or a form, pass once that is rebuilt or restored.

use super::opt;
use crate::case::pipeline::Pipeline;
use crate::case::reproducer::Reproducer;
use crate::case::{Case, Query};
use crate::finding::{Analysis, Finding, HANG};
use crate::llvm;
use crate::worker::Pool;
use anyhow::Result;

const ANY_BUILD: &str = "any build of opt";
const ASSERTIONS: &str = "opt with assertions";
pub const STALEFUZZ_ONLY: &str = "only stalefuzz check";

const PRINT_SCEV: &str = "print<scalar-evolution>";
const PRINT_MEMORY: &str = "print<memoryssa><no-ensure-optimized-uses>";

type Test = Vec<String>;

/// Sets the reproducer's RUN lines, and says what can show the finding.
pub fn add_test(pool: &Pool, reproducer: &mut Reproducer, finding: &Finding) -> Result<()> {
    let case = &reproducer.case;
    let is_stock = case.fault.is_none() && !case.pipeline.contains("stalefuzz-") && opt::is_installed();
    let is_assertion = finding.evidence.text.contains("Assertion `");
    let mut found = None;
    if is_stock {
        // A loop pass on its own gets its adaptor only at the top of a pipeline.
        let expanded = Pipeline::parse(&pool.expand(case).unwrap_or_default()).unwrapped();
        let adaptors = |pipeline: &Pipeline| pipeline.0.iter().filter(|element| !element.is_pass()).count();
        let given = Pipeline::parse(&case.pipeline).unwrapped();
        let passes = if adaptors(&given) == adaptors(&expanded) { given } else { expanded };
        for warm_up in warm_ups(case) {
            let recipe = Recipe { case, finding, passes: format!("{warm_up}{passes}") };
            found = match recipe.test()? {
                None if is_assertion && !llvm::HAS_ASSERTIONS => {
                    recipe.command("", "-disable-output").map(|line| (vec![line], ASSERTIONS))
                }
                test => test.map(|test| (test, if is_assertion { ASSERTIONS } else { ANY_BUILD })),
            };
            if found.is_some() {
                break;
            }
        }
    }
    let own = || {
        vec![format!(
            "RUN: stalefuzz check --no-known --fail-on mismatch --signature {} %s",
            opt::word(&finding.signature()).unwrap_or_default()
        )]
    };
    let (mut test, shown_by) = found.unwrap_or_else(|| (own(), STALEFUZZ_ONLY));
    if shown_by == ASSERTIONS {
        test.insert(0, "REQUIRES: asserts".to_owned());
    }
    (reproducer.test, reproducer.shown_by) = (test, shown_by.to_owned());
    Ok(())
}

/// Stock passes that make much the same queries as a case's warm-up, the fewest first.
fn warm_ups(case: &Case) -> Vec<String> {
    let asks = |queries: &[Query]| case.warm_up.iter().any(|warm| queries.contains(&warm.query));
    let memory = match () {
        () if asks(&[Query::OptimizedUses, Query::Clobbers]) => "print<memoryssa>,",
        () if asks(&[Query::MemorySsa]) => "require<memoryssa>,",
        () => "",
    };
    let mut all = vec![String::new(), memory.to_owned()];
    all.dedup();
    if case.warm_up.iter().any(|warm| warm.query < Query::MemorySsa || warm.query == Query::Printer) {
        let printers = [PRINT_SCEV.to_owned(), format!("loop-simplify,lcssa,{PRINT_SCEV}")];
        all.extend(printers.map(|printer| format!("{memory}{printer},")));
    }
    all
}

struct Recipe<'a> {
    case: &'a Case,
    finding: &'a Finding,
    /// The warm-up and the case's own passes.
    passes: String,
}

impl Recipe<'_> {
    /// `after` is further passes, each with its comma in front.
    fn command(&self, after: &str, rest: &str) -> Option<String> {
        let options: Option<Vec<String>> =
            self.case.options.iter().map(|option| opt::word(option).map(|word| word + " ")).collect();
        Some(format!(
            "RUN: opt -passes={} {}%s {rest}",
            opt::word(&format!("{}{after}", self.passes))?,
            options?.concat()
        ))
    }

    fn output(&self, after: &str, rest: &str) -> Result<(i32, String)> {
        self.command(after, rest).map_or(Ok((1, String::new())), |line| opt::run(&[line], &self.case.ir))
    }

    fn test(&self) -> Result<Option<Test>> {
        match self.finding.analysis {
            Analysis::None => self.crash(),
            Analysis::Lcssa => self.restored("lcssa"),
            Analysis::LoopForm => self.restored("loop-simplify"),
            Analysis::LoopMetadata => self.misplaced_id(),
            Analysis::MemorySsa => self.printed(PRINT_MEMORY, Self::memory_checks),
            Analysis::LoopInfo => self.printed("print<loops>", Self::loop_checks),
            analysis if analysis.is_scalar_evolution() => {
                match self.printed(PRINT_SCEV, Self::scev_checks)? {
                    None => self.verified("verify<scalar-evolution>"),
                    test => Ok(test),
                }
            }
            _ => Ok(None),
        }
    }

    fn crash(&self) -> Result<Option<Test>> {
        let (status, output) = self.output("", "-disable-output")?;
        let is_shown = if self.finding.rule == HANG {
            status == opt::TIMED_OUT
        } else {
            status > 128 || output.contains("LLVM ERROR")
        };
        Ok(self.command("", "-disable-output").filter(|_| is_shown).map(|line| vec![line]))
    }

    /// The test that `with` builds, if it fails as it is and passes with `repair` after the passes.
    fn proven(&self, repair: &str, with: impl Fn(&str) -> Option<Test>) -> Result<Option<Test>> {
        let Some((test, repaired)) = with("").zip(with(repair)) else { return Ok(None) };
        Ok((opt::run(&test, &self.case.ir)?.0 != 0 && opt::run(&repaired, &self.case.ir)?.0 == 0)
            .then_some(test))
    }

    fn verified(&self, verifier: &str) -> Result<Option<Test>> {
        self.proven(",invalidate<all>", |repair| {
            Some(vec![self.command(&format!("{repair},{verifier}"), "-disable-output")?])
        })
    }

    /// A second loop adaptor would silently repair the form, so the outputs are compared.
    fn restored(&self, restorer: &str) -> Result<Option<Test>> {
        self.proven(&format!(",{restorer}"), |repair| {
            let [left, restored] =
                [(repair.to_owned(), "left"), (format!("{repair},{restorer}"), "restored")]
                    .map(|(after, name)| self.command(&after, &format!("-S -o %t.{name}")));
            Some(vec![left?, restored?, "RUN: diff %t.left %t.restored".to_owned()])
        })
    }

    fn misplaced_id(&self) -> Result<Option<Test>> {
        let Some(block) = self.subject().filter(|_| self.finding.rule == "non-latch") else {
            return Ok(None);
        };
        let checks = [
            format!("CHECK: {{{{^}}}}{}:", &block[1..]),
            "CHECK-NOT: !llvm.loop".to_owned(),
            "CHECK: {{^[^ ]}}".to_owned(),
        ];
        let Some(line) = self.command("", "-S | FileCheck %s") else { return Ok(None) };
        let test: Test = [line].into_iter().chain(checks).collect();
        Ok(opt::run(&test, &self.case.ir)?.1.contains("CHECK-NOT: excluded string found").then_some(test))
    }

    /// Forbids the false claim in a printer's output. A plain diff would be no test, as cached and
    /// recomputed printouts differ in many harmless ways.
    fn printed(
        &self,
        printer: &str,
        checks: fn(&Self, &[&str], &[&str]) -> Option<Test>,
    ) -> Result<Option<Test>> {
        if self.finding.evidence.subjects.is_empty() {
            return Ok(None);
        }
        let heading = match printer {
            PRINT_SCEV => "Classifying expressions for",
            PRINT_MEMORY => "MemorySSA for function",
            _ => "Loop info for function",
        };
        let [cached, fresh] = ["", ",invalidate<all>"]
            .map(|repair| self.output(&format!("{repair},{printer}"), "-disable-output"));
        let ((_, cached), (_, fresh)) = (cached?, fresh?);
        let [old, new] = [&cached, &fresh]
            .map(|output| output.rsplit(heading).next().unwrap_or_default().lines().collect::<Vec<_>>());
        let Some(checks) = checks(self, &old, &new) else { return Ok(None) };
        let start = match cached.matches(heading).count() {
            1 => format!("CHECK: {heading}"),
            printouts => format!("CHECK-COUNT-{printouts}: {heading}"),
        };
        self.proven(",invalidate<all>", |repair| {
            let line = self.command(&format!("{repair},{printer}"), "-disable-output 2>&1 | FileCheck %s")?;
            Some([line, start.clone()].into_iter().chain(checks.iter().cloned()).collect())
        })
    }

    /// The culprit's name, unless it needs quotes, which `lit` and `FileCheck` might read as their own.
    fn subject(&self) -> Option<&str> {
        self.finding
            .evidence
            .subjects
            .first()
            .map(String::as_str)
            .filter(|name| name.starts_with('%') && !name.contains('"'))
    }

    fn scev_checks(&self, old: &[&str], new: &[&str]) -> Option<Test> {
        let subject = self.subject()?;
        if self.finding.analysis == Analysis::TripCount {
            let is_claim = |line: &&&str| {
                line.starts_with(&format!("Loop {subject}: ")) && line.contains(" is ") && !new.contains(line)
            };
            return Some(vec![forbid(old.iter().find(is_claim)?)?]);
        }
        let (from, to) = match &*self.finding.rule {
            _ if self.finding.analysis != Analysis::ScevValue => return None,
            "range" => (" U: ", "\t"),
            "value-at-scope" | "exit-value" => ("\tExits: ", "\t"),
            _ => ("-->  ", " U: "),
        };
        let definition = format!("{subject} = ");
        let line = old.iter().skip_while(|line| !line.trim_start().starts_with(&definition)).nth(1)?;
        let claim = line.split_once(from)?.1.split(to).next()?;
        let forbidden = forbid(&format!("{}{claim}", from.trim_start()))?;
        Some(vec![format!("CHECK: {definition}"), forbidden, "CHECK: {{^  %|^Determining}}".to_owned()])
    }

    fn memory_checks(&self, old: &[&str], new: &[&str]) -> Option<Test> {
        if self.finding.rule == "missing-access" {
            let count = |lines: &[&str], kind: &str| lines.iter().filter(|line| line.contains(kind)).count();
            let kind =
                ["MemoryDef", "MemoryUse"].into_iter().find(|kind| count(old, kind) < count(new, kind))?;
            return Some(vec![format!("CHECK-COUNT-{}: {kind}", count(old, kind) + 1)]);
        }
        // `opt` prints only at the end, by when later steps may have moved or mended the fault.
        let subject = self.finding.evidence.last_subject.as_ref().filter(|name| name.starts_with('%'))?;
        let phi = old.iter().skip_while(|line| !line.starts_with(&format!("{}:", &subject[1..]))).nth(1)?;
        let phi = phi.strip_prefix("; ").filter(|line| line.contains("MemoryPhi"))?;
        Some(vec![forbid(phi)?])
    }

    fn loop_checks(&self, old: &[&str], new: &[&str]) -> Option<Test> {
        let header = format!("{}<header>", self.subject()?);
        let size = |lines: &[&str]| {
            lines
                .iter()
                .find(|line| line.contains(&format!("containing: {header}")))
                .map(|line| (line.split(',').count(), line.trim().to_owned()))
        };
        let (count, claim) = size(old)?;
        (size(new).is_none_or(|(other, _)| other != count)).then(|| Some(vec![forbid(&claim)?]))?
    }
}

fn forbid(claim: &str) -> Option<String> {
    let modifier = if claim.contains("{{") || claim.contains("[[") { "{LITERAL}" } else { "" };
    (!claim.contains('"')).then(|| format!("CHECK-NOT{modifier}: {}", claim.trim()))
}

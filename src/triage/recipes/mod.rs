//! Translates a finding into a test for stock `opt`. A test is claimed only after it has been run:
//! it must fail now, at the check that is meant, and pass once the fault is mended.

mod execution;
mod metadata;
mod output;
mod printouts;

use super::opt;
use super::stock::{self, Stock};
use crate::case::Case;
use crate::case::reproducer::Reproducer;
use crate::finding::{Analysis, Finding, HANG};
use crate::llvm;
use crate::worker::{Pool, Result};

const ANY_BUILD: &str = "any build of opt";
const ASSERTIONS: &str = "opt with assertions";
pub const STALEFUZZ_ONLY: &str = "only stalefuzz check";

/// After the passes, this stands for a mended cache.
const REBUILD: &str = ",invalidate<all>";

type Test = Vec<String>;

/// Sets the reproducer's RUN lines, and says what can show the finding.
pub fn add_test(pool: &Pool, reproducer: &mut Reproducer, finding: &Finding) -> Result<()> {
    let own = || {
        let signature = opt::word(&finding.signature()).unwrap_or_default();
        vec![format!("RUN: stalefuzz check --no-known --fail-on mismatch --signature {signature} %s")]
    };
    let (test, shown_by) = match stock_test(pool, &reproducer.case, finding)? {
        Some(test) if is_assertion(finding) => {
            ([vec!["REQUIRES: asserts".to_owned()], test].concat(), ASSERTIONS)
        }
        Some(test) => (test, ANY_BUILD),
        None => (own(), STALEFUZZ_ONLY),
    };
    (reproducer.test, reproducer.shown_by) = (test, shown_by.to_owned());
    Ok(())
}

/// Whether any case could have a test for this finding. No printer or verifier reads some caches.
pub fn may_have_test(finding: &Finding) -> bool {
    const UNREAD: [&str; 4] = ["dead-exit-phi", "dead-rewrite", "loop-properties", "unsound-"];
    finding.fault.is_none()
        && opt::is_installed()
        && !UNREAD.iter().any(|rule| finding.rule.starts_with(rule))
}

pub fn stock_test(pool: &Pool, case: &Case, finding: &Finding) -> Result<Option<Test>> {
    if !may_have_test(finding) {
        return Ok(None);
    }
    if finding.rule == HANG {
        // Replaying a hang, to choose among warm-ups, would take a second for each.
        return Recipe(&Stock::as_it_is(pool, case, finding)).test();
    }
    for stock in stock::translations(pool, case, finding) {
        if let Some(test) = Recipe(&stock?).test()? {
            return Ok(Some(test));
        }
    }
    Ok(None)
}

fn is_assertion(finding: &Finding) -> bool {
    finding.evidence.text.contains("Assertion `")
}

struct Recipe<'a>(&'a Stock);

type Attempt<'a> = fn(&Recipe<'a>) -> Result<Option<Test>>;

impl<'a> Recipe<'a> {
    fn command_for(&self, passes: &str, rest: &str) -> Option<String> {
        let options: Option<String> =
            self.0.case.options.iter().map(|option| opt::word(option).map(|word| word + " ")).collect();
        Some(format!("RUN: opt -passes={} {}%s {rest}", opt::word(passes)?, options?))
    }

    /// `after` is further passes, each with its comma in front.
    fn command(&self, after: &str, rest: &str) -> Option<String> {
        self.command_for(&format!("{}{after}", self.0.passes), rest)
    }

    fn run(&self, test: &[String]) -> Result<(i32, String)> {
        opt::run(test, &self.0.case.ir)
    }

    fn output(&self, after: &str, rest: &str) -> Result<(i32, String)> {
        self.command(after, rest).map_or(Ok((1, String::new())), |line| self.run(&[line]))
    }

    /// A subject's name, unless it needs quotes, which `lit` and `FileCheck` might read as their own.
    fn subject(&self, index: usize) -> Option<&str> {
        let name = self.0.finding.evidence.subjects.get(index)?;
        (name.starts_with('%') && !name.contains('"')).then_some(name)
    }

    fn test(&self) -> Result<Option<Test>> {
        let recipes: &[Attempt<'a>] = match self.0.finding.analysis {
            Analysis::None => &[Self::crash],
            Analysis::Behaviour => &[Self::executed, Self::poison_in_use, Self::event_kept],
            Analysis::Lcssa => &[|recipe| recipe.restored("lcssa")],
            Analysis::LoopForm => &[|recipe| recipe.restored("loop-simplify")],
            Analysis::LoopMetadata => &[Self::misplaced_id, Self::own_id],
            _ => &[Self::printed, Self::verified],
        };
        recipes.iter().find_map(|recipe| recipe(self).transpose()).transpose()
    }

    fn crash(&self) -> Result<Option<Test>> {
        let (finding, (status, output)) = (&self.0.finding, self.output("", "-disable-output")?);
        let is_shown = match () {
            () if finding.rule == HANG => status == opt::TIMED_OUT,
            // Only the instrumented build has this assertion, so the stock `opt` cannot try it.
            () if is_assertion(finding) && !llvm::HAS_ASSERTIONS => true,
            () => status > 128 || output.contains("LLVM ERROR"),
        };
        // `lit` would otherwise wait for ever.
        let start =
            if finding.rule == HANG { format!("RUN: timeout {} ", opt::SECONDS) } else { "RUN: ".to_owned() };
        Ok(self
            .command("", "-disable-output")
            .filter(|_| is_shown)
            .map(|line| vec![line.replacen("RUN: ", &start, 1)]))
    }

    /// The test that `with` builds, if it fails as `is_meant` expects, and passes once given `repair`.
    fn proven(
        &self,
        repair: &str,
        is_meant: impl Fn(&str) -> bool,
        with: impl Fn(&str) -> Option<Test>,
    ) -> Result<Option<Test>> {
        let Some((test, repaired)) = with("").zip(with(repair)) else { return Ok(None) };
        let (status, output) = self.run(&test)?;
        Ok((status != 0 && is_meant(&output) && self.run(&repaired)?.0 == 0).then_some(test))
    }

    /// The verifier stops at its first complaint, which must be this finding and not another.
    fn verified(&self) -> Result<Option<Test>> {
        let Finding { analysis, rule, .. } = &self.0.finding;
        let complaint = match analysis {
            Analysis::TripCount => "Trip Count for ",
            Analysis::ScevValue => "SCEV for value ",
            Analysis::LoopDisposition => " for loop ",
            Analysis::BlockDisposition => " for block ",
            _ => return Ok(None),
        };
        let is_meant = |output: &str| {
            output.contains(complaint)
                && claims_too_much(output)
                    .is_none_or(|over| *rule != ["over-claim", "under-claim"][usize::from(over)])
        };
        self.proven(REBUILD, is_meant, |repair| {
            Some(vec![self.command(&format!("{repair},verify<scalar-evolution>"), "-disable-output")?])
        })
    }

    /// A second loop adaptor would silently repair the form, so the outputs are compared.
    fn restored(&self, restorer: &str) -> Result<Option<Test>> {
        let differs = |output: &str| output.lines().any(|line| line.starts_with("> "));
        self.proven(&format!(",{restorer}"), differs, |repair| {
            let [left, restored] =
                [(repair.to_owned(), "left"), (format!("{repair},{restorer}"), "restored")]
                    .map(|(after, name)| self.command(&after, &format!("-S -o %t.{name}")));
            Some(vec![left?, restored?, "RUN: diff %t.left %t.restored".to_owned()])
        })
    }
}

/// Reads the verifier's complaint about a disposition.
fn claims_too_much(output: &str) -> Option<bool> {
    const WEAKEST_FIRST: [&str; 7] = [
        "Variant",
        "Uniform",
        "Computable",
        "Invariant",
        "DoesNotDominate",
        "Dominates",
        "ProperlyDominates",
    ];
    let (cached, actual) =
        output.split_once("is incorrect: cached ")?.1.lines().next()?.split_once(", actual ")?;
    let [cached, actual] = [cached, actual].map(|name| WEAKEST_FIRST.iter().position(|each| *each == name));
    Some(cached? > actual?)
}

/// Whether FileCheck quotes one of the checks that carry the claim, and not one that finds the place.
fn fails_at(checks: &[String], output: &str) -> bool {
    // It quotes a run of spaces as one.
    let quoted = |check: &String| check.split_whitespace().collect::<Vec<_>>().join(" ");
    checks.iter().any(|check| !check.starts_with("CHECK: ") && output.contains(&quoted(check)))
}

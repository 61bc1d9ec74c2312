//! Turns a worker's death into a `crash` finding, a refusal of the input, or a failure of ours.

use super::Error;
use super::board::{Board, Limit};
use super::brackets::outside_brackets;
use super::child::PANIC_STATUS;
use super::traps::MEMORY_LIMIT_MEGABYTES;
use crate::execute::{Outcome, Phase};
use crate::finding::{Analysis, Evidence, Finding, Grade, HANG, INPUT, rule_from_message};
use cpp_demangle::{DemangleOptions, Symbol};
use std::sync::atomic::Ordering::Relaxed;

/// How LLVM says that a pipeline or its options make no sense.
const USAGE_ERRORS: [&str; 5] = [
    "did not reach a fixpoint",
    "unsupported block terminator",
    "requires MemorySSA",
    "does not preserve MemorySSA",
    "Cannot specify both",
];

/// Frames that any code may die in, which say nothing of the cause.
const GENERAL_SCOPES: [&str; 37] = [
    "std",
    "__gnu_cxx",
    "DenseMap",
    "SmallVector",
    "SmallPtrSet",
    "SmallDense",
    "SetVector",
    "ilist",
    "detail",
    "APInt",
    "Value",
    "Use",
    "User",
    "Type",
    "Instruction",
    "BasicBlock",
    "PHINode",
    "Constant",
    "IRBuilder",
    "Loop::",
    "LoopBase",
    "DominatorTree",
    "DomTreeBuilder",
    "FoldingSet",
    "StringRef",
    "Twine",
    "raw_",
    "report",
    "llvm_unreachable",
    "sys::",
    "cast",
    "isa",
    "dyn_cast",
    "Cast",
    "PatternMatch",
    "DataLayout",
    "function_ref",
];

/// Frames from the shim outwards are ours.
const SHIM_PREFIX: &str = "sf_";

pub struct Death {
    phase: Phase,
    pass: String,
    function: String,
    step: u32,
    status: i32,
    exceeded: u8,
    overflowed_stack: bool,
    /// The assertion, fatal error or panic, if there was one.
    message: Option<String>,
    /// LLVM's functions, innermost first.
    frames: Vec<String>,
    saved: Outcome,
}

impl Death {
    pub fn new(board: &Board, status: i32, log: &str) -> Self {
        let (pass, function, step) =
            board.blamed.messages().next().unwrap_or_else(|| (INPUT.to_owned(), String::new(), 0));
        let status =
            if libc::WIFEXITED(status) { libc::WEXITSTATUS(status) } else { 128 + libc::WTERMSIG(status) };
        let addresses =
            board.frames.iter().map(|frame| frame.load(Relaxed)).take_while(|&address| address != 0);
        Self {
            phase: board.current_phase(),
            pass,
            function,
            step,
            status,
            exceeded: board.exceeded.load(Relaxed),
            overflowed_stack: board.overflowed_stack.load(Relaxed),
            message: last_words(log, status),
            frames: addresses
                .filter(|&address| !is_in_c_library(address))
                .filter_map(symbol_at)
                .take_while(|symbol| !symbol.starts_with(SHIM_PREFIX))
                .filter_map(|symbol| function_name(&symbol))
                .collect(),
            saved: board.saved.messages().next().unwrap_or_default(),
        }
    }

    fn rule(&self) -> String {
        let is_general = |frame: &&String| GENERAL_SCOPES.iter().any(|scope| frame.starts_with(scope));
        let mut telling = self.frames.iter().filter(|frame| !is_general(frame));
        let frame = if self.overflowed_stack {
            // Where a recursion runs out of stack is chance, so name one function of the cycle.
            telling.filter(|frame| self.frames.iter().filter(|other| other == frame).count() > 2).min()
        } else {
            telling.next().or(self.frames.first())
        };
        let frame = frame.map_or("unknown".to_owned(), |frame| frame.replace("::", "."));
        match (&self.message, self.phase) {
            _ if self.exceeded == Limit::Time as u8 => HANG.to_owned(),
            _ if self.exceeded == Limit::Memory as u8 => "out-of-memory".to_owned(),
            (_, Phase::Verifying) => "invalid-ir-kills-verifier".to_owned(),
            _ if self.overflowed_stack => format!("stack-overflow-in-{frame}"),
            // Assertions such as `isa<>`'s are shared by many callers.
            (Some(message), _) if message.contains("/ADT/") || message.contains("Casting.h") => {
                format!("assertion-in-{frame}")
            }
            (Some(message), _) => {
                let words = gist(message)
                    .split(' ')
                    .filter(|word| word.trim_matches(['\'', '"', ':']) != self.function);
                rule_from_message(&words.collect::<Vec<_>>().join(" "))
            }
            (None, _) => format!("dies-in-{frame}"),
        }
    }

    pub fn describe(&self) -> String {
        const SHOWN_FRAMES: usize = 6;
        let what = match (&self.message, self.status - 128) {
            _ if self.exceeded == Limit::Time as u8 => "no end within the limit on CPU time".to_owned(),
            _ if self.exceeded == Limit::Memory as u8 => {
                format!("more than {MEMORY_LIMIT_MEGABYTES} MB of memory")
            }
            (Some(message), _) => gist(message).to_owned(),
            _ if self.overflowed_stack => "stack overflow".to_owned(),
            (_, libc::SIGSEGV) => "segmentation fault".to_owned(),
            (_, signal @ 1..) => format!("signal {signal}"),
            _ => format!("exit status {}", self.status),
        };
        let frames = self.frames.iter().take(SHOWN_FRAMES).cloned().collect::<Vec<_>>().join(" < ");
        if frames.is_empty() { what } else { format!("{what}, in {frames}") }
    }

    /// Adds the death to what the worker had saved of the case.
    pub fn into_outcome(mut self) -> Result<Outcome, Error> {
        let mut saved = std::mem::take(&mut self.saved);
        let is_misuse = |message: &String| USAGE_ERRORS.iter().any(|error| message.contains(error));
        saved.died_in = Some(self.function.clone());
        let doing = match self.phase {
            _ if self.status == PANIC_STATUS => {
                return Err(Error::Failure(format!("a worker {}", self.message.unwrap_or_default())));
            }
            _ if self.pass.is_empty() => return Ok(saved),
            _ if self.message.as_ref().is_some_and(is_misuse) => {
                return Err(Error::Input(format!(
                    "bad pipeline or options: {}",
                    gist(&self.message.unwrap_or_default())
                )));
            }
            Phase::Parsing if self.step == 0 => {
                return Err(Error::Input(format!("LLVM cannot read it: {}", self.describe())));
            }
            Phase::Snapshots | Phase::Oracles | Phase::Interpreting => {
                return Err(Error::Failure(format!(
                    "a worker died checking {} after {}: {}",
                    self.function,
                    self.pass,
                    self.describe()
                )));
            }
            Phase::Parsing => "freeing the module after the pass",
            Phase::Passes => "in the pass",
            Phase::Warming => "answering a query after the pass",
            Phase::Verifying => "verifying the IR after the pass",
            Phase::Recomputing => "recomputing an analysis",
        };
        let evidence =
            Evidence { text: format!("LLVM fails {doing}: {}.", self.describe()), ..Evidence::default() };
        let pass = if self.phase == Phase::Recomputing { INPUT.to_owned() } else { self.pass.clone() };
        let (rule, Self { function, step, .. }) = (self.rule(), self);
        saved.findings.push(Finding {
            grade: Grade::Crash,
            analysis: Analysis::None,
            pass,
            rule,
            function,
            step,
            evidence,
            fault: None,
            introduced: false,
        });
        Ok(saved)
    }
}

fn last_words(log: &str, status: i32) -> Option<String> {
    if status == PANIC_STATUS {
        return log.rfind("panicked at").map(|start| log[start..].trim_end().replace('\n', " "));
    }
    let lines: Vec<&str> = log.lines().collect();
    let fatal = match lines[..] {
        [.., reason, last] if last.starts_with("UNREACHABLE executed") => reason,
        [.., last]
            if last.contains("Assertion `")
                || last.contains("LLVM ERROR: ")
                || last.starts_with("error: ") =>
        {
            last
        }
        _ => return None,
    };
    Some(fatal.to_owned())
}

/// A message without the program, file and line that come before it.
fn gist(message: &str) -> &str {
    let start = message
        .find("Assertion `")
        .or(message.find("LLVM ERROR: ").map(|start| start + "LLVM ERROR: ".len()));
    message[start.unwrap_or(0)..].trim_end_matches('.')
}

/// Its frames are never LLVM's, and reading its debug symbols takes longer than a hundred cases.
fn is_in_c_library(address: usize) -> bool {
    // SAFETY: zeros are a valid `Dl_info`, which the call fills in; the address is not followed.
    let object = |address: usize| unsafe {
        let mut info: libc::Dl_info = std::mem::zeroed();
        libc::dladdr(address as *const _, &mut info);
        info.dli_fbase
    };
    object(address) == object(libc::gnu_get_libc_version as *const () as usize)
}

/// A worker is a fork, so an address means the same here.
fn symbol_at(address: usize) -> Option<String> {
    let mut symbol = None;
    backtrace::resolve(address as *mut _, |found| {
        symbol = found.name().map(|name| String::from_utf8_lossy(name.as_bytes()).into_owned())
    });
    symbol
}

/// A C++ function without parameters, templates or LLVM's namespace.
fn function_name(symbol: &str) -> Option<String> {
    let options = DemangleOptions::new().no_params().no_return_type();
    let name = Symbol::new(symbol.split('.').next()?).ok()?.demangle_with_options(&options).ok()?;
    let name = name.replace("llvm::", "").replace("(anonymous namespace)::", "");
    let plain = outside_brackets(&name)
        .replace(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter), "");
    Some(plain).filter(|name| !name.starts_with("stalefuzz"))
}

//! The one stored form of a case: an `.ll` file whose leading comments hold the rest.
//! `docs/formats.md` defines it.

use super::{Case, Origin};
use crate::finding::{Finding, current_signature};
use std::fmt;

pub const FORMAT: u32 = 1;
const ORIGINS: [(Origin, &str); 2] = [(Origin::Generated, "generated"), (Origin::Mutated, "mutated")];
pub const MAGIC: &str = "; stalefuzz-reproducer:";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reproducer {
    pub case: Case,
    pub llvm: String,
    /// As they were when the file was written. Only a replay says what they are on this build.
    pub signature: String,
    pub grade: String,
    pub finding: String,
    /// What can show the finding: any `opt`, one with assertions, or stalefuzz alone.
    pub shown_by: String,
    pub versions: String,
    pub upstream: String,
    pub notes: Vec<String>,
    /// `RUN` and `CHECK` lines, without their comment signs.
    pub test: Vec<String>,
}

impl Reproducer {
    pub fn of(case: Case) -> Self {
        Self { case, ..Self::default() }
    }

    pub fn of_finding(case: Case, finding: &Finding, llvm: &str) -> Self {
        Self {
            llvm: llvm.to_owned(),
            signature: finding.signature(),
            grade: finding.grade.to_string(),
            finding: finding.evidence.text.clone(),
            ..Self::of(case)
        }
    }

    /// `None` for IR that has no reproducer header.
    pub fn parse(text: &str) -> Result<Option<Self>, String> {
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        let is_comment = |line: &&&str| line.starts_with(';');
        let mut leading = lines.iter().take_while(|line| is_comment(line) || line.trim().is_empty());
        let Some(start) = leading.position(|line| line.starts_with(MAGIC)) else { return Ok(None) };
        let version = lines[start][MAGIC.len()..].trim();
        match version.parse::<u32>() {
            Ok(FORMAT) => {}
            Ok(newer) if newer > FORMAT => {
                return Err(format!(
                    "reproducer format {newer} is newer than this stalefuzz reads ({FORMAT}); upgrade stalefuzz"
                ));
            }
            _ => return Err(format!("line {}: `{version}` is not a reproducer format", start + 1)),
        }
        let end = start + lines[start..].iter().take_while(is_comment).count();
        let mut reproducer = Self::default();
        for (index, line) in lines.iter().enumerate().take(end) {
            let comment = line.trim_start_matches(';').trim();
            reproducer.read_field(comment).map_err(|problem| format!("line {}: {problem}", index + 1))?;
        }
        if reproducer.case.pipeline.is_empty() {
            return Err("the reproducer has no `; passes:` line".to_owned());
        }
        reproducer.case.ir = lines[end..].concat().trim_start_matches('\n').to_owned();
        Ok(Some(reproducer))
    }

    fn read_field(&mut self, comment: &str) -> Result<(), String> {
        let Some((key, value)) = comment.split_once(':') else { return Ok(()) };
        let (value, case) = (unescape(value.trim()), &mut self.case);
        match key {
            "passes" => case.pipeline = value,
            "option" => case.options.push(value),
            "warm-up" => case.warm_up = value.split_whitespace().map(str::parse).collect::<Result<_, _>>()?,
            "runs" => {
                case.runs =
                    value.parse().map_err(|_| format!("`{value}` is not a number of runs from 0 to 255"))?
            }
            "origin" => {
                case.origin = ORIGINS
                    .iter()
                    .find(|(_, name)| *name == value)
                    .map_or(Origin::User, |(origin, _)| *origin)
            }
            "planted-fault" => case.fault = Some(value),
            "llvm" => self.llvm = value,
            "signature" => self.signature = current_signature(&value),
            "grade" => self.grade = value,
            "finding" => self.finding = value,
            "shown-by" => self.shown_by = value,
            "versions" => self.versions = value,
            "upstream" => self.upstream = value,
            "note" => self.notes.push(value),
            _ if ["RUN", "REQUIRES"].contains(&key) || key.starts_with("CHECK") => {
                self.test.push(comment.to_owned())
            }
            _ => {}
        }
        Ok(())
    }
}

/// Keeps a value on its line, and keeps `lit` and `FileCheck` from finding a directive in it:
/// both look for their keywords anywhere in a line.
fn escape(value: &str) -> String {
    const KEYWORDS: [&str; 7] = ["RUN", "XFAIL", "REQUIRES", "UNSUPPORTED", "ALLOW_RETRIES", "DEFINE", "COM"];
    let mut escaped = String::new();
    for letter in value.chars() {
        let word = escaped.rsplit(char::is_whitespace).next().unwrap_or_default();
        let ends_directive = match letter {
            ':' => KEYWORDS.iter().any(|keyword| word.ends_with(keyword)) || word.contains("CHECK"),
            '.' => word.ends_with("END"),
            _ => false,
        };
        match letter {
            '\\' | '\0'..='\x1f' => escaped += &format!("\\{:02x}", letter as u8),
            _ if ends_directive => escaped += &format!("\\{:02x}", letter as u8),
            _ => escaped.push(letter),
        }
    }
    escaped
}

fn unescape(value: &str) -> String {
    let mut parts = value.split('\\');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(code) => plain += &format!("{}{}", char::from(code), &part[2..]),
            None => plain += &format!("\\{part}"),
        }
    }
    plain
}

impl fmt::Display for Reproducer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{MAGIC} {FORMAT}")?;
        let case = &self.case;
        let warm_up = case.warm_up.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        let runs = case.runs.to_string();
        let origin = ORIGINS.iter().find(|(origin, _)| *origin == case.origin).map_or("", |(_, name)| name);
        let fields = [
            ("llvm", &*self.llvm),
            ("planted-fault", case.fault.as_deref().unwrap_or_default()),
            ("signature", &self.signature),
            ("grade", &self.grade),
            ("finding", &self.finding),
            ("versions", &self.versions),
            ("upstream", &self.upstream),
        ]
        .into_iter()
        .chain(self.notes.iter().map(|note| ("note", &**note)))
        .chain([("passes", &*case.pipeline)])
        .chain(case.options.iter().map(|option| ("option", &**option)))
        .chain([("warm-up", &*warm_up), ("runs", &runs)])
        .chain([("origin", origin), ("shown-by", &self.shown_by)]);
        for (key, value) in fields.filter(|(_, value)| !value.is_empty()) {
            writeln!(formatter, "; {key}: {}", escape(value))?;
        }
        self.test.iter().try_for_each(|line| writeln!(formatter, "; {line}"))?;
        write!(formatter, "\n{}", case.ir)
    }
}

//! Chooses an LLVM and asks its `llvm-config` how to link it.

use crate::{Result, setting};
use std::path::PathBuf;
use std::process::Command;

const OLDEST: u32 = 19;
const NEWEST_TESTED: u32 = 23;
/// How far past the tested versions to look for a numbered `llvm-config`.
const NEWEST_SOUGHT: u32 = 40;

const HOW_TO_GET: &str = "On Debian or Ubuntu, install llvm-22-dev, libzstd-dev and zlib1g-dev, \
    or set LLVM_CONFIG to the llvm-config of your own build.";

pub struct LlvmConfig {
    program: String,
    pub version: String,
    major: u32,
}

pub struct Libraries {
    pub files: Vec<PathBuf>,
    pub system: Vec<String>,
    pub shared: bool,
}

impl LlvmConfig {
    /// `LLVM_CONFIG`, else the newest tested version on the path, else a newer one.
    pub fn find() -> Result<Self> {
        let llvm = match setting("LLVM_CONFIG") {
            Some(program) => Self::at(program)?,
            None => (OLDEST..=NEWEST_SOUGHT)
                .map(|major| format!("llvm-config-{major}"))
                .chain(["llvm-config".to_owned()])
                .filter_map(|program| Self::at(program).ok())
                .max_by_key(|llvm| ((OLDEST..=NEWEST_TESTED).contains(&llvm.major), llvm.major))
                .ok_or(format!("No llvm-config was found. {HOW_TO_GET}"))?,
        };
        let Self { program, version, major } = &llvm;
        if *major < OLDEST {
            return Err(format!(
                "{program} is LLVM {version}; stalefuzz needs {OLDEST} or newer. {HOW_TO_GET}"
            )
            .into());
        }
        if *major > NEWEST_TESTED {
            println!(
                "cargo::warning=LLVM {version} is untested; see src/llvm/shim/versions.h if the shim fails"
            );
        }
        Ok(llvm)
    }

    fn at(program: String) -> Result<Self> {
        let mut llvm = Self { program, version: String::new(), major: 0 };
        llvm.version = llvm.ask(&["--version"])?;
        llvm.major = llvm.version.split('.').next().unwrap_or_default().parse()?;
        // A package of tools alone has an llvm-config but nothing to build against.
        let headers = PathBuf::from(llvm.ask(&["--includedir"])?).join("llvm/IR/Function.h");
        if llvm.major >= OLDEST && !headers.exists() {
            return Err(format!("{} is missing. {HOW_TO_GET}", headers.display()).into());
        }
        Ok(llvm)
    }

    pub fn ask(&self, arguments: &[&str]) -> Result<String> {
        let program = &self.program;
        let output = Command::new(program)
            .args(arguments)
            .output()
            .map_err(|error| format!("Cannot run {program}: {error}. {HOW_TO_GET}"))?;
        if !output.status.success() {
            return Err(format!("{program} failed: {}", String::from_utf8_lossy(&output.stderr)).into());
        }
        Ok(String::from_utf8(output.stdout)?.trim().to_owned())
    }

    /// The archives of the given components, or the shared library where there are none.
    pub fn libraries(&self, components: &[String]) -> Result<Libraries> {
        let link = |mode: &str| -> Result<Libraries> {
            let query = |what: &str| {
                let arguments: Vec<&str> =
                    [mode, what].into_iter().chain(components.iter().map(String::as_str)).collect();
                self.ask(&arguments)
            };
            let folder = PathBuf::from(self.ask(&["--libdir"])?);
            let files = query("--libnames")?.split_whitespace().map(|name| folder.join(name)).collect();
            // XML and Z3 serve components that are not linked, and are often not installed.
            let system = query("--system-libs")?
                .split_whitespace()
                .map(|library| match library.strip_prefix("-l") {
                    Some(name) => name,
                    None => library
                        .rsplit("/lib")
                        .next()
                        .and_then(|file| file.split('.').next())
                        .unwrap_or(library),
                })
                .filter(|name| !["xml2", "z3"].contains(name))
                .map(str::to_owned)
                .collect();
            Ok(Libraries { files, system, shared: mode == "--link-shared" })
        };
        match setting("STALEFUZZ_LINK_SHARED") {
            Some(_) => link("--link-shared"),
            None => link("--link-static").or_else(|_| link("--link-shared")),
        }
    }
}

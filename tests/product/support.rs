use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub const BINARY: &str = env!("CARGO_BIN_EXE_stalefuzz");

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn case(name: &str) -> String {
    std::fs::read_to_string(project(&format!("tests/cases/{name}.ll"))).unwrap()
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    stalefuzz::files::list(&[folder.to_owned()]).unwrap()
}

/// An empty folder to run in.
pub struct Place(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().unwrap_or(-1), out, errors }
    }
}

impl Place {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let place = Self::new();
        place.write(name, contents);
        place
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(shlex::split(line).unwrap()).current_dir(self.0.path());
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        self.command(line).output().unwrap().into()
    }

    /// Runs one of LLVM's tools.
    pub fn tool(&self, line: &str) -> Ran {
        let words = shlex::split(line).unwrap();
        Command::new(Path::new(stalefuzz::llvm::TOOLS).join(&words[0]))
            .args(&words[1..])
            .current_dir(self.0.path())
            .output()
            .unwrap()
            .into()
    }
}

impl Ran {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }

    pub fn findings(&self) -> Vec<Value> {
        self.json()["findings"].as_array().unwrap().clone()
    }

    pub fn signatures(&self) -> Vec<String> {
        let mut signatures: Vec<String> =
            self.findings().iter().map(|each| text(&each["signature"])).collect();
        signatures.sort();
        signatures
    }

    #[track_caller]
    pub fn is_refusal(&self, cause: &str) {
        assert!(self.status == 2 && self.errors.contains(cause), "expected status 2 and `{cause}`: {self:?}");
    }
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

/// A finding that every supported LLVM gives.
pub const STALE: &str = "simplify-disposition";
pub const STALE_SIGNATURE: &str = "loop-simplify/loop-disposition/under-claim";

/// Planted faults need static archives.
pub fn has_faults() -> bool {
    !stalefuzz::llvm::fault::SITES.is_empty()
}

//! Finds LLVM, compiles the shim against it, plants the fault stubs and links it all.

#[path = "../src/worker/brackets.rs"]
mod brackets;
mod config;
mod faults;
mod relocations;

use config::LlvmConfig;
use std::path::{Path, PathBuf};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const SHIM: &str = "src/llvm/shim";

/// The targets that generated cases name. Each further one slows every start.
const TARGETS: [&str; 2] = ["X86", "AArch64"];

fn main() {
    if let Err(problem) = build() {
        for line in problem.to_string().lines() {
            println!("cargo::error={line}");
        }
    }
}

/// An environment variable that the build depends on.
fn setting(name: &str) -> Option<String> {
    println!("cargo::rerun-if-env-changed={name}");
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

fn depend_on(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}

fn build() -> Result<()> {
    let llvm = LlvmConfig::find()?;
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    let built = llvm.ask(&["--targets-built"])?;
    let targets: Vec<&str> =
        TARGETS.into_iter().filter(|target| built.split_whitespace().any(|name| name == *target)).collect();
    let mut components = vec!["passes".to_owned(), "irreader".to_owned()];
    components.extend(targets.iter().map(|target| target.to_lowercase() + "codegen"));
    let libraries = llvm.libraries(&components)?;
    libraries.files.iter().for_each(|file| depend_on(file));

    let instrumented = setting("STALEFUZZ_INSTRUMENTED").map(PathBuf::from);
    compile_shim(&llvm, &targets)?;
    let files = faults::prepare(&libraries, instrumented.as_deref(), &out)?;
    for file in &files {
        let name = file.file_name().ok_or("a library has no name")?.to_string_lossy();
        let kind = if libraries.shared { "dylib:+verbatim" } else { "static:-bundle,+verbatim" };
        println!("cargo::rustc-link-search=native={}", file.parent().unwrap_or(&out).display());
        println!("cargo::rustc-link-lib={kind}={name}");
    }
    let library_folder = llvm.ask(&["--libdir"])?;
    // A conda or home-built LLVM keeps its system libraries beside its own.
    println!("cargo::rustc-link-search=native={library_folder}");
    println!("cargo::rustc-link-arg=-Wl,-rpath,{library_folder}");
    for name in libraries.system {
        println!("cargo::rustc-link-lib=dylib={name}");
    }
    println!("cargo::rustc-link-lib=dylib=stdc++");
    println!("cargo::rustc-env=STALEFUZZ_LLVM_VERSION={}", llvm.version);
    println!("cargo::rustc-env=STALEFUZZ_LLVM_BIN={}", llvm.ask(&["--bindir"])?);
    println!("cargo::rustc-env=STALEFUZZ_LLVM_ASSERTIONS={}", llvm.ask(&["--assertion-mode"])?);
    Ok(())
}

fn compile_shim(llvm: &LlvmConfig, targets: &[&str]) -> Result<()> {
    depend_on(Path::new(SHIM));
    let mut shim = cc::Build::new();
    shim.cpp(true).cpp_link_stdlib(None).opt_level(2).debug(false).flag("-fno-access-control");
    shim.warnings_into_errors(setting("STALEFUZZ_DENY_WARNINGS").is_some());
    for flag in llvm.ask(&["--cxxflags"])?.split_whitespace() {
        match flag.strip_prefix("-I") {
            Some(folder) => shim.flag("-isystem").flag(folder),
            None => shim.flag(flag),
        };
    }
    if llvm.ask(&["--assertion-mode"])? != "ON" {
        shim.define("NDEBUG", None);
    }
    let initializers: String = targets.iter().map(|target| format!("STALEFUZZ_TARGET({target})")).collect();
    shim.define("STALEFUZZ_TARGETS", initializers.as_str());
    let mut sources: Vec<PathBuf> = std::fs::read_dir(SHIM)?.flatten().map(|entry| entry.path()).collect();
    sources.retain(|path| path.extension().is_some_and(|extension| extension == "cpp"));
    sources.sort();
    Ok(shim.files(sources).try_compile("stalefuzz_shim")?)
}

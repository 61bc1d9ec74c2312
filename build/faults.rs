//! Finds the call sites that can be planted as faults, and gives each a stub that counts the
//! call and jumps through a table. LLVM's own files are never changed: the archives are copied.

use crate::config::Libraries;
use crate::{Result, depend_on, relocations};
use cpp_demangle::{DemangleOptions, Symbol};
use object::read::archive::ArchiveFile;
use std::collections::HashMap;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const CALLING_ARCHIVES: [&str; 3] = ["libLLVMScalarOpts.a", "libLLVMTransformUtils.a", "libLLVMVectorize.a"];

struct Site {
    id: String,
    caller: String,
    callee: String,
    callee_symbol: String,
}

/// Gives the libraries to link. `instrumented` holds a folder for each archive, with objects
/// that replace its members.
pub fn prepare(libraries: &Libraries, instrumented: Option<&Path>, out: &Path) -> Result<Vec<PathBuf>> {
    let mut sites = Vec::new();
    let mut files = Vec::new();
    instrumented.inspect(|folder| depend_on(folder));
    for file in &libraries.files {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let replacements = instrumented.map(|folder| folder.join(&*name)).filter(|folder| folder.is_dir());
        let calls = CALLING_ARCHIVES.contains(&&*name);
        if !calls && replacements.is_none() {
            files.push(file.clone());
            continue;
        }
        let members = out.join("members").join(&*name);
        let copy = out.join(name.replace("libLLVM", "libstalefuzz"));
        fs::create_dir_all(&members)?;
        let _ = fs::remove_file(&copy);
        let mut archiver = Command::new("ar");
        archiver.arg("qcs").arg(&copy);
        let bytes = fs::read(file)?;
        for (index, member) in ArchiveFile::parse(&*bytes)?.members().enumerate() {
            let member = member?;
            let member_name = std::str::from_utf8(member.name())?;
            let mut object = match replacements.as_ref().map(|folder| folder.join(member_name)) {
                Some(replacement) if replacement.exists() => fs::read(replacement)?,
                _ => member.data(&*bytes)?.to_vec(),
            };
            if calls {
                object = plant(object, member_name, &mut sites)?;
            }
            // Members of one archive may share a name.
            let path = members.join(format!("{index}-{member_name}"));
            fs::write(&path, object)?;
            archiver.arg(path);
        }
        if !archiver.status()?.success() {
            return Err(format!("ar could not write {}", copy.display()).into());
        }
        files.push(copy);
    }
    write_stubs(&sites, out)?;
    Ok(files)
}

fn is_upkeep(symbol: &str) -> bool {
    let method =
        |prefix: &str| symbol.strip_prefix(prefix).map(|rest| rest.trim_start_matches(char::is_numeric));
    method("_ZN4llvm15ScalarEvolution").is_some_and(|name| name.starts_with("forget"))
        || method("_ZN4llvm").is_some_and(|name| name.starts_with("formLCSSA"))
        // Constructors are mangled in capitals, and only the `create` methods return a pointer.
        || method("_ZN4llvm16MemorySSAUpdater")
            .is_some_and(|name| name.starts_with(char::is_lowercase) && !name.starts_with("create"))
}

/// A function's qualified name, without its parameters or LLVM's namespace.
fn readable(symbol: &str) -> Result<String> {
    let options = DemangleOptions::new().no_params().no_return_type();
    let name = Symbol::new(symbol.split('.').next().unwrap_or(symbol))?.demangle_with_options(&options)?;
    Ok(name.replace("llvm::", "").replace("(anonymous namespace)::", ""))
}

/// The last plain identifier of a qualified name; for a lambda, the function that holds it.
fn short(name: &str) -> String {
    let plain = crate::brackets::outside_brackets(name);
    let mut words = plain.rsplit(|letter: char| !letter.is_alphanumeric() && letter != '_');
    words
        .find(|word| !["", "operator", "const"].contains(word) && !word.starts_with('_'))
        .unwrap_or("lambda")
        .to_owned()
}

fn plant(object: Vec<u8>, member: &str, sites: &mut Vec<Site>) -> Result<Vec<u8>> {
    // Bitcode and other architectures link as they are, with no faults.
    let Ok(calls) = relocations::calls(&object, is_upkeep) else { return Ok(object) };
    let file = member.split('.').next().unwrap_or(member);
    let mut ordinals: HashMap<String, usize> = HashMap::new();
    let mut redirections = Vec::new();
    for call in calls {
        // An inline wrapper of the updater is counted where it is called.
        if call.caller.starts_with("_ZN4llvm16MemorySSAUpdater") {
            continue;
        }
        let (caller, callee) = (readable(&call.caller)?, readable(&call.callee)?);
        let stem = format!("{file}.{}.{}", short(&caller), short(&callee));
        let ordinal = ordinals.entry(stem.clone()).and_modify(|count| *count += 1).or_insert(1);
        let stub = format!("stalefuzz_site_{}", sites.len());
        sites.push(Site {
            id: format!("{stem}.{ordinal}"),
            caller,
            callee,
            callee_symbol: call.callee.clone(),
        });
        redirections.push((call, stub));
    }
    if redirections.is_empty() { Ok(object) } else { relocations::redirect(&object, &redirections) }
}

fn write_stubs(sites: &[Site], out: &Path) -> Result<()> {
    let mut assembly = String::from(".section .note.GNU-stack,\"\",%progbits\n.text\n");
    let mut targets = String::new();
    let mut table = String::from("&[\n");
    for (index, Site { id, caller, callee, callee_symbol }) in sites.iter().enumerate() {
        writeln!(assembly, ".globl stalefuzz_site_{index}\nstalefuzz_site_{index}:")?;
        writeln!(assembly, "movb $1, stalefuzz_site_hits+{index}(%rip)")?;
        writeln!(assembly, "jmp *stalefuzz_site_targets+{}(%rip)", index * 8)?;
        writeln!(targets, ".quad {callee_symbol}")?;
        writeln!(table, "Site {{ id: {id:?}, caller: {caller:?}, callee: {callee:?} }},")?;
    }
    for (name, contents) in [("targets", targets), ("hits", format!(".zero {}", sites.len() + 1))] {
        let symbol = format!("stalefuzz_site_{name}");
        writeln!(
            assembly,
            ".data\n.balign 8\n.globl {symbol}\n.hidden {symbol}\n{symbol}:\n{contents}\n.quad 0"
        )?;
    }
    fs::write(out.join("sites.rs"), table + "]")?;
    fs::write(out.join("sites.s"), assembly)?;
    Ok(cc::Build::new().file(out.join("sites.s")).try_compile("stalefuzz_sites")?)
}

//! Holds the interpreter, and the witnesses that it gives, against LLVM's own JIT.

use stalefuzz::campaign::Explorer;
use stalefuzz::campaign::check::Overrides;
use stalefuzz::case::Case;
use stalefuzz::execute::Settings;
use stalefuzz::finding::Analysis;
use stalefuzz::interpret::{BUFFER_BYTES, Input, integer, run};
use stalefuzz::llvm::{self, Module, Reader, Step, Watcher, ir};
use stalefuzz::snapshot::{Contents, Function, Home, Object, Scalar, Value};
use stalefuzz::worker::Pool;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// These tests call LLVM in this process, which allows one thread, and must not fork meanwhile.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

struct Copier<'m>(&'m Module, Option<Function>);

impl<'m> Watcher<'m> for Copier<'m> {
    fn allows(&mut self, _: Option<ir::Function<'m>>) -> bool {
        true
    }

    fn before(&mut self, step: &Step<'m>) {
        self.1 = step.cached().map(|analyses| Reader::new(self.0).function(&analyses.function_words()));
    }

    fn after(&mut self, _: &Step<'m>) {}
}

fn copy(ir: &str) -> Function {
    let module = Module::parse(ir.as_bytes()).unwrap();
    let mut copier = Copier(&module, None);
    module.run("no-op-function", &mut copier).unwrap();
    copier.1.unwrap()
}

/// Each object that a caller can see, with its name in the program.
fn objects(function: &Function) -> Vec<(Object, String, u64)> {
    let buffers = function.arguments.iter().enumerate().filter(|(_, each)| each.ty.scalar == Scalar::Pointer);
    let buffers =
        buffers.map(|(index, _)| (Object::at(Home::Argument(index)), format!("buffer{index}"), BUFFER_BYTES));
    buffers
        .chain(
            function
                .globals
                .iter()
                .enumerate()
                .map(|(index, each)| (Object::at(Home::Global(index)), each.name.clone(), each.size)),
        )
        .collect()
}

/// The interpreter's stand-in for a declared function, which also traces an observable call.
fn definition(declaration: &str) -> Option<String> {
    let (start, rest) = declaration.strip_prefix("declare ")?.split_once(" @")?;
    let (name, parameters) = rest.split_once('(')?;
    let (result, first) = (start.rsplit(' ').next()?, parameters.split([' ', ')']).next()?);
    let body = match (result, first) {
        _ if name.starts_with("llvm.") || ["malloc", "calloc", "strlen"].contains(&name) => return None,
        ("void", "i32") => "%wide = sext i32 %0 to i64\ncall void @trace(i64 %wide)\nret void",
        ("void", _) => "ret void",
        (_, "i32") => "%a = mul i32 %0, 3\n%b = add i32 %a, 1\n%c = and i32 %b, 7\nret i32 %c",
        _ => "ret i32 1",
    };
    Some(format!("define {result} @{name}({first}) {{\n{body}\n}}"))
}

/// What `lli` prints for a call: traced values, the result, and then the bytes of each object.
fn jit(ir: &str, function: &Function, input: &Input) -> (Vec<i64>, Vec<u8>) {
    let initialized = |name: &str, bytes: Vec<u8>| {
        format!(
            "@{name} = global [{} x i8] c\"{}\", align 1024",
            bytes.len(),
            bytes.iter().map(|byte| format!("\\{byte:02x}")).collect::<String>()
        )
    };
    let mut program = String::new();
    for line in ir.lines().filter(|line| !line.starts_with("target ")) {
        let external = function.globals.iter().find(|each| {
            matches!(each.contents, Contents::External) && line.starts_with(&format!("@{} =", each.name))
        });
        let line = external
            .map(|each| initialized(&each.name, input.contents(&each.name, each.size)))
            .or(definition(line))
            .unwrap_or(line.to_owned());
        writeln!(program, "{}", line.replace("\"target-features\"", "\"unused\"")).unwrap();
    }
    let arguments = function.arguments.iter().enumerate().map(|(index, argument)| {
        match (input.value(function, index), argument.ty.scalar) {
            (Value::Pointer { address, object }, _) => {
                writeln!(
                    program,
                    "{}",
                    initialized(&format!("buffer{index}"), input.contents(&index.to_string(), BUFFER_BYTES))
                )
                .unwrap();
                let Home::Argument(buffer) = object.home() else { panic!("not a buffer") };
                format!("ptr getelementptr (i8, ptr @buffer{buffer}, i64 {})", address - object.base())
            }
            (value, ty) => format!("i{} {}", ty.bits(), integer::show(&value, ty.bits())),
        }
    });
    let arguments = arguments.collect::<Vec<_>>().join(", ");
    let (result, name) = ir
        .lines()
        .find_map(|line| line.strip_prefix("define ")?.split('(').next()?.split_once(" @"))
        .unwrap();
    let call = match result.rsplit(' ').next().unwrap() {
        "void" => format!("call void @{name}({arguments})\ncall void @trace(i64 0)"),
        ty => format!("%r = call {ty} @{name}({arguments})\n{}", trace("%r", ty)),
    };
    let dumps: String = objects(function)
        .iter()
        .map(|(_, name, size)| format!("call i64 @write(i32 1, ptr @{name}, i64 {size})\n"))
        .collect();
    program += "declare i64 @write(i32, ptr, i64)\ndefine void @trace(i64 %x) {\n%at = alloca i64\nstore i64 %x, ptr %at\ncall i64 @write(i32 2, ptr %at, i64 8)\nret void\n}\n";
    program += &format!("define i32 @main() {{\n{call}\n{dumps}ret i32 0\n}}\n");
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &program).unwrap();
    let output = std::process::Command::new(Path::new(llvm::TOOLS).join("lli"))
        .arg("-O0")
        .arg(file.path())
        .output()
        .unwrap();
    assert!(output.status.success(), "{}\n{ir}", String::from_utf8_lossy(&output.stderr));
    (
        output.stderr.chunks(8).map(|bytes| i64::from_le_bytes(bytes.try_into().unwrap())).collect(),
        output.stdout,
    )
}

fn trace(value: &str, ty: &str) -> String {
    let cast = match ty {
        "i64" => "bitcast",
        "i1" => "zext",
        _ => "sext",
    };
    format!("%traced = {cast} {ty} {value} to i64\ncall void @trace(i64 %traced)")
}

fn module_after(pool: &Pool, case: &Case, step: u32) -> Option<(String, String)> {
    let record =
        pool.run(case, &Settings { record_step: Some(step), ..Settings::default() }).ok()?.recorded?;
    Some((record.module_before, record.module_after))
}

#[test]
fn generated_and_transformed_programs_run_as_lli_runs_them() {
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    let wanted: usize = std::env::var("STALEFUZZ_LLI_PROGRAMS").map_or(150, |count| count.parse().unwrap());
    let (pool, explorer, mut compared) = (Pool::start(1).unwrap(), Explorer::new(11), 0);
    for number in 0..wanted as u64 * 4 {
        let case = explorer.generated(number);
        let steps =
            pool.run(&case, &Settings::default()).unwrap().passes.iter().map(|pass| pass.ran as u32).sum();
        let transformed = module_after(&pool, &case, steps)
            .map(|(_, after)| after)
            .filter(|after| number % 2 == 1 && !after.is_empty());
        let ir = transformed.unwrap_or(case.ir);
        // The JIT has other addresses, and cannot lower what needs a runtime or another target.
        if ["store ptr", "experimental", "vscale", "loop.iterations", "llvm.prefetch", "atomic i64"]
            .iter()
            .any(|part| ir.contains(part))
        {
            continue;
        }
        let function = copy(&ir);
        let input = Input::nth(&function, number as u32 % 6);
        let Some(behaviour) =
            run(&function, &input, 50_000, &mut ()).ok().filter(|behaviour| !behaviour.chose)
        else {
            continue;
        };
        let (traced, memory) = jit(&ir, &function, &input);
        assert!(
            behaviour.result.word().is_none_or(|result| result as i32 == traced[traced.len() - 1] as i32),
            "{input:?}\n{ir}"
        );
        let expected = objects(&function)
            .into_iter()
            .flat_map(|(object, ..)| behaviour.final_bytes(&function, &input, object).unwrap());
        assert!(
            expected.zip(memory).all(|(ours, theirs)| ours.is_none_or(|ours| ours == theirs)),
            "{input:?}\n{ir}"
        );
        compared += 1;
        if compared == wanted {
            return;
        }
    }
    panic!("only {compared} programs could be compared");
}

/// Puts a trace after the phis of the block with this label, or after the instruction with this name.
fn traced(ir: &str, subject: &str, ty: Option<&str>) -> String {
    let mut lines: Vec<String> = ir.lines().map(str::to_owned).collect();
    let at = lines
        .iter()
        .position(|line| {
            line.trim_start().starts_with(&format!("{subject} = ")) || *line == format!("{}:", &subject[1..])
        })
        .unwrap();
    let phis = lines[at + 1..].iter().take_while(|line| line.contains(" = phi ")).count();
    lines.insert(at + 1 + phis, ty.map_or("call void @trace(i64 1)".to_owned(), |ty| trace(subject, ty)));
    lines.join("\n")
}

#[test]
fn lli_sees_what_each_witness_saw() {
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    let folder = std::env::var_os("STALEFUZZ_FINDINGS")
        .map_or(Path::new(env!("CARGO_MANIFEST_DIR")).join("crashes"), PathBuf::from);
    let (pool, mut confirmed) = (Pool::start(1).unwrap(), 0);
    let files = stalefuzz::files::list(&[folder]).unwrap();
    for path in files.into_iter().filter(|path| !path.to_string_lossy().contains("--none--")) {
        for (case, finding) in
            Overrides::default().check(&pool, &path).map(|checked| checked.found).unwrap_or_default()
        {
            // A machine has no poison, traps on little, and keeps no record of volatile accesses.
            let Some(witness) = finding.evidence.witness.as_ref().filter(|witness| {
                let both = format!("{} {}", witness.cached, witness.seen);
                !["poison", "undefined", "endless", "volatile"].iter().any(|word| both.contains(word))
            }) else {
                continue;
            };
            // A step that also crashes leaves nothing to run, and deoptimizing needs a runtime.
            let Some((before, after)) = module_after(&pool, &case, finding.step)
                .filter(|(_, after)| !after.is_empty() && !after.contains("experimental"))
            else {
                continue;
            };
            let function = copy(&after);
            match finding.analysis {
                Analysis::Behaviour => assert_ne!(
                    jit(&before, &copy(&before), &witness.input),
                    jit(&after, &function, &witness.input),
                    "{path:?}"
                ),
                Analysis::TripCount => {
                    let headers =
                        jit(&traced(&after, &finding.evidence.subjects[0], None), &function, &witness.input)
                            .0
                            .len()
                            - 1;
                    assert!(headers > witness.seen.parse().unwrap(), "{path:?}");
                }
                Analysis::ScevValue => {
                    let subject = &finding.evidence.subjects[0];
                    let printed = after
                        .lines()
                        .filter(|line| line.starts_with("  ") && !line.starts_with("   ") && *line != "  ]");
                    let index = printed
                        .into_iter()
                        .position(|line| line.starts_with(&format!("  {subject} = ")))
                        .unwrap();
                    let bits = function.instructions[index].ty.scalar.bits();
                    let (ty, seen) = (format!("i{bits}"), witness.seen.parse::<i64>().unwrap());
                    let values = jit(&traced(&after, subject, Some(&ty)), &function, &witness.input).0;
                    assert!(
                        values[..values.len() - 1].iter().any(|value| (value ^ seen) << (64 - bits) == 0),
                        "{path:?}: {values:?}"
                    );
                }
                _ => continue,
            }
            println!("confirmed {}", finding.signature());
            confirmed += 1;
        }
    }
    assert!(confirmed > 0);
}

//! The child's side: the keeper, and the workers that it forks.

use super::board::Board;
use super::protocol::{Reply, Request, bell};
use super::traps::{self, TICKS_PER_SECOND};
use crate::case::{Case, Position, Query, Warm};
use crate::execute::{self, Patience, Settings};
use crate::{edit, llvm};
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::sync::atomic::Ordering::Relaxed;

pub const PANIC_STATUS: i32 = 101;

/// A worker that has grown by this much makes way for a new one.
const GROWTH_MEGABYTES: i64 = 96;

/// A step gets this long, and another second for each so many bytes of IR.
const PATIENT_SECONDS: u32 = 10;
const BYTES_PER_SECOND: usize = 10_000;

fn exit(status: i32) -> ! {
    // SAFETY: a forked child must not run its parent's exit handlers.
    unsafe { libc::_exit(status) }
}

/// Forks a child that dies with this process. Gives its ID, or `None` in the child.
pub fn fork() -> std::io::Result<Option<libc::pid_t>> {
    // SAFETY: the child takes no lock that another thread may hold, but the allocator's, which
    // the C library hands over.
    unsafe {
        let parent = libc::getpid();
        match libc::fork() {
            -1 => Err(std::io::Error::last_os_error()),
            0 if libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL) != 0 || libc::getppid() != parent => {
                exit(1)
            }
            0 => Ok(None),
            child => Ok(Some(child)),
        }
    }
}

pub fn wait_for(child: libc::pid_t) -> i32 {
    let mut status = 0;
    // SAFETY: the status is a valid place to write.
    while unsafe { libc::waitpid(child, &mut status, 0) } == -1
        && std::io::Error::last_os_error().kind() == std::io::ErrorKind::Interrupted
    {}
    status
}

/// The last thing to run when a worker is ended by something other than a signal: LLVM calls
/// `exit` on a fatal error, and must not reach the handlers that libFuzzer registered.
extern "C" fn on_exit() {
    exit(1)
}

pub fn keep(board: &Board, mut socket: UnixStream, log: &File) -> ! {
    let kept = socket.as_raw_fd() as u32;
    // SAFETY: this process never returns to the code that owns the descriptors which it closes.
    unsafe {
        libc::dup2(log.as_raw_fd(), 1);
        libc::dup2(log.as_raw_fd(), 2);
        libc::syscall(libc::SYS_close_range, 3, kept - 1, 0);
        libc::syscall(libc::SYS_close_range, kept + 1, u32::MAX, 0);
        libc::atexit(on_exit);
        // Memory that one case frees, the next needs again.
        libc::mallopt(libc::M_TRIM_THRESHOLD, 64 << 20);
        libc::mallopt(libc::M_MMAP_THRESHOLD, 4 << 20);
    }
    traps::install(board);
    std::panic::set_hook(Box::new(|panic| {
        let message = format!("{panic}\n");
        // SAFETY: the bytes are valid; `eprintln` could wait for a lock that a lost thread holds.
        unsafe { libc::write(2, message.as_ptr().cast(), message.len()) };
        exit(PANIC_STATUS)
    }));
    let mut byte = [0];
    for generation in 0.. {
        while byte != [bell::START] {
            socket.read_exact(&mut byte).unwrap_or_else(|_| exit(0));
        }
        if generation == 1 {
            prime();
        }
        match fork() {
            Ok(Some(worker)) => board.wait_status.store(wait_for(worker), Relaxed),
            Ok(None) => serve(board, socket),
            Err(error) => panic!("cannot fork a worker: {error}"),
        }
        byte = [bell::ENDED];
        socket.write_all(&byte).unwrap_or_else(|_| exit(0));
    }
    exit(0)
}

/// Builds the tables that LLVM builds on first use, so that each later worker starts with them.
fn prime() {
    let Ok(scratch) = super::board::Shared::new() else { return };
    for triple in ["", "x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu"] {
        let case = Case {
            ir: format!(
                "target triple = \"{triple}\"\ndefine void @f() {{\nbr label %l\nl:\nbr label %l\n}}"
            ),
            pipeline: "loop-mssa(licm)".to_owned(),
            warm_up: vec![Warm::all(Position::Start, Query::Counts)],
            ..Case::default()
        };
        let _ = execute::execute(&case, &Settings::default(), &*scratch);
    }
}

fn serve(board: &Board, mut socket: UnixStream) -> ! {
    traps::start_ticking();
    let limit = traps::peak_megabytes() + GROWTH_MEGABYTES;
    loop {
        for request in board.requests.messages() {
            board.reset();
            let reply = answer(request, board);
            assert!(board.replies.push(&reply), "a reply is too large");
            if matches!(reply, Reply::Retired) || llvm::is_worn() {
                exit(0);
            }
        }
        if traps::peak_megabytes() > limit {
            exit(0);
        }
        socket
            .write_all(&[bell::REPLY])
            .and_then(|()| socket.read_exact(&mut [0]))
            .unwrap_or_else(|_| exit(0));
    }
}

fn allowed_ticks(request: &Request<'_>) -> u32 {
    let Request::Run(case, settings) = request else { return PATIENT_SECONDS * TICKS_PER_SECOND };
    match settings.patience {
        Patience::Full => (PATIENT_SECONDS + (case.ir.len() / BYTES_PER_SECOND) as u32) * TICKS_PER_SECOND,
        Patience::KnownHang if case.is_small() => TICKS_PER_SECOND / 10,
        Patience::KnownHang | Patience::Second => TICKS_PER_SECOND,
    }
}

fn answer(request: Request<'_>, board: &Board) -> Reply {
    board.allowed_ticks.store(allowed_ticks(&request), Relaxed);
    match request {
        Request::Run(case, settings) => Reply::Ran(execute::execute(&case, &settings, board).map(Box::new)),
        Request::Edit { ir, edit, pick } => {
            Reply::Edited(llvm::with_unique_addresses(|| edit::apply(&ir, edit, pick)).0)
        }
        Request::Disassemble(bitcode) => Reply::Text(execute::load(&bitcode).map(|module| module.print())),
        Request::Expand(case) => {
            let expand = || execute::load(case.ir.as_bytes())?.expand(&case.pipeline);
            Reply::Text(llvm::with_options(&case.options, expand).and_then(|result| result))
        }
        Request::Retire => Reply::Retired,
    }
}

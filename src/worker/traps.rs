//! A worker's signal handlers: they record where it died, and end it past its limits.
//!
//! Time is CPU time, so a busy machine makes no hang. Memory is resident memory, as a limit on
//! address space would not let AddressSanitizer start.

use super::board::{Board, FRAMES, Limit};
use crate::execute::Phase;
use std::ffi::{c_int, c_void};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicPtr, AtomicUsize};

pub const TICKS_PER_SECOND: u32 = 20;
pub const MEMORY_LIMIT_MEGABYTES: i64 = 4096;
/// For stalefuzz's own work on one function.
const OWN_TICKS: u32 = 600 * TICKS_PER_SECOND;

static BOARD: AtomicPtr<Board> = AtomicPtr::new(std::ptr::null_mut());
static STACK_TOP: AtomicUsize = AtomicUsize::new(0);

fn board() -> &'static Board {
    // SAFETY: `install` sets it before any handler can run, and a child never unmaps it.
    unsafe { &*BOARD.load(Relaxed) }
}

/// The most memory that this process has had resident.
pub fn peak_megabytes() -> i64 {
    // SAFETY: zeros are a valid `rusage`, which the call fills in.
    unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &mut usage);
        usage.ru_maxrss / 1024
    }
}

fn record_frames() {
    let mut frames = [std::ptr::null_mut::<c_void>(); FRAMES];
    // SAFETY: the array has room, and `install` has made the first call, which may allocate.
    unsafe { libc::backtrace(frames.as_mut_ptr(), FRAMES as c_int) };
    board().frames.iter().zip(frames).for_each(|(slot, frame)| slot.store(frame as usize, Relaxed));
}

extern "C" fn on_fault(signal: c_int, info: &libc::siginfo_t, _: *mut c_void) {
    const LARGEST_STACK_BYTES: usize = 1 << 30;
    // SAFETY: the kernel fills in the address for a segmentation fault.
    let depth = STACK_TOP.load(Relaxed).wrapping_sub(unsafe { info.si_addr() } as usize);
    board()
        .overflowed_stack
        .store(signal == libc::SIGSEGV && (1 << 20..LARGEST_STACK_BYTES).contains(&depth), Relaxed);
    record_frames();
    // SAFETY: it ends the process at once, with no core dump.
    unsafe { libc::_exit(128 + signal) }
}

extern "C" fn on_tick(_: c_int) {
    let board = board();
    let (ticks, allowed) = match board.current_phase() {
        Phase::Snapshots | Phase::Oracles | Phase::Interpreting | Phase::Parsing | Phase::Verifying => {
            (&board.ticks_elsewhere, OWN_TICKS)
        }
        Phase::Passes | Phase::Warming | Phase::Recomputing => {
            (&board.ticks_in_llvm, board.allowed_ticks.load(Relaxed))
        }
    };
    let exceeded = match ticks.fetch_add(1, Relaxed) {
        spent if spent >= allowed => Limit::Time,
        _ if peak_megabytes() > MEMORY_LIMIT_MEGABYTES => Limit::Memory,
        _ => return,
    };
    board.exceeded.store(exceeded as u8, Relaxed);
    // SAFETY: it ends the process at once.
    unsafe { libc::_exit(1) }
}

/// Called once in a keeper, whose workers inherit all of it.
pub fn install(board: &Board) {
    const SIGNAL_STACK_BYTES: usize = 1 << 18;
    BOARD.store(std::ptr::from_ref(board).cast_mut(), Relaxed);
    let stack = Vec::leak(vec![0u8; SIGNAL_STACK_BYTES]);
    STACK_TOP.store((&raw const stack) as usize, Relaxed);
    // SAFETY: the structures are filled in as the manual says, the stack is never freed, and the
    // handlers touch only atomics before they end the process.
    unsafe {
        libc::backtrace([std::ptr::null_mut()].as_mut_ptr(), 1);
        libc::sigaltstack(
            &libc::stack_t { ss_sp: stack.as_mut_ptr().cast(), ss_flags: 0, ss_size: stack.len() },
            std::ptr::null_mut(),
        );
        let handle = |signal: c_int, handler: usize, flags: c_int| {
            let action = libc::sigaction { sa_sigaction: handler, sa_flags: flags, ..std::mem::zeroed() };
            libc::sigaction(signal, &action, std::ptr::null_mut());
        };
        for signal in [libc::SIGSEGV, libc::SIGBUS, libc::SIGABRT, libc::SIGILL, libc::SIGFPE, libc::SIGTRAP]
        {
            handle(signal, on_fault as *const () as usize, libc::SA_SIGINFO | libc::SA_ONSTACK);
        }
        handle(libc::SIGPROF, on_tick as *const () as usize, libc::SA_RESTART | libc::SA_ONSTACK);
        // Ctrl-C goes to the whole process group, and only the supervisor should act on it.
        handle(libc::SIGINT, libc::SIG_IGN, 0);
        handle(libc::SIGTERM, libc::SIG_DFL, 0);
    }
}

/// A fork inherits no timer.
pub fn start_ticking() {
    let tick = libc::timeval { tv_sec: 0, tv_usec: (1_000_000 / TICKS_PER_SECOND).into() };
    // SAFETY: the structure is valid, and the handler is installed.
    unsafe {
        libc::setitimer(
            libc::ITIMER_PROF,
            &libc::itimerval { it_interval: tick, it_value: tick },
            std::ptr::null_mut(),
        )
    };
}

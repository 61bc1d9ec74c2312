//! The memory that a supervisor shares with its worker. They take turns, told by the socket, so
//! only one of them touches it at a time; a signal handler in the worker sees only the atomics.

use crate::execute::{Outcome, Phase, Progress};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::cell::UnsafeCell;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicU8, AtomicU32, AtomicUsize};

/// Reserved, not resident. Several times the largest input, which a reply may quote twice over.
const MESSAGE_BYTES: usize = 512 << 20;
const NAME_BYTES: usize = 4096;
pub const FRAMES: usize = 48;

#[repr(C)]
pub struct Slot<const BYTES: usize> {
    length: AtomicUsize,
    bytes: UnsafeCell<[u8; BYTES]>,
}

impl<const BYTES: usize> Slot<BYTES> {
    /// Adds a message after those that are there, and says whether it fits.
    pub fn push(&self, message: &(impl Serialize + ?Sized)) -> bool {
        // SAFETY: it is this process's turn, and it has no other reference to the bytes.
        let (bytes, start) = (unsafe { &mut *self.bytes.get() }, self.length.load(Relaxed));
        let written = postcard::to_slice(message, &mut bytes[start..]);
        written.map(|written| self.length.store(start + written.len(), Release)).is_ok()
    }

    /// A message that does not fit leaves the slot empty.
    pub fn put(&self, message: &(impl Serialize + ?Sized)) {
        self.clear();
        self.push(message);
    }

    pub fn messages<T: DeserializeOwned>(&self) -> impl Iterator<Item = T> {
        // SAFETY: even a worker that is about to be killed writes only past the length.
        let mut rest = unsafe { &*self.bytes.get() }.get(..self.length.load(Acquire)).unwrap_or_default();
        std::iter::from_fn(move || {
            let message;
            (message, rest) = postcard::take_from_bytes(rest).ok()?;
            Some(message)
        })
    }

    pub fn clear(&self) {
        self.length.store(0, Relaxed);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Time = 1,
    Memory,
}

/// All zeros is a valid board.
#[repr(C)]
pub struct Board {
    phase: AtomicU8,
    pub exceeded: AtomicU8,
    pub overflowed_stack: AtomicBool,
    pub wait_status: AtomicI32,
    pub ticks_in_llvm: AtomicU32,
    pub ticks_elsewhere: AtomicU32,
    pub allowed_ticks: AtomicU32,
    pub frames: [AtomicUsize; FRAMES],
    /// The pass to blame, which is empty where a death follows from a finding; its function; its step.
    pub blamed: Slot<NAME_BYTES>,
    pub requests: Slot<MESSAGE_BYTES>,
    pub replies: Slot<MESSAGE_BYTES>,
    pub saved: Slot<MESSAGE_BYTES>,
}

impl Board {
    /// Forgets how the last request went.
    pub fn reset(&self) {
        self.phase(Phase::Parsing);
        self.restart_clock();
        self.exceeded.store(0, Relaxed);
        self.overflowed_stack.store(false, Relaxed);
        self.frames[0].store(0, Relaxed);
        self.blamed.clear();
        self.saved.clear();
    }

    pub fn current_phase(&self) -> Phase {
        Phase::ALL[usize::from(self.phase.load(Relaxed)) % Phase::ALL.len()]
    }
}

impl Progress for Board {
    fn phase(&self, phase: Phase) {
        self.phase.store(phase as u8, Relaxed);
    }

    fn blame(&self, pass: &str, function: &str, step: u32) {
        let function = if function.len() < NAME_BYTES / 2 { function } else { "" };
        self.blamed.put(&(pass, function, step));
    }

    fn restart_clock(&self) {
        self.ticks_in_llvm.store(0, Relaxed);
        self.ticks_elsewhere.store(0, Relaxed);
    }

    fn save(&self, outcome: &Outcome) {
        self.saved.put(outcome);
    }
}

/// Owns a board, which forked children share.
pub struct Shared(std::ptr::NonNull<Board>);

// SAFETY: the mapping belongs to no thread.
unsafe impl Send for Shared {}

impl Shared {
    pub fn new() -> std::io::Result<Self> {
        use libc::*;
        let (access, kind) = (PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE);
        // SAFETY: a new anonymous mapping overlaps nothing.
        let address = unsafe { mmap(std::ptr::null_mut(), size_of::<Board>(), access, kind, -1, 0) };
        let board = std::ptr::NonNull::new(address.cast()).filter(|_| address != MAP_FAILED);
        board.map(Self).ok_or_else(std::io::Error::last_os_error)
    }
}

impl std::ops::Deref for Shared {
    type Target = Board;

    fn deref(&self) -> &Board {
        // SAFETY: the mapping lives until `drop`, and started as zeros.
        unsafe { self.0.as_ref() }
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        // SAFETY: no reference outlives `self`.
        unsafe { libc::munmap(self.0.as_ptr().cast(), size_of::<Board>()) };
    }
}

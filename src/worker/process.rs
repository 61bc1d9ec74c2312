//! The supervisor's side of one worker.

use super::board::Shared;
use super::death::Death;
use super::protocol::{Reply, Request, bell};
use super::{Error, child};
use crate::case::Case;
use crate::execute::{Outcome, Settings};
use crate::interrupt;
use std::borrow::Cow;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::FromRawFd;
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

/// How often a request is sent again after something outside killed its worker.
const ATTEMPTS: usize = 8;

pub struct Worker {
    board: Shared,
    socket: UnixStream,
    /// What LLVM prints.
    log: File,
    keeper: libc::pid_t,
    is_running: bool,
    /// Counted to empty the log now and then.
    requests: u64,
}

impl Worker {
    pub fn start() -> io::Result<Self> {
        let (board, (socket, far_end)) = (Shared::new()?, UnixStream::pair()?);
        // SAFETY: the name is a C string, and the new descriptor has no other owner.
        let log = unsafe {
            match libc::memfd_create(c"stalefuzz-log".as_ptr(), libc::MFD_CLOEXEC) {
                -1 => return Err(io::Error::last_os_error()),
                descriptor => {
                    libc::fcntl(descriptor, libc::F_SETFL, libc::O_APPEND);
                    File::from_raw_fd(descriptor)
                }
            }
        };
        let Some(keeper) = child::fork()? else { child::keep(&board, far_end, &log) };
        socket.set_read_timeout(Some(Duration::from_millis(100)))?;
        Ok(Self { board, socket, log, keeper, is_running: false, requests: 0 })
    }

    /// Sends a request, and gives the reply or the worker's death.
    pub fn ask(&mut self, request: &Request<'_>) -> Result<Result<Reply, Death>, Error> {
        let failure = |error: io::Error| Error::Failure(format!("cannot reach a worker: {error}"));
        for _ in 0..ATTEMPTS {
            self.board.reset();
            self.board.request.put(request);
            if self.board.request.is_empty() {
                return Err(Error::Input("it is too large for a worker".to_owned()));
            }
            self.requests += 1;
            if self.requests.is_multiple_of(64) || !self.is_running {
                self.log.set_len(0).map_err(failure)?;
            }
            match self.ring() {
                Ok(answer) => self.is_running = answer == bell::REPLY,
                Err(error) => {
                    *self = Self::start().map_err(failure)?;
                    if error.kind() == ErrorKind::Interrupted {
                        return Err(Error::Interrupted);
                    }
                    continue;
                }
            }
            if let Some(reply) = self.board.reply.get() {
                return Ok(Ok(reply));
            }
            let status = self.board.wait_status.load(Relaxed);
            if !libc::WIFSIGNALED(status) || libc::WTERMSIG(status) == libc::SIGSEGV {
                return Ok(Err(Death::new(&self.board, status, &self.log_tail().map_err(failure)?)));
            }
        }
        Err(Error::Failure("workers keep being killed; is the machine out of memory?".to_owned()))
    }

    fn ring(&mut self) -> io::Result<u8> {
        // The standard library sends with MSG_NOSIGNAL, so a dead keeper is an error, not a signal.
        self.socket.write_all(&[if self.is_running { bell::REQUEST } else { bell::START }])?;
        let mut answer = [0];
        loop {
            match self.socket.read(&mut answer) {
                Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
                Ok(_) => return Ok(answer[0]),
                Err(error) if !matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {
                    return Err(error);
                }
                Err(_) if interrupt::is_due() => return Err(ErrorKind::Interrupted.into()),
                Err(_) => {}
            }
        }
    }

    fn log_tail(&self) -> io::Result<String> {
        const TAIL_BYTES: u64 = 1 << 16;
        let length = self.log.metadata()?.len();
        let mut tail = vec![0; length.min(TAIL_BYTES) as usize];
        self.log.read_exact_at(&mut tail, length.saturating_sub(TAIL_BYTES))?;
        Ok(String::from_utf8_lossy(&tail).into_owned())
    }

    pub fn retire(&mut self) -> Result<(), Error> {
        if self.is_running { self.ask(&Request::Retire).map(drop) } else { Ok(()) }
    }

    pub fn run(&mut self, case: &Case, settings: &Settings) -> Result<Outcome, Error> {
        match self.ask(&Request::Run(Cow::Borrowed(case), Cow::Borrowed(settings)))? {
            Ok(Reply::Ran(outcome)) => outcome.map(|outcome| *outcome).map_err(Error::Input),
            Ok(_) => Err(Error::Failure("a worker gave the wrong kind of reply".to_owned())),
            Err(death) => death.into_outcome(self.board.saved.get().unwrap_or_default()),
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        // SAFETY: the keeper is our child and has not been waited for, so the ID is still its own.
        unsafe { libc::kill(self.keeper, libc::SIGKILL) };
        child::wait_for(self.keeper);
    }
}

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

pub type Answer = Result<Reply, Box<Death>>;

pub struct Worker {
    board: Shared,
    socket: UnixStream,
    /// What LLVM prints.
    log: File,
    keeper: libc::pid_t,
    is_running: bool,
    /// Counted to empty the log now and then.
    rings: u64,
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
        Ok(Self { board, socket, log, keeper, is_running: false, rings: 0 })
    }

    /// Sends a request, and gives the reply or the worker's death.
    pub fn ask(&mut self, request: Request<'_>) -> Result<Answer, Error> {
        let mut answers = Vec::new();
        self.ask_all(&[request], &mut answers).map(|()| answers.remove(0))
    }

    /// Sends requests all at once, which saves waking a process for each. After an error, the
    /// answers are those that came before it.
    fn ask_all(&mut self, requests: &[Request<'_>], answers: &mut Vec<Answer>) -> Result<(), Error> {
        let failure = |error: io::Error| Error::Failure(format!("cannot reach a worker: {error}"));
        let mut attempts = 0;
        while let waiting @ [_, ..] = &requests[answers.len()..] {
            self.board.reset();
            self.board.replies.clear();
            self.board.requests.clear();
            let sent = waiting.iter().take_while(|request| self.board.requests.push(request)).count();
            if sent == 0 {
                return Err(Error::Input("it is too large for a worker".to_owned()));
            }
            self.rings += 1;
            if self.rings.is_multiple_of(64) || !self.is_running {
                self.log.set_len(0).map_err(failure)?;
            }
            let (answered, bell) = (answers.len(), self.ring());
            answers.extend(self.board.replies.messages().map(Ok));
            let status = self.board.wait_status.load(Relaxed);
            // Status 0 is a worker making way for a new one, and other signals come from outside.
            let has_died =
                if libc::WIFSIGNALED(status) { libc::WTERMSIG(status) == libc::SIGSEGV } else { status != 0 };
            match bell {
                Ok(bell) => self.is_running = bell == bell::REPLY,
                Err(ref error) => {
                    *self = Self::start().map_err(failure)?;
                    if error.kind() == ErrorKind::Interrupted {
                        return Err(Error::Interrupted);
                    }
                }
            }
            if matches!(bell, Ok(bell::ENDED)) && has_died && answers.len() < answered + sent {
                answers.push(Err(Death::new(&self.board, status, &self.log_tail().map_err(failure)?).into()));
            }
            attempts = if answers.len() > answered { 0 } else { attempts + 1 };
            if attempts == ATTEMPTS {
                return Err(Error::Failure(
                    "workers keep being killed; is the machine out of memory?".to_owned(),
                ));
            }
        }
        Ok(())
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
        if self.is_running { self.ask(Request::Retire).map(drop) } else { Ok(()) }
    }

    pub fn run(&mut self, cases: &[&Case], settings: &Settings) -> Vec<Result<Outcome, Error>> {
        let requests = cases.iter().map(|&case| Request::Run(Cow::Borrowed(case), Cow::Borrowed(settings)));
        let mut answers = Vec::with_capacity(cases.len());
        let error = self.ask_all(&Vec::from_iter(requests), &mut answers).err();
        let outcome = |answer: Answer| match answer {
            Ok(Reply::Ran(outcome)) => outcome.map(|outcome| *outcome).map_err(Error::Input),
            Ok(_) => Err(Error::Failure("a worker gave the wrong kind of reply".to_owned())),
            Err(death) => death.into_outcome(),
        };
        answers.into_iter().map(outcome).chain(error.into_iter().cycle().map(Err)).take(cases.len()).collect()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        // SAFETY: the keeper is our child and has not been waited for, so the ID is still its own.
        unsafe { libc::kill(self.keeper, libc::SIGKILL) };
        child::wait_for(self.keeper);
    }
}

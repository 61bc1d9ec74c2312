//! What a supervisor and its worker say to each other.

use crate::case::Case;
use crate::edit::{Edit, Edited, Pick};
use crate::execute::{Outcome, Settings};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

#[derive(Serialize, Deserialize)]
pub enum Request<'a> {
    Run(Cow<'a, Case>, Cow<'a, Settings>),
    Edit { ir: Cow<'a, str>, edit: Edit, pick: Pick },
    Disassemble(Cow<'a, [u8]>),
    Expand(Cow<'a, Case>),
    Retire,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Ran(Result<Box<Outcome>, String>),
    Edited(Edited),
    Text(Result<String, String>),
    Retired,
}

/// The bytes on the socket.
pub mod bell {
    /// To the keeper: fork a worker for the requests that are waiting.
    pub const START: u8 = b'S';
    /// To a worker: requests are waiting.
    pub const REQUEST: u8 = b'R';
    /// From a worker: all the replies are there.
    pub const REPLY: u8 = b'D';
    /// From the keeper: the worker has ended, perhaps before its last reply.
    pub const ENDED: u8 = b'X';
}

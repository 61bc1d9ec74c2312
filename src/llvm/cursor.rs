//! Reads what the shim's `Writer` wrote.

use crate::snapshot::{Key, Value};
use num_bigint::BigInt;
use std::rc::Rc;

pub struct Cursor<'a>(pub &'a [u64]);

impl<'a> Cursor<'a> {
    pub fn word(&mut self) -> u64 {
        self.take(1)[0]
    }

    pub fn flag(&mut self) -> bool {
        self.word() != 0
    }

    pub fn optional(&mut self) -> Option<Key> {
        Some(self.word()).filter(|&key| key != 0)
    }

    /// A list of plain words.
    pub fn words(&mut self) -> &'a [u64] {
        let length = self.word();
        self.take(length as usize)
    }

    pub fn list<T>(&mut self, mut read: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.word()).map(|_| read(self)).collect()
    }

    pub fn number(&mut self) -> Value {
        match self.words() {
            [word] => Value::Int(*word),
            words => {
                Value::Wide(Rc::new(words.iter().rev().fold(BigInt::ZERO, |high, word| (high << 64) + word)))
            }
        }
    }

    fn take(&mut self, length: usize) -> &'a [u64] {
        let (taken, rest) = self.0.split_at(length);
        self.0 = rest;
        taken
    }
}

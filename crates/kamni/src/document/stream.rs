//! Text that is too long to keep, passed on in pieces as it is made.

use std::io::{self, Write};

/// What a pipe holds.
const PIECE: usize = 1 << 16;
/// The two digits of each number below 100.
const PAIRS: [[u8; 2]; 100] = {
    let (mut pairs, mut number) = ([[0; 2]; 100], 0);
    while number < 100 {
        pairs[number] = [b'0' + number as u8 / 10, b'0' + number as u8 % 10];
        number += 1;
    }
    pairs
};

pub(crate) struct Stream<'a> {
    piece: Vec<u8>,
    output: &'a mut dyn Write,
}

impl<'a> Stream<'a> {
    pub fn new(output: &'a mut dyn Write) -> Self {
        Self { piece: Vec::with_capacity(2 * PIECE), output }
    }

    #[inline]
    pub fn byte(&mut self, byte: u8) {
        self.piece.push(byte);
    }

    #[inline]
    pub fn text(&mut self, text: &str) {
        self.piece.extend_from_slice(text.as_bytes());
    }

    #[inline]
    pub fn text_if(&mut self, is_wanted: bool, text: &str) {
        if is_wanted {
            self.text(text);
        }
    }

    #[inline]
    pub fn number(&mut self, number: u64) {
        self.aligned("", Some(number), 0);
    }

    /// A sign of at most one character and a number, at the right of at least `width` columns.
    #[inline]
    pub fn aligned(&mut self, sign: &str, number: Option<u64>, width: usize) {
        const SPACES: [u8; 32] = [b' '; 32];
        let digits = number.map_or(0, |number| number.max(1).ilog10() as usize + 1);
        let length = sign.len() + width.saturating_sub(usize::from(!sign.is_empty())).max(digits);
        // Copies of a fixed length need no call.
        let end = self.piece.len() + length;
        while self.piece.len() < end {
            self.piece.extend_from_slice(&SPACES);
        }
        self.piece.truncate(end);
        let (before, mut places) = self.piece.split_at_mut(end - digits);
        before.iter_mut().rev().zip(sign.bytes().rev()).for_each(|(place, byte)| *place = byte);
        let mut number = number.unwrap_or(0);
        while let [rest @ .., tens, ones] = places {
            [*tens, *ones] = PAIRS[(number % 100) as usize];
            (places, number) = (rest, number / 100);
        }
        if let [first] = places {
            *first = b'0' + number as u8;
        }
    }

    /// Drops the spaces before the line break.
    pub fn end_line(&mut self) {
        self.piece.truncate(self.piece.iter().rposition(|&byte| byte != b' ').map_or(0, |last| last + 1));
        self.byte(b'\n');
    }

    /// Writes what has gathered, if it is much.
    #[inline]
    pub fn pass_on(&mut self) -> io::Result<()> {
        if self.piece.len() >= PIECE {
            self.output.write_all(&self.piece)?;
            self.piece.clear();
        }
        Ok(())
    }

    pub fn finish(self) -> io::Result<()> {
        self.output.write_all(&self.piece).and_then(|()| self.output.flush())
    }
}

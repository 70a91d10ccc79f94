//! The errors that several readers give.

use std::io;

use crate::base::error::Error;

/// In bytes. The longest binary float, written out in full, takes 1,077.
pub(super) const LONGEST_WORD: usize = 2000;

pub(super) fn too_long() -> Error {
    Error::limit(msg!("input-too-long", n = LONGEST_WORD)).hint(msg!("input-hint-number"))
}

pub(super) fn unreadable(error: io::Error) -> Error {
    Error::bad_input(msg!("input-unreadable", reason = error))
}

pub(super) fn no_numbers() -> Error {
    Error::bad_input(msg!("input-empty")).hint(msg!("input-hint-empty"))
}

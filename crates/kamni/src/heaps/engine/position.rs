//! A position as answers give it.

use std::fmt::Display;

use num_bigint::BigInt;

use crate::heaps::rules::{Context, HeapGame};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub heaps: Vec<BigInt>,
    pub context: Context,
}

impl Position {
    pub fn of(game: &HeapGame, state: &[i64]) -> Self {
        Self {
            heaps: game.heaps(state).iter().map(|&heap| heap.into()).collect(),
            context: game.context(state),
        }
    }

    pub fn bytes(&self) -> u64 {
        (size_of::<Self>() + size_of_val(&self.heaps[..]) + size_of_val(&self.context.memory[..])) as u64
    }

    /// `15`, or `(7, 13)`. Where splitting has left no heap, `0`.
    pub fn text(heaps: &[impl Display]) -> String {
        match heaps {
            [] => "0".to_owned(),
            [only] => only.to_string(),
            _ => format!("({})", heaps.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")),
        }
    }
}

pub(crate) fn big_heaps(heaps: &[i64]) -> Vec<BigInt> {
    heaps.iter().map(|&heap| heap.into()).collect()
}

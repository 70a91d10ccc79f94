//! The one thing that a game's spelling decides: how long a search is kept for the sake of the game's length.
//!
//! A theorem gives no length, and programs rely on `plies` wherever Kamni 0.1.0, which did not see through
//! roundabout spellings, had to search.

use super::family::{Family, SUPPORTED, is_fixed};
use crate::heaps::rules::{HeapGame, MoveItem, Var};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    /// The moves show their family outright: searched while that is quick.
    Plain,
    /// A move depends on the heap, or seems to: also swept, where that takes linear time.
    Dependent,
    /// Only the normal form meets a theorem's conditions: searched while there is any hope.
    Roundabout,
}

impl Spelling {
    pub fn of(game: &HeapGame, family: &Family) -> Self {
        let is_plain = |item: &MoveItem| {
            let mut bounds = item.loops.iter().flat_map(|each| each.values.expressions());
            item.guard.is_none()
                && bounds.all(|bound| {
                    is_fixed(bound) || *family == Family::Nim && bound.linear_in([Var::Own]).is_some()
                })
        };
        match family {
            _ if !game.features.are_within(SUPPORTED) => Self::Roundabout,
            Family::Octal(_) => Self::Plain,
            Family::Nim | Family::Subtraction(_) if game.rules.moves.iter().all(is_plain) => Self::Plain,
            _ => Self::Dependent,
        }
    }
}

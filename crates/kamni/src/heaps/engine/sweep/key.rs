//! A verdict in 32 bits, ordered so that the best move leaves the least key:
//!
//! ```text
//! lost now < lost in 1 < … < draw = 0 < … < won in 1 < won now < NO_MOVE
//! ```

use super::batch::{FAULT, Halt, Lanes};
use crate::heaps::game::{Length, Verdict};

pub(super) type Key = i32;

pub(super) const NO_MOVE: Key = Key::MAX;
const WON_NOW: Key = NO_MOVE - 1;
/// No game on this many cells is long enough for its key to reach a draw's.
pub(super) const MOST_CELLS: u64 = WON_NOW as u64 - 1;

/// Follow each plane's cells, so that any move has a place to point to: none, then each ending.
pub(super) const SLOTS: [Key; 4] = [NO_MOVE, -WON_NOW, 0, WON_NOW];

/// `ending` is 1, 0 or -1, as the player to move has won, drawn or lost.
#[inline]
pub(super) fn of_ending(ending: i64) -> Key {
    ending as Key * WON_NOW
}

pub(super) fn add_endings(endings: Lanes, count: usize, keys: &mut Vec<Key>) -> Result<(), Halt> {
    match endings {
        Lanes::Each(endings) if endings.contains(&FAULT) => return Err(Halt::Fault),
        Lanes::Each(endings) => keys.extend(endings.into_iter().map(of_ending)),
        same => keys.resize(keys.len() + count, of_ending(same.at(0))),
    }
    Ok(())
}

#[inline]
pub(super) fn slot_of_ending(ending: i64) -> usize {
    (2 + ending) as usize
}

/// The key of a position whose best move leaves `least`, or `stopped` where it has no move.
#[inline(always)]
pub(super) fn before(least: Key, stopped: impl FnOnce() -> Key) -> Key {
    if least == NO_MOVE { stopped() } else { least.signum() - least }
}

#[inline]
pub(super) fn verdict(key: Key) -> Verdict {
    let length = Length::Exactly((WON_NOW - key.abs()) as u64);
    match key {
        0 => Verdict::Draw,
        1.. => Verdict::Win(length),
        _ => Verdict::Loss(length),
    }
}

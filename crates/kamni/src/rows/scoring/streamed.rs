//! The scoring game on a row that is read as it is played, from its end.

use super::backward::Backward;
use super::outcome::Play;
use super::play::play;
use super::takes::Takes;
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::input::{Reading, Row, Units};
use crate::rows::stored::StoredRow;

/// The row's length is not known in time to bound the room that larger takes need.
const LARGEST_TAKE: usize = 1 << 16;
/// With more, reading is the least of the work. The row is stored, so that its steps can be foreseen.
const MOST_RANGES: usize = 128;

/// The play, without its line. Stores the row only where it cannot be read backwards.
pub(crate) fn play_streamed(row: Row, takes: &Takes, meter: &Meter) -> Result<(Play, Reading)> {
    let largest = takes.largest();
    // Steps spent on a tail that proves void must not count against the real play.
    let (trial, mut game) = (meter.fresh(), None);
    let mut prepend = |units: &Units, scale| {
        let game = match &mut game {
            Some(game) => game,
            None => game.insert(Backward::new(takes, largest, 0, &trial)?),
        };
        game.prepend(units, scale, &trial)
    };
    let may_stream = largest <= LARGEST_TAKE && takes.up_to(largest).len() <= MOST_RANGES;
    let (front, reading) = StoredRow::read_front(row, meter, may_stream.then_some(&mut prepend))?;
    let Some(mut game) = game.filter(|_| reading.count > front.len as u64) else {
        return Ok((play(&front, takes, false, meter)?, reading));
    };
    front.blocks().rev().try_for_each(|(units, scale)| game.prepend(&units, scale, &trial))?;
    Ok((game.finish()?, reading))
}

//! The scoring game: players take stones from the front of a row in turn, each for the greatest lead.

use super::backward::{Backward, Solved};
use super::outcome::{Play, detail};
use super::takes::Takes;
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::rows::add;
use crate::rows::stored::StoredRow;

/// Takes linear time for each range of takes, however wide.
pub(crate) fn play(row: &StoredRow, takes: &Takes, wants_line: bool, meter: &Meter) -> Result<Play> {
    if wants_line {
        return play_watched(row, takes, true, meter, 0, |_, _| {});
    }
    let mut backward = begin(row, takes, 0, meter)?;
    row.blocks().rev().try_for_each(|(units, scale)| backward.prepend(&units, scale, meter))?;
    backward.finish()
}

fn begin(row: &StoredRow, takes: &Takes, other_bytes: u64, meter: &Meter) -> Result<Backward> {
    let mut backward = Backward::new(takes, row.len, row.bytes + other_bytes, meter)?;
    meter.foresee_steps(backward.steps_per_stone().saturating_mul(row.len as u64))?;
    backward.refine(row.scale)?;
    Ok(backward)
}

/// Shows `watch` each position from one stone left upwards, and leaves `watch_bytes` of the budget to it.
pub(super) fn play_watched(
    row: &StoredRow,
    takes: &Takes,
    wants_line: bool,
    meter: &Meter,
    watch_bytes: u64,
    mut watch: impl FnMut(usize, Solved),
) -> Result<Play> {
    let choice_count = if wants_line { row.len + 1 } else { 0 };
    let choice_bytes = choice_count as u64 * 2 * size_of::<usize>() as u64;
    let mut backward = begin(row, takes, watch_bytes + choice_bytes, meter)?;
    let mut choices = vec![0; choice_count];
    for (units, scale) in row.blocks().rev() {
        backward.prepend_watched(&units, scale, meter, |left, solved| {
            watch(left, solved);
            if let Some(choice) = choices.get_mut(left) {
                *choice = solved.take.unwrap_or(0);
            }
        })?;
    }
    let line = wants_line.then(|| follow(&choices));
    let mut values = row.units();
    let points = |&take| values.by_ref().take(take).try_fold(0, |points, value| add(points, value?));
    let detailed_moves = detail(line.iter().flatten().map(points), row.scale)?;
    Ok(Play { line, detailed_moves, ..backward.finish()? })
}

/// `choices[left]` is the best take, or 0 where play stops.
fn follow(choices: &[usize]) -> Vec<usize> {
    let positions = std::iter::successors(Some(choices.len() - 1), |&left| Some(left - choices[left]));
    positions.map(|left| choices[left]).take_while(|&take| take > 0).collect()
}

//! Guesses an automaton outright: two beginnings of a position's digits are one state if the table goes on alike from both.

use super::table::{Cell, Table};
use crate::automaton::Automaton;
use crate::effort::{Effort, Result, Stop};
use crate::members::coordinate_track;

const MOST_STATES: usize = 400;

/// The lowest digits of each coordinate, and how many they are.
type Prefix = (Vec<i64>, u32);

pub(super) fn guess(table: &Table, effort: &Effort) -> Result<Option<Automaton>> {
    let (count, digits) = (table.digits.len(), table.digits.iter().copied().max().unwrap_or(0));
    let loses = |(low, length): &Prefix, high: &[i64], position: &mut Vec<i64>| {
        position.clear();
        position.extend(low.iter().zip(high).map(|(low, high)| low + (high << length)));
        // Only a coordinate with a bound has fewer digits, and past it nothing is in play.
        match table.cell(position).unwrap_or(Cell::Outside) {
            Cell::Loss | Cell::Finished(true) => Some(true),
            Cell::Unknown => None,
            _ => Some(false),
        }
    };
    let mut states: Vec<Prefix> = vec![(vec![0; count], 0)];
    let (mut position, mut high) = (Vec::new(), vec![0; count]);
    let mut next = Vec::new();
    while let Some((low, length)) = states.get(next.len() >> count).cloned() {
        if length + 1 >= digits || states.len() > MOST_STATES {
            return Ok(None);
        }
        let left = digits - length - 1;
        for letter in 0..1 << count {
            let longer =
                ((0..).zip(&low).map(|(bit, low)| low | (letter >> bit & 1) << length).collect(), length + 1);
            let mut steps = 0;
            let mut agrees = |state: &Prefix, ending: i64| {
                steps += 3 * count;
                (0..).zip(&mut high).for_each(|(at, high)| *high = ending >> (at * left) & ((1 << left) - 1));
                let one = loses(state, &high, &mut position);
                one.zip(loses(&longer, &high, &mut position)).is_none_or(|(one, other)| one == other)
            };
            effort.fit(1_usize.checked_shl(left * count as u32).ok_or(Stop::TooLarge)? / 64)?;
            let same = states
                .iter()
                .position(|state| (0..1 << (left * count as u32)).all(|ending| agrees(state, ending)));
            effort.spend(steps)?;
            next.push(same.unwrap_or(states.len()));
            states.extend(same.is_none().then_some(longer));
        }
    }
    let accepts: Vec<_> =
        states.iter().map(|state| loses(state, &vec![0; count], &mut position) == Some(true)).collect();
    // Every automaton must ignore zeros at the end, and a table with unknown cells may not show that.
    if (0..states.len()).any(|state| accepts[state] != accepts[next[state << count]]) {
        return Ok(None);
    }
    let tracks = (0..count).map(coordinate_track).collect();
    Automaton::build(
        tracks,
        0,
        |state, letter| Ok(next[state << count | letter]),
        |&state| accepts[state],
        effort,
    )
    .map(Some)
}

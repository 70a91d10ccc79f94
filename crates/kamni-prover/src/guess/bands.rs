//! One coordinate, however far its pattern changes: guess a period near the end of play, ask the prover for the nearest
//! position at which it fails, and start a new band there.

use super::rows::{Band, any_of, stretches};
use crate::arena::Arena;
use crate::automaton::Automaton;
use crate::effort::{Effort, Result};
use crate::proof::modulus;
use crate::term::{Op, Term};

const WINDOWS: [i64; 4] = [48, 192, 768, 3072];
const MOST_BANDS: usize = 200;

/// The bands, ascending, and the greatest number that they are right for if they stop at `needed` or soon after.
pub(super) fn guess(
    arena: &Arena,
    grows: bool,
    needed: Option<u64>,
    effort: &Effort,
) -> Result<Option<(Vec<Band>, Option<u64>)>> {
    let (mut first, step) = match (grows, arena.playable.greatest(effort)?) {
        (true, Some(top)) => (top as i64, -1),
        (true, None) => return Ok(None),
        (false, _) => (0, 1),
    };
    let (top, mut bands, mut lost) = (first, Vec::new(), arena.lost_at_end(effort)?);
    let bound = 'bands: loop {
        let entering = arena.leading_into(&lost, &arena.moves, effort)?;
        let mut settled = None;
        for width in WINDOWS {
            let values = window(
                arena,
                &entering,
                (first, step),
                if grows { width.min(first + 1) } else { width },
                effort,
            )?;
            let stretches = stretches(&values, effort)?;
            let at = |place: usize| first + place as i64 * step;
            let found = |mut last: Option<i64>| {
                let band = |(start, pattern): &(usize, Vec<bool>)| {
                    Band::of(pattern, (at(*start), step), last.replace(at(*start) - step))
                };
                Vec::from_iter(stretches.iter().filter_map(band))
            };
            let guess = any_of(&found(None), 0);
            let whole = lost.or(&arena.set(&guess, effort)?, effort)?;
            let failing = arena.failures(&whole, modulus(&guess), effort)?.all(effort)?;
            if failing.is_empty() {
                bands.extend(found(None));
                break 'bands None;
            }
            let nearest = match grows {
                true => failing.greatest(effort)?,
                false => failing.smallest(1, effort)?.and_then(|position| u64::try_from(&position[0]).ok()),
            };
            let Some(fault) = nearest
                .and_then(|fault| i64::try_from(fault).ok())
                .filter(|&fault| fault < i64::MAX / 2 || grows)
            else {
                return Ok(None);
            };
            // A period that fails this soon was only a part of a longer one.
            if (fault - first) * step > 4 * width {
                settled = Some((found(Some(fault - step)), fault));
                break;
            }
        }
        let Some((found, fault)) = settled.filter(|_| bands.len() < MOST_BANDS) else { return Ok(None) };
        lost = lost.or(&arena.set(&any_of(&found, 0), effort)?.and(&arena.playable, effort)?, effort)?;
        bands.extend(found);
        first = fault;
        if !grows && needed.is_some_and(|needed| needed < fault as u64) {
            break Some(fault as u64 - 1);
        }
    };
    bands.sort_by_key(|band| band.low);
    if let Some(last) = bands.last_mut().filter(|last| grows && last.modulus > 1) {
        let above = arena.set(&Term::Var(0).with(Op::Gt, last.high.unwrap_or(top)), effort)?;
        let unbounded = Band { high: None, ..last.clone() };
        if arena
            .set(&any_of(std::slice::from_ref(&unbounded), 0), effort)?
            .and(&above, effort)?
            .and(&arena.playable, effort)?
            .is_empty()
        {
            *last = unbounded;
        }
    }
    Ok(Some((bands, bound)))
}

/// Whether each of `count` playable numbers from `first` loses. Those in `entering` have a move to an earlier one that does.
fn window(
    arena: &Arena,
    entering: &Automaton,
    (first, step): (i64, i64),
    count: i64,
    effort: &Effort,
) -> Result<Vec<Option<bool>>> {
    let (moving, mut losing) = (arena.leading_into(&arena.domain, &arena.moves, effort)?, Vec::new());
    let value = |place: i64| {
        let number = (first + place * step) as u64;
        let is_in = |set: &Automaton| set.holds(|_| number);
        if !is_in(&arena.playable) {
            return Ok(None);
        }
        let mut tried = 0;
        let is_a_move = |&next: &u64| {
            tried += 1;
            arena
                .moves
                .iter()
                .any(|relation| relation.pairs.holds(|track| if track == 0 { number } else { next }))
        };
        let wins = is_in(entering)
            || !is_in(&moving) && is_in(&arena.stop_wins)
            || losing.iter().rev().any(is_a_move);
        losing.extend((!wins).then_some(number));
        effort.spend((3 + tried * arena.moves.len()) * (1 + (number + 1).ilog2() as usize / 4))?;
        Ok(Some(!wins))
    };
    (0..count).map(value).collect()
}

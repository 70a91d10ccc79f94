//! Each reply completes the move before it to the same total.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;

use super::line::{Finish, Line};
use super::steps::list_moves;
use super::{Argument, Kind, Problem};
use crate::base::error::Result;

const MOST_MOVES: usize = 20_000;

#[derive(Clone, Debug)]
pub(crate) struct Complement {
    /// Ascending. With each, `total` less it is one too.
    pub amounts: Vec<i128>,
    pub total: i128,
    /// 1 where stones are added, and −1 where they are taken.
    pub direction: i128,
    /// The first and the last of the heaps that the opponent is left.
    pub first: BigInt,
    pub last: i128,
    pub finish: Finish,
}

pub(super) fn find(problem: &Problem) -> Result<Option<Argument>> {
    let Some((line, (amounts, direction))) = Line::of(problem).zip(amounts(problem)) else { return Ok(None) };
    let (least, most) = (amounts[0], amounts[amounts.len() - 1]);
    let total = least + most;
    let is_paired = amounts.iter().zip(amounts.iter().rev()).all(|(one, other)| one + other == total);
    let Some(edge) = line.edge(direction).filter(|_| is_paired) else { return Ok(None) };
    let room = (edge - &problem.start[0]) * direction;
    for opening in [0].iter().chain(&amounts) {
        // How far short of the edge the pairs of moves stop.
        let short = (&room - opening).mod_floor(&total.into()).to_i128().expect("it is below the total");
        let first = &problem.start[0] + opening * direction;
        // One more pair may pass the edge, if its first move cannot.
        let beyond = (short >= most).then_some(short - total);
        for last in beyond.into_iter().chain([short]).map(|short| edge - short * direction) {
            let is_ahead = (last - &first) * direction > BigInt::ZERO;
            if let Some(finish) = if is_ahead { line.finish(last)? } else { None } {
                let kind = Kind::Complement(Complement {
                    amounts: amounts.clone(),
                    total,
                    direction,
                    first,
                    last,
                    finish,
                });
                return Ok(Some(Argument::new(kind, problem.opening_by(opening * direction))));
            }
        }
    }
    Ok(None)
}

/// By how much the moves change the heap, ascending, and in which direction, if all agree.
fn amounts(problem: &Problem) -> Option<(Vec<i128>, i128)> {
    let moves = list_moves(&problem.game.rules.moves, 1, MOST_MOVES)?;
    let shifts = moves.iter().map(|steps| steps.first()?.as_shift()).collect::<Option<Vec<_>>>()?;
    let direction = shifts[0].signum();
    let mut amounts: Vec<_> = shifts.iter().map(|shift| shift * direction).collect();
    amounts.sort_unstable();
    (amounts[0] > 0).then_some((amounts, direction))
}

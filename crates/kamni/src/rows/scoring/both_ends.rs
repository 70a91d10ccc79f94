//! The scoring game in which a move takes one stone from either end of the row.
//!
//! Where a stone is worth at least as much as both its neighbours, whoever uncovers it loses it to the
//! opponent and gets the other neighbour in return. So the three act as one stone worth
//! `left − middle + right`. Once no such three remain, the row falls and then rises, and it is best to
//! take the greater end.

use super::outcome::{Play, Side, TakeFrom, detail};
use crate::base::budget::Meter;
use crate::base::error::{Error, Result};
use crate::base::number::Number;
use crate::rows::stored::StoredRow;
use crate::rows::{add, subtract};

/// Linear time, but quadratic for the line.
pub(crate) fn play_from_ends(row: &StoredRow, wants_line: bool, meter: &Meter) -> Result<Play> {
    let count = row.len as u64;
    meter.fit(row.bytes + count * (2 * size_of::<i128>() + size_of::<usize>() + size_of::<Side>()) as u64)?;
    if wants_line && meter.foresee_steps(count.saturating_mul(count) / 2).is_err() {
        let most = meter.steps_left().saturating_mul(2).isqrt();
        return Err(
            Error::limit(msg!("ends-line-too-long", n = count, most = most)).hint(msg!("ends-hint-line"))
        );
    }
    let values = row.units().collect::<Result<Vec<_>>>()?;
    let mut fused = Vec::new();
    let front = subtract(values[0], margin(&values[1..], &mut fused, meter)?)?;
    let back = subtract(values[row.len - 1], margin(&values[..row.len - 1], &mut fused, meter)?)?;
    let lead = front.max(back);
    let sides = wants_line.then(|| best_sides(&values, lead, &mut fused, meter)).transpose()?;

    let number = |units| Number::new(units, row.scale);
    let first_score = values.iter().try_fold(0, |sum, &value| add(sum, value))?.midpoint(lead);
    let mut rest = &values[..];
    let points = sides.iter().flatten().map(|&side| Ok(take(&mut rest, |_, _| side)));
    Ok(Play {
        stones: row.len,
        margin: number(lead),
        scores: [number(first_score), number(subtract(first_score, lead)?)],
        openings: [front, back].iter().take(row.len).map(|&margin| (1, number(margin))).collect(),
        leftover: (0, Number::default()),
        line: wants_line.then(|| vec![1; row.len]),
        detailed_moves: detail(points, row.scale)?,
        from: TakeFrom::Ends,
        sides,
    })
}

/// The lead that the player to move can force. `fused` is working room.
fn margin(values: &[i128], fused: &mut Vec<i128>, meter: &Meter) -> Result<i128> {
    meter.spend(values.len() as u64)?;
    fused.clear();
    for &value in values {
        let mut right = value;
        while let [.., left, middle] = fused[..]
            && middle >= left.max(right)
        {
            right = add(subtract(left, middle)?, right)?;
            fused.truncate(fused.len() - 2);
        }
        fused.push(right);
    }
    let (mut rest, mut lead) = (&fused[..], 0);
    for turn in 0..fused.len() {
        let taken = take(&mut rest, |front, back| if front >= back { Side::Front } else { Side::Back });
        lead = if turn % 2 == 0 { add(lead, taken)? } else { subtract(lead, taken)? };
    }
    Ok(lead)
}

/// Removes the end that `choose` picks by the two ends' values.
fn take(rest: &mut &[i128], choose: impl FnOnce(i128, i128) -> Side) -> i128 {
    let last = rest.len() - 1;
    let (taken, left) = match choose(rest[0], rest[last]) {
        Side::Front => (rest[0], &rest[1..]),
        Side::Back => (rest[last], &rest[..last]),
    };
    *rest = left;
    taken
}

/// The front among equals.
fn best_sides(mut rest: &[i128], mut lead: i128, fused: &mut Vec<i128>, meter: &Meter) -> Result<Vec<Side>> {
    let mut sides = Vec::with_capacity(rest.len());
    while let [front, others @ ..] = rest {
        let side =
            if subtract(*front, margin(others, fused, meter)?)? == lead { Side::Front } else { Side::Back };
        lead = subtract(take(&mut rest, |_, _| side), lead)?;
        sides.push(side);
    }
    Ok(sides)
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::heaps::testing::seeded;
    use crate::{Budget, ErrorKind, Row, RowOptions};

    /// The mover's and the other's scores and the sides, by trying every game.
    fn every_game_tried(values: &[i64]) -> ([i128; 2], Vec<Side>) {
        let Some(last) = values.len().checked_sub(1) else { return Default::default() };
        let moves = [(Side::Front, values[0], &values[1..]), (Side::Back, values[last], &values[..last])];
        let games = moves.map(|(side, points, rest)| {
            let ([other, mover], sides) = every_game_tried(rest);
            ([mover + i128::from(points), other], [vec![side], sides].concat())
        });
        games.into_iter().min_by_key(|([mover, other], _)| other - mover).unwrap()
    }

    fn options() -> RowOptions {
        RowOptions::default().take_from(TakeFrom::Ends).line(true)
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn equals_trying_every_game(
            values in prop_oneof![vec(-2..=2_i64, 1..12), vec(-99..=99_i64, 1..12), vec(any::<i64>(), 1..12)],
        ) {
            let answer = crate::row(Row::from_integers(&values), &options(), &Budget::default()).unwrap();
            let (scores, sides) = every_game_tried(&values);
            prop_assert_eq!(answer.scores().map(Number::units), scores);
            prop_assert_eq!(answer.margin().units(), scores[0] - scores[1]);
            prop_assert_eq!(answer.sides(), Some(&sides[..]));
        }
    }

    #[test]
    fn only_the_line_is_quadratic() {
        let values: Vec<i64> = (0..1000).map(|at| at * at % 101).collect();
        let solve =
            |options| crate::row(Row::from_integers(&values), &options, &Budget::default().max_steps(5000));
        assert_eq!(solve(options()).unwrap_err().kind(), ErrorKind::Limit);
        assert!(solve(options().line(false)).is_ok());
    }
}

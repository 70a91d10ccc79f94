//! The mirror strategy, for heaps whose Grundy values are out of reach. Where independent heaps stand in equal pairs,
//! each move can be repeated in the other heap of its pair, so the player to move runs out of moves first.

use std::ops::ControlFlow;

use super::limit::is_inside;
use super::reach::Reach;
use super::sequence::Theory;
use crate::base::budget::Lease;
use crate::base::error::{ErrorKind, Result};
use crate::heaps::engine::action::Action;
use crate::heaps::engine::choices::{Choice, Choices, OTHERS_KEPT};
use crate::heaps::engine::position::{Position, big_heaps};
use crate::heaps::game::{Length, Outcome, State, Verdict};
use crate::heaps::rules::{Feature, Move};

const MOST_PROBES: u64 = 200_000;
/// The most stones that are taken from a lone heap in the hope of leaving two equal parts.
const LARGEST_TAKE: i64 = 64;

/// Why symmetry decides a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mirror {
    Paired,
    OneMovePairs,
}

impl Mirror {
    /// For the player to move.
    pub fn outcome(self) -> Outcome {
        if self == Self::Paired { Outcome::Loss } else { Outcome::Win }
    }
}

impl Theory {
    /// With the first moves from paired heaps, or else the moves found that pair them. No other move is judged.
    pub fn mirror(&self, heaps: &[i64]) -> Result<Option<(Mirror, Choices)>> {
        let applies = self.theorem.reach == Reach::EverySize
            && !self.game.features.has(Feature::Misere)
            && self.limit.iter().all(|limit| is_inside(limit, &big_heaps(heaps)));
        match applies.then(|| self.mirror_moves(heaps)).transpose() {
            Err(error) if error.kind() == ErrorKind::Limit => Ok(None),
            found => Ok(found?.flatten()),
        }
    }

    fn mirror_moves(&self, heaps: &[i64]) -> Result<Option<(Mirror, Choices)>> {
        let (game, meter, odd) = (&self.game, self.meter.capped(MOST_PROBES), unpaired(heaps));
        let choice = |made: &Move, outcome| Choice {
            action: Action::of(game, heaps, made),
            leaves: Position::of(game, made.next),
            verdict: Verdict::decided(outcome, Length::Unknown),
        };
        let mut choices = Choices { left_out: 1, too_many_win: !odd.is_empty(), ..Choices::default() };
        if odd.is_empty() {
            let mut count = 0;
            game.moves(heaps, &meter, |made| {
                choices.add_other(|| choice(made, Outcome::Win));
                count += 1;
                if count < OTHERS_KEPT { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })?;
            return Ok((count > 0).then_some((Mirror::Paired, choices)));
        }
        let mut pairing = Vec::new();
        for left in paired_positions(heaps, &odd, game.rules.splits()) {
            let mut found = None;
            game.moves_to(heaps, &left, &meter, &mut |made| found = Some(choice(made, Outcome::Loss)))?;
            pairing.extend(found);
        }
        let (is_found, mut lease) = (!pairing.is_empty(), Lease::new(&self.meter));
        pairing.into_iter().try_for_each(|choice| choices.add_winning(choice, &mut lease))?;
        choices.winning.sort();
        Ok(is_found.then_some((Mirror::OneMovePairs, choices)))
    }
}

/// The sizes that an odd number of heaps have, ascending. An empty heap has no move, and needs no pair.
fn unpaired(heaps: &[i64]) -> Vec<i64> {
    let mut sorted: Vec<_> = heaps.iter().copied().filter(|&heap| heap > 0).collect();
    sorted.sort_unstable();
    sorted.chunk_by(PartialEq::eq).filter(|equal| equal.len() % 2 == 1).map(|equal| equal[0]).collect()
}

/// What the largest unpaired heap might become so that all are paired: the other unpaired heaps, or two equal parts.
fn paired_positions(heaps: &[i64], odd: &[i64], splits: bool) -> Vec<State> {
    let Some((&largest, rest)) = odd.split_last() else { return Vec::new() };
    let at = heaps.iter().position(|&heap| heap == largest).expect("an unpaired size is a heap's");
    let mut options = vec![if rest.is_empty() && !splits { vec![0] } else { rest.to_vec() }];
    if rest.is_empty() && splits {
        options.extend((((largest - LARGEST_TAKE) / 2).max(1)..=largest / 2).map(|half| vec![half; 2]));
    }
    let replaced = |parts: Vec<i64>| {
        let mut left = State::from_vec([&heaps[..at], &parts, &heaps[at + 1..]].concat());
        if splits {
            left.sort_unstable();
        }
        left
    };
    options.into_iter().filter(|parts| parts.len() <= 1 + usize::from(splits)).map(replaced).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::heaps::engine::choose::Engine;
    use crate::heaps::testing::{meter, rules, solve};

    #[test]
    fn the_mirror_agrees_with_the_search() {
        for moves in [
            "octal: 0.07",
            "octal: 0.6",
            "take: k*k for k in 1..x",
            "move: split(k, x-k) for k in 1..(x-1)//2",
        ] {
            let mut engine = Engine::new(rules(&format!("heaps: 1, 1, 1\n{moves}")).bind(&[]), &meter());
            let (theory, mut decided) = (engine.theory.take().unwrap(), 0);
            for n in 0..216 {
                let state = engine.game.start_at(&[n / 36, n / 6 % 6, n % 6], &[]).unwrap();
                if let Some((mirror, _)) = theory.mirror(&state).unwrap() {
                    assert_eq!(
                        Some(mirror.outcome()),
                        engine.verdict(&state).unwrap().outcome(),
                        "{moves}: {state:?}"
                    );
                    decided += 1;
                }
            }
            assert!(decided > 10, "{moves}");
        }
    }

    #[test]
    fn symmetry_answers_in_place_of_a_limit() {
        let solved = |text: &str| solve(&rules(text), "", &meter().capped(300_000).into());
        let split = solved("heaps: 10**12 + 1\noctal: 0.007").unwrap();
        assert_eq!((split.mirror, split.is_complete()), (Some(Mirror::OneMovePairs), false));
        assert_eq!(split.winning_heaps(), [&big_heaps(&[499_999_999_999; 2])[..]]);
        let unequal_parts = "heaps: 10**12, 10**12\nmove: split(k, x-k) for k in 1..(x-1)//2";
        assert_eq!(solved(unequal_parts).unwrap().outcome, Outcome::Loss);
        for text in [&format!("{unequal_parts}\nwinner: other"), "heaps: 10**12\noctal: 0.007"] {
            assert_eq!(solved(text).unwrap_err().kind(), ErrorKind::Limit, "{text}");
        }
    }
}

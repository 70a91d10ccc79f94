//! Minimax straight from the definitions, one ply at a time over every position.

use std::collections::{BTreeSet, HashMap};

use super::random_game::{Clause, RandomGame, Shape};
use crate::heaps::game::{Outcome, Player};

#[derive(Clone, PartialEq, Eq, Hash)]
struct Spot {
    heaps: Vec<i64>,
    to_move: Player,
    prev: i64,
    flag: bool,
    /// Each player's last item and `for` value.
    last: [Option<(usize, i64)>; 2],
    used: BTreeSet<(usize, Player)>,
}

pub(crate) struct Naive {
    spots: Vec<Spot>,
    moves: Vec<Vec<usize>>,
    stops: Vec<Option<Outcome>>,
    results: Vec<Option<(Outcome, u64)>>,
}

fn moves(game: &RandomGame, spot: &Spot) -> Vec<Spot> {
    let (mover, sum) = (spot.to_move, spot.heaps.iter().sum::<i64>());
    let reads_prev = game.items.iter().any(|(shape, _)| *shape == Shape::TakeUpToPrev);
    let mut found = Vec::new();
    for (item, &(shape, clause)) in game.items.iter().enumerate().filter(|_| !game.has_ended(&spot.heaps)) {
        let is_open = match clause {
            Clause::IfEvenSum => sum % 2 == 0,
            Clause::By(player) => player == mover,
            Clause::Once => spot.used.iter().all(|(used, _)| *used != item),
            Clause::OnceEach => !spot.used.contains(&(item, mover)),
            Clause::None | Clause::Toggle => true,
        };
        let barred = game
            .no_repeat
            .and_then(|whose| spot.last[if whose == "own" { mover } else { mover.other() } as usize]);
        for (value, heaps) in shape.results(&spot.heaps, spot.prev) {
            let (least, most) = game.limit.unwrap_or((0, i64::MAX));
            let fits = heaps.iter().all(|heap| (least..=most).contains(heap))
                && (heaps != spot.heaps || shape == Shape::Pass);
            if is_open && fits && barred != Some((item, value)) {
                let mut next = Spot {
                    to_move: mover.other(),
                    prev: if reads_prev { (heaps.iter().sum::<i64>() - sum).abs() } else { 0 },
                    heaps: game.arranged(heaps),
                    ..spot.clone()
                };
                next.flag ^= clause == Clause::Toggle;
                next.last[mover as usize] = game.no_repeat.map(|_| (item, value));
                next.used.extend(matches!(clause, Clause::Once | Clause::OnceEach).then_some((item, mover)));
                found.push(next);
            }
        }
    }
    found
}

/// Each position's outcome for the player to move, with the plies; `None` is a draw.
pub(crate) fn minimax(moves: &[Vec<usize>], stops: &[Option<Outcome>]) -> Vec<Option<(Outcome, u64)>> {
    let mut results = vec![None; moves.len()];
    for plies in 0.. {
        let leaves = |outcome| {
            let results = &results;
            move |&next: &usize| matches!(results[next], Some((found, _)) if found == outcome)
        };
        let decide = |spot: usize| match stops[spot] {
            Some(outcome) => (outcome != Outcome::Draw).then_some(outcome),
            None if moves[spot].iter().any(leaves(Outcome::Loss)) => Some(Outcome::Win),
            None => moves[spot].iter().all(leaves(Outcome::Win)).then_some(Outcome::Loss),
        };
        let deeper = Vec::from_iter(
            (0..moves.len()).map(|spot| results[spot].or_else(|| Some((decide(spot)?, plies)))),
        );
        if std::mem::replace(&mut results, deeper) == results {
            break;
        }
    }
    results
}

impl Naive {
    pub fn new(game: &RandomGame, heaps: &[i64]) -> Self {
        let start = Spot {
            heaps: game.arranged(heaps.to_vec()),
            to_move: Player::First,
            prev: 0,
            flag: false,
            last: [None; 2],
            used: BTreeSet::new(),
        };
        let mut numbers = HashMap::from([(start.clone(), 0)]);
        let mut naive =
            Self { spots: vec![start], moves: Vec::new(), stops: Vec::new(), results: Vec::new() };
        while let Some(spot) = naive.spots.get(naive.moves.len()).cloned() {
            let mut number = |next: Spot| {
                *numbers.entry(next.clone()).or_insert_with(|| {
                    naive.spots.push(next);
                    naive.spots.len() - 1
                })
            };
            let next: Vec<_> = moves(game, &spot).into_iter().map(&mut number).collect();
            naive
                .stops
                .push(next.is_empty().then(|| game.outcome_at_stop(&spot.heaps, spot.flag, spot.to_move)));
            naive.moves.push(next);
        }
        naive.results = minimax(&naive.moves, &naive.stops);
        naive
    }

    fn leaves(&self, next: usize, outcome: Outcome) -> bool {
        self.results[next].is_some_and(|(found, _)| found == outcome)
    }

    pub fn outcome(&self) -> Outcome {
        self.results[0].map_or(Outcome::Draw, |(outcome, _)| outcome)
    }

    pub fn plies(&self) -> Option<u64> {
        self.results[0].map(|(_, plies)| plies)
    }

    pub fn is_forced(&self, outcome: Outcome, plies: u64) -> bool {
        self.results[0].is_some_and(|(found, length)| found == outcome && length <= plies)
    }

    pub fn winning_moves(&self) -> Vec<Vec<i64>> {
        let winning = self.moves[0].iter().filter(|&&next| self.leaves(next, Outcome::Loss));
        Vec::from_iter(winning.map(|&next| self.spots[next].heaps.clone()).collect::<BTreeSet<_>>())
    }

    /// The strategy tree's lines of play from the start, of up to `most_depth` moves.
    pub fn tree(&self, most_depth: usize) -> BTreeSet<Vec<Vec<i64>>> {
        let mut lines = BTreeSet::new();
        let mut waiting = vec![vec![0]];
        while let Some(line) = waiting.pop() {
            lines.insert(line.iter().map(|&spot| self.spots[spot].heaps.clone()).collect());
            let spot = line[line.len() - 1];
            let moves = self.moves[spot].iter().copied();
            let next: Vec<_> = match self.results[spot].filter(|_| line.len() <= most_depth) {
                Some((Outcome::Win, _)) => {
                    Vec::from_iter(moves.filter(|&next| self.leaves(next, Outcome::Loss)).min_by_key(
                        |&next| (self.results[next].map(|(_, plies)| plies), &self.spots[next].heaps),
                    ))
                }
                Some(_) => moves.collect(),
                None => Vec::new(),
            };
            waiting.extend(next.into_iter().map(|next| [&line[..], &[next]].concat()));
        }
        lines
    }

    /// Whether some play of exactly `plies` ends in `winner`'s win.
    pub fn can_end(&self, winner: Player, plies: u64) -> bool {
        let step = |reached: BTreeSet<usize>, _| {
            reached.iter().flat_map(|&spot| self.moves[spot].iter().copied()).collect()
        };
        let wins = |&spot: &usize| {
            self.stops[spot].and_then(|outcome| outcome.winner(self.spots[spot].to_move)) == Some(winner)
        };
        (0..plies).fold(BTreeSet::from([0]), step).iter().any(wins)
    }
}

//! The outcomes of a box of small positions. It follows only the moves that the automata know: if a proof is to succeed,
//! those decide.

use crate::arena::{Arena, Relation};
use crate::automaton::{Automaton, Track};
use crate::effort::{Effort, Result, Stop};
use crate::members::coordinate_track;
use crate::term::{Op, Term};
use crate::termination::Rank;

/// A coordinate that can be larger counts as unbounded.
const LARGEST_BOUND: u64 = 255;
const MOST_DIGITS: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Outside,
    /// `end` holds, and the player to move has or has not lost.
    Finished(bool),
    Loss,
    Win,
    /// It depends on positions beyond the box.
    Unknown,
}

pub(crate) struct Table {
    /// The binary digits of each coordinate. In a cell's index, the first coordinate's are the lowest.
    pub digits: Vec<u32>,
    pub cells: Vec<Cell>,
}

/// The greatest value that each coordinate has in play, where that is small.
pub(crate) fn bounds(arena: &Arena, effort: &Effort) -> Result<Vec<Option<u64>>> {
    let bound = |coordinate| {
        let values = arena.playable.clone().exists(|track| track != coordinate_track(coordinate), effort)?;
        Ok(values.renamed(|_| 0).greatest(effort)?.filter(|&bound| bound <= LARGEST_BOUND))
    };
    (0..arena.game.coordinates).map(bound).collect()
}

/// The digits of each table to try, the smallest first.
pub(crate) fn sizes(bounds: &[Option<u64>]) -> Vec<Vec<u32>> {
    let free: &[u32] = match bounds.iter().filter(|bound| bound.is_none()).count() {
        0 => &[0],
        1 => &[6, 8, 10, 12],
        2 => &[4, 5, 6, 7],
        3 => &[3, 4, 5],
        _ => &[2, 3, 4],
    };
    let size = |&free: &u32| {
        bounds.iter().map(|bound| bound.map_or(free, |bound| u64::BITS - bound.leading_zeros())).collect()
    };
    free.iter().map(size).filter(|digits: &Vec<u32>| digits.iter().sum::<u32>() <= MOST_DIGITS).collect()
}

/// The same number of cells, drawn out along one of two coordinates.
pub(crate) fn leaning(digits: &[u32], lean: Option<usize>) -> Vec<u32> {
    let shifted = |(at, digits): (usize, &u32)| {
        lean.map_or(*digits, |long| if at == long { digits + 2 } else { digits - 2 })
    };
    digits.iter().enumerate().map(shifted).collect()
}

impl Table {
    pub fn agrees_with(&self, loses: impl Fn(&[i64]) -> bool) -> bool {
        let mut known =
            self.cells.iter().enumerate().filter(|(_, cell)| matches!(cell, Cell::Loss | Cell::Win));
        known.all(|(index, &cell)| loses(&self.position(index)) == (cell == Cell::Loss))
    }

    /// The one of two coordinates along which the losing positions run, apart from those at the very edges.
    pub fn lean(&self) -> Option<usize> {
        let losing = (0..self.cells.len()).filter(|&index| self.cells[index] == Cell::Loss);
        let inner: Vec<_> = losing
            .map(|index| self.position(index))
            .filter(|position| position.iter().all(|&value| value > 1))
            .collect();
        let reach = |at: usize| inner.iter().map(|position| position[at]).max().unwrap_or(0);
        (0..2).find(|&long| self.digits.len() == 2 && reach(long) > 3 * reach(1 - long))
    }

    /// Goes through the positions in the order of their ranks. Each losing one marks those that lead to it.
    pub fn new(arena: &Arena, ranks: &[Rank], digits: Vec<u32>, effort: &Effort) -> Result<Self> {
        let count = 1 << digits.iter().sum::<u32>();
        effort.fit(4 * count)?;
        effort.spend(count * (20 + 10 * ranks.len()))?;
        let mut table = Self { digits, cells: Vec::new() };
        let inside = (0..).zip(&table.digits).map(|(var, digits)| Term::Var(var).with(Op::Lt, 1 << digits));
        let beyond = arena.playable.without(&arena.set(&Term::join(Op::And, inside), effort)?, effort)?;
        let lost = arena.lost_at_end(effort)?;
        let into = |set| arena.leading_into(set, &arena.moves, effort);
        let (finishing, leaving, moving) = (into(&lost)?, into(&beyond)?, into(&arena.domain)?);
        let mut order = Vec::new();
        for index in 0..count {
            let position = table.position(index);
            let is_in = |set: &Automaton| set.holds_at(&position);
            table.cells.push(match () {
                () if !is_in(&arena.domain) => Cell::Outside,
                () if !is_in(&arena.playable) => Cell::Finished(is_in(&lost)),
                () if is_in(&finishing) || !is_in(&moving) && is_in(&arena.stop_wins) => Cell::Win,
                () if is_in(&leaving) => Cell::Unknown,
                () => Cell::Loss,
            });
            let height =
                |rank: &Rank| rank.term.value(&position).map(|value| if rank.grows { -value } else { value });
            order.push((ranks.iter().map(height).collect::<Vec<_>>(), index));
        }
        if 2 * table.cells.iter().filter(|&&cell| cell == Cell::Unknown).count() > count
            && ranks.iter().any(|rank| rank.grows)
        {
            return Err(Stop::TooLarge);
        }
        order.sort_unstable();
        let mut markers: Vec<_> = arena.moves.iter().map(|relation| Marker::new(relation, &table)).collect();
        for (_, index) in order {
            let mark = match table.cells[index] {
                Cell::Loss => Cell::Win,
                Cell::Unknown => Cell::Unknown,
                _ => continue,
            };
            let position = table.position(index);
            for marker in &mut markers {
                effort.spend(4 + marker.mark(&position, index, mark, &mut table.cells) / 3)?;
            }
        }
        Ok(table)
    }

    /// What one more of the coordinate adds to an index.
    pub fn stride(&self, coordinate: usize) -> usize {
        1 << self.digits[..coordinate].iter().sum::<u32>()
    }

    pub fn position(&self, index: usize) -> Vec<i64> {
        (0..self.digits.len()).map(|at| (index / self.stride(at) % (1 << self.digits[at])) as i64).collect()
    }

    /// `None` beyond the box.
    pub fn cell(&self, position: &[i64]) -> Option<Cell> {
        let part = |at: usize| {
            (0..1 << self.digits[at]).contains(&position[at]).then(|| position[at] as usize * self.stride(at))
        };
        Some(self.cells[(0..position.len()).map(part).sum::<Option<usize>>()?])
    }
}

/// Finds the positions in the box from which one kind of move leads to a given one, a digit at a time.
struct Marker<'a> {
    relation: &'a Relation,
    dead: u32,
    /// For each place, the digits that the changed coordinates may have had: as a letter, and as part of an index.
    choices: Vec<Vec<(usize, usize)>>,
    /// The bits of an index that the move keeps.
    kept: usize,
    paths: [Vec<(u32, usize)>; 2],
}

impl<'a> Marker<'a> {
    fn new(relation: &'a Relation, table: &Table) -> Self {
        let places = table.digits.iter().copied().max().unwrap_or(0);
        let choices_at = |place: u32| {
            let present = relation.changed.iter().filter(|&&at| place < table.digits[at]);
            present.fold(vec![(0, 0)], |choices: Vec<(usize, usize)>, &at| {
                let (bit, part) = (bit_of(relation, coordinate_track(at)), table.stride(at) << place);
                choices
                    .into_iter()
                    .flat_map(|(letter, index)| [(letter, index), (letter | bit, index | part)])
                    .collect()
            })
        };
        let changed = relation.changed.iter().map(|&at| ((1 << table.digits[at]) - 1) * table.stride(at));
        Self {
            relation,
            dead: relation.pairs.dead_state(),
            choices: (0..places).map(choices_at).collect(),
            kept: !changed.sum::<usize>(),
            paths: Default::default(),
        }
    }

    /// Gives the steps that it took.
    fn mark(&mut self, target: &[i64], index: usize, mark: Cell, cells: &mut [Cell]) -> usize {
        let ([paths, longer], pairs, mut steps) = (&mut self.paths, &self.relation.pairs, 0);
        paths.clear();
        paths.push((0, index & self.kept));
        for (place, choices) in self.choices.iter().enumerate() {
            let track = |at: usize| coordinate_track(at) + Track::from(self.relation.changed.contains(&at));
            let ones = (0..target.len()).filter(|&at| target[at] >> place & 1 == 1);
            let given: usize = ones.map(|at| bit_of(self.relation, track(at))).sum();
            steps += 4 + paths.len() * choices.len();
            longer.clear();
            for &(state, index) in &*paths {
                let next =
                    choices.iter().map(|&(letter, part)| (pairs.step(state, given | letter), index | part));
                longer.extend(next.filter(|next| next.0 != self.dead));
            }
            std::mem::swap(paths, longer);
        }
        for &(state, index) in &*paths {
            if pairs.accepts[state as usize] && matches!(cells[index], Cell::Loss | Cell::Unknown) {
                cells[index] = mark;
            }
        }
        steps
    }
}

fn bit_of(relation: &Relation, track: Track) -> usize {
    relation.pairs.tracks.binary_search(&track).map_or(0, |place| 1 << place)
}

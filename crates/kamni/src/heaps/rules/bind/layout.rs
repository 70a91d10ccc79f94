//! Which word of a state holds what. A part that the rules never read takes no room:
//!
//! ```text
//! [turn] [prev] [counters…] [last move] [the move before it] [items used up…] heaps…
//! ```
//!
//! A remembered move is its item's number from 1, then its `for` values. Used-up items are bit masks:
//! one for `once`, then two for `once each`, the mover's first, which swap at every move.

use std::ops::Range;

use crate::heaps::game::Player;
use crate::heaps::rules::expr::Var;
use crate::heaps::rules::features::Features;
use crate::heaps::rules::model::{NoRepeat, Once, Rules};

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub turn: Option<usize>,
    pub prev: Option<usize>,
    pub memory: Range<usize>,
    /// The opponent's last move, then (for `no-repeat: own`) the mover's.
    pub last_moves: Range<usize>,
    pub move_width: usize,
    used_in_game: Range<usize>,
    used_by_each: Range<usize>,
    /// For each item, the word and the bit that mark it as used up for the mover.
    used_bits: Vec<Option<(usize, i64)>>,
    pub heaps: usize,
}

/// An item, and the values of its `for` names.
pub(crate) type PastMove = (usize, Vec<i64>);

/// What a position holds besides its heaps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Context {
    pub turn: Option<Player>,
    pub prev: Option<i64>,
    pub memory: Vec<i64>,
    /// The move that the mover may not repeat now, then the one barred to the opponent next.
    pub barred: [Option<PastMove>; 2],
    /// The items that the mover has used up, then the opponent.
    pub used_up: [Vec<usize>; 2],
}

impl Layout {
    pub fn new(rules: &Rules, features: &Features) -> Self {
        let mut width = 0;
        let mut take = |words: usize| {
            width += words;
            width - words..width
        };
        let turn = features.are_partisan().then(|| take(1).start);
        let prev = rules.reads(Var::Prev).then(|| take(1).start);
        let memory = take(rules.memory.len());
        let move_width = 1 + rules.moves.iter().map(|item| item.loops.len()).max().unwrap_or(0);
        let last_moves =
            take(move_width * rules.no_repeat.map_or(0, |whose| if whose == NoRepeat::Own { 2 } else { 1 }));
        let mask_words =
            |once| rules.moves.iter().filter(|item| item.once == Some(once)).count().div_ceil(64);
        let (used_in_game, used_by_each) =
            (take(mask_words(Once::InGame)), take(2 * mask_words(Once::ByEach)));
        let mut next_bits = [used_in_game.start * 64, used_by_each.start * 64];
        let mut next_bit = |once: Once| {
            let bit = next_bits[once as usize];
            next_bits[once as usize] += 1;
            (bit / 64, 1 << (bit % 64))
        };
        let used_bits = rules.moves.iter().map(|item| item.once.map(&mut next_bit)).collect();
        Self {
            turn,
            prev,
            memory,
            last_moves,
            move_width,
            used_in_game,
            used_by_each,
            used_bits,
            heaps: width,
        }
    }

    /// The `memory` counters and then `prev`, each with its word.
    pub fn counters(&self) -> impl Iterator<Item = (Var, usize)> {
        (0..).map(Var::Memory).zip(self.memory.clone()).chain(self.prev.map(|word| (Var::Prev, word)))
    }

    #[inline]
    pub fn is_used_up(&self, state: &[i64], item: usize) -> bool {
        self.used_bits[item].is_some_and(|(word, bit)| state[word] & bit != 0)
    }

    #[inline]
    pub fn is_repeat(&self, state: &[i64], item: usize, values: &[i64]) -> bool {
        if self.last_moves.is_empty() {
            return false;
        }
        let barred = &state[self.last_moves.end - self.move_width..];
        barred[0] == item as i64 + 1 && barred[1..=values.len()] == *values
    }

    /// Records a move in `next`, a copy of the state before it, and hands over the turn.
    pub fn record(&self, next: &mut [i64], item: usize, values: &[i64]) {
        if let Some(turn) = self.turn {
            next[turn] ^= 1;
        }
        if !self.last_moves.is_empty() {
            let moves = &mut next[self.last_moves.clone()];
            moves.rotate_right(self.move_width);
            moves[..self.move_width].fill(0);
            moves[0] = item as i64 + 1;
            moves[1..=values.len()].copy_from_slice(values);
        }
        if let Some((word, bit)) = self.used_bits[item] {
            next[word] |= bit;
        }
        if !self.used_by_each.is_empty() {
            next[self.used_by_each.clone()].rotate_left(self.used_by_each.len() / 2);
        }
    }

    pub fn context(&self, state: &[i64], rules: &Rules) -> Context {
        let mut remembered = state[self.last_moves.clone()].rchunks(self.move_width).map(|words| {
            let item = usize::try_from(words[0] - 1).ok()?;
            Some((item, words[1..=rules.moves[item].loops.len()].to_vec()))
        });
        let used_up = |is_opponent: bool| {
            let is_used = |item: &usize| {
                self.used_bits[*item].is_some_and(|(word, bit)| {
                    let in_second_half = is_opponent && !self.used_in_game.contains(&word);
                    state[word + if in_second_half { self.used_by_each.len() / 2 } else { 0 }] & bit != 0
                })
            };
            (0..self.used_bits.len()).filter(is_used).collect()
        };
        Context {
            turn: self.turn.map(|turn| Player::after(state[turn] as usize)),
            prev: self.prev.map(|prev| state[prev]),
            memory: state[self.memory.clone()].to_vec(),
            barred: [remembered.next().flatten(), remembered.next().flatten()],
            used_up: [used_up(false), used_up(true)],
        }
    }
}

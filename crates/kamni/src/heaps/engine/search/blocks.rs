//! A search to a fixed depth from many positions at once. [`Bounded`](super::Bounded) is the plain twin.

use foldhash::HashMap;

use super::Query;
use crate::heaps::rules::{Block, HeapGame, Interval};

/// The search recurses this deep.
const MOST_PLIES: u64 = 200;
/// Some tens of milliseconds.
const MOST_BLOCKS: u64 = 30_000;

pub(crate) struct BlockSearch<'a> {
    game: &'a HeapGame,
    unknowns: &'a [Interval],
    answers: HashMap<(Block, Query), Option<bool>>,
    /// The blocks that moves have led to, which measures the work.
    pub met: u64,
    most: u64,
    /// Play may meet a fault of the rules, which only the plain search can report.
    pub may_fail: bool,
}

impl<'a> BlockSearch<'a> {
    /// For a game whose unknowns are not bound. It gives up once it has met `most` blocks.
    pub fn new(game: &'a HeapGame, unknowns: &'a [Interval], most: u64) -> Self {
        Self {
            game,
            unknowns,
            answers: HashMap::default(),
            met: 0,
            most: most.min(MOST_BLOCKS),
            may_fail: false,
        }
    }

    /// The answer, if it is surely the same at every position of the block.
    pub fn answer(&mut self, block: &Block, query: Query) -> Option<bool> {
        if query.plies > MOST_PLIES || self.met >= self.most || self.may_fail {
            return None;
        }
        let key = (block.clone(), query);
        if let Some(&known) = self.answers.get(&key) {
            return known;
        }
        let answer = self.search(block, query);
        self.answers.insert(key, answer);
        answer
    }

    fn search(&mut self, block: &Block, query: Query) -> Option<bool> {
        let Some(prospects) = self.game.prospects(block, self.unknowns) else {
            self.may_fail = true;
            return None;
        };
        self.met += 1 + prospects.moves.len() as u64;
        let mut answers: Vec<_> = prospects.stops.iter().map(|&stop| Some(query.is_met_by(stop))).collect();
        if query.plies == 0 {
            answers.extend(prospects.moves.first().map(|_| Some(false)));
        } else {
            let (decisive, stops) = (Some(query.decisive()), answers.len());
            for (next, is_sure) in &prospects.moves {
                let answer = self.answer(next, query.after_a_move());
                answers.push(answer);
                if *is_sure && answer == decisive {
                    answers.drain(stops..answers.len() - 1);
                    break;
                }
            }
        }
        answers.into_iter().reduce(|one, other| one.filter(|_| one == other)).flatten()
    }
}

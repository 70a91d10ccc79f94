//! Depth-first search to a fixed depth. It needs no end to the positions.

use std::ops::ControlFlow;
use std::rc::Rc;

use super::{Mode, Query, Solver, StateSet};
use crate::base::budget::{Lease, Meter};
use crate::base::error::Result;
use crate::heaps::game::{Expansion, Game, Outcome, State};

/// A position whose moves are being tried.
struct Frame {
    query: Query,
    /// Its place among the answers.
    id: u32,
    /// Its untried moves are the waiting states from this one on.
    first_waiting: usize,
    has_doubt: bool,
}

pub(crate) struct Bounded {
    meter: Rc<Meter>,
    lease: Lease,
    asked: StateSet,
    answers: Vec<Option<bool>>,
    frames: Vec<Frame>,
    /// A stack of states: their words, and where each starts.
    waiting_words: Vec<i64>,
    waiting: Vec<usize>,
}

impl Bounded {
    pub fn new(meter: &Rc<Meter>) -> Self {
        Self {
            meter: Rc::clone(meter),
            lease: Lease::new(meter),
            asked: StateSet::default(),
            answers: Vec::new(),
            frames: Vec::new(),
            waiting_words: Vec::new(),
            waiting: Vec::new(),
        }
    }

    /// Whether some play, blunders allowed, ends in `outcome` within `plies`; if `is_late`, in the last two of them.
    pub fn is_possible(
        &mut self,
        game: &impl Game,
        state: &[i64],
        outcome: Outcome,
        plies: u64,
        is_late: bool,
    ) -> Result<Option<bool>> {
        self.answer(
            game,
            state,
            Query { outcome, plies, mode: if is_late { Mode::PossibleLate } else { Mode::Possible } },
        )
    }

    fn answer(&mut self, game: &impl Game, state: &[i64], query: Query) -> Result<Option<bool>> {
        // Old answers only save time, so they give way before they crowd out new work.
        if self.bytes() > self.meter.max_memory() / 8 {
            *self = Self::new(&self.meter);
        }
        let answer = self.search(game, state, Query { plies: query.plies.min(1 << 56), ..query });
        if answer.is_err() {
            *self = Self::new(&self.meter);
        }
        answer
    }

    fn search(&mut self, game: &impl Game, state: &[i64], query: Query) -> Result<Option<bool>> {
        let mut latest = self.enter(game, state, query)?;
        while let Some(frame) = self.frames.last_mut() {
            let decisive = frame.query.decisive();
            let is_settled = latest == Some(Some(decisive));
            frame.has_doubt |= latest == Some(None);
            if is_settled || self.waiting.len() == frame.first_waiting {
                let answer =
                    if is_settled { Some(decisive) } else { (!frame.has_doubt).then_some(!decisive) };
                self.answers[frame.id as usize] = answer;
                let first = frame.first_waiting;
                self.drop_waiting(first);
                self.frames.pop();
                latest = Some(answer);
            } else {
                let (query, last) = (frame.query.after_a_move(), self.waiting.len() - 1);
                let next = State::from_slice(&self.waiting_words[self.waiting[last]..]);
                self.drop_waiting(last);
                latest = self.enter(game, &next, query)?;
            }
        }
        Ok(latest.flatten())
    }

    fn drop_waiting(&mut self, first: usize) {
        if let Some(&start) = self.waiting.get(first) {
            self.waiting_words.truncate(start);
            self.waiting.truncate(first);
        }
    }

    /// The answer, if it needs no search. Otherwise opens a frame.
    fn enter(&mut self, game: &impl Game, state: &[i64], query: Query) -> Result<Option<Option<bool>>> {
        self.meter.spend(1)?;
        let key = query.key(state);
        if let Some(id) = (query.plies > 0).then(|| self.asked.find(&key)).flatten() {
            return Ok(Some(self.answers[id as usize]));
        }
        let (first_waiting, most_words) = (self.waiting.len(), self.lease.room() / 8);
        let (words, starts) = (&mut self.waiting_words, &mut self.waiting);
        let expansion = game.expand(state, &self.meter, |next| {
            if query.plies == 0 || (words.len() + starts.len()) as u64 > most_words {
                return ControlFlow::Break(());
            }
            starts.push(words.len());
            words.extend_from_slice(next);
            ControlFlow::Continue(())
        })?;
        Ok(match expansion {
            Expansion::Over(outcome) => Some(Some(query.is_met_by(outcome))),
            Expansion::Unknown => Some(None),
            _ if query.plies == 0 => Some(Some(false)),
            _ => {
                // Plies fall along a line of play, so an open frame's answer is never looked up.
                let id = self.asked.insert(&key);
                self.answers.push(None);
                self.frames.push(Frame {
                    query,
                    id,
                    first_waiting,
                    has_doubt: expansion == Expansion::Overflowing,
                });
                self.lease.resize(self.bytes())?;
                None
            }
        })
    }

    fn bytes(&self) -> u64 {
        let stacks =
            size_of::<Frame>() * self.frames.len() + 8 * (self.waiting_words.len() + self.waiting.len());
        self.asked.bytes() + (stacks + self.answers.len()) as u64
    }
}

impl<G: Game> Solver<G> for Bounded {
    fn is_forced(&mut self, game: &G, state: &[i64], outcome: Outcome, plies: u64) -> Result<Option<bool>> {
        self.answer(game, state, Query { outcome, plies, mode: Mode::Forced })
    }
}

//! A game in progress between the user and the perfect player.

mod refusal;
mod typed;

use std::ops::ControlFlow;
use std::rc::Rc;

use self::typed::Typed;
use crate::base::budget::Meter;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::heaps::engine::choose::sole_engine;
use crate::heaps::engine::choose::{Engine, unsettled};
use crate::heaps::engine::legal_move::{BestMove, LegalMove, weigh_moves};
use crate::heaps::engine::position::Position;
use crate::heaps::game::{Expansion, Outcome, Player, State, Verdict};
use crate::heaps::rules::Rules;

const LEGAL_MOVES_SHOWN: usize = 12;

/// A position that the game has passed through.
pub(crate) struct Stage {
    /// The move that led here. The start has none.
    pub reached_by: Option<LegalMove>,
    pub position: Position,
    pub verdict: Verdict,
    /// `None` once play has stopped.
    pub best: Option<LegalMove>,
    state: State,
}

impl Stage {
    fn new(engine: &mut Engine, state: State, reached_by: Option<LegalMove>) -> Result<Self> {
        let mut best = BestMove::default();
        let (verdict, expansion) =
            weigh_moves(engine, &state, |game, made, left| best.consider(game, &state, made, left))?;
        let (position, best) = (Position::of(&engine.game, &state), best.into_move());
        let is_stuck = best.is_none() && !matches!(expansion, Expansion::Over(_));
        if is_stuck || (reached_by.is_none() && verdict == Verdict::Unsettled) {
            return Err(unsettled(Position::text(&position.heaps)));
        }
        Ok(Self { reached_by, position, verdict, best, state })
    }
}

pub(crate) struct Play {
    pub rules: Rules,
    pub user: Player,
    /// From the start to the present, so never empty.
    pub stages: Vec<Stage>,
    pub notes: Vec<Message>,
    engine: Engine,
}

impl Play {
    pub fn new(rules: &Rules, user: Player, meter: &Rc<Meter>) -> Result<Self> {
        let mut engine = sole_engine(rules, meter)?;
        let start = engine.start(&[])?;
        let stages = vec![Stage::new(&mut engine, start, None)?];
        let notes = rules.warnings.iter().cloned().chain(engine.notes()).collect();
        Ok(Self { rules: rules.clone(), user, stages, notes, engine })
    }

    pub fn plies(&self) -> usize {
        self.stages.len() - 1
    }

    pub fn now(&self) -> &Stage {
        &self.stages[self.plies()]
    }

    pub fn to_move(&self) -> Player {
        Player::after(self.plies())
    }

    pub fn is_over(&self) -> bool {
        self.now().best.is_none()
    }

    /// How best play would end for the user after `plies` moves of this game, if that is known.
    pub fn prospect(&self, plies: usize) -> Option<Outcome> {
        Some(match self.stages[plies].verdict.outcome()?.winner(Player::after(plies)) {
            None => Outcome::Draw,
            Some(winner) if winner == self.user => Outcome::Win,
            Some(_) => Outcome::Loss,
        })
    }

    /// The moves, counted from 1, that changed the result of best play.
    pub fn turning_points(&self) -> Vec<usize> {
        let turns = |&ply: &usize| {
            self.prospect(ply - 1).zip(self.prospect(ply)).is_some_and(|(before, after)| before != after)
        };
        (1..=self.plies()).filter(turns).collect()
    }

    /// The first `most` legal moves, in the order of the rules, each state once.
    pub fn moves(&self, most: usize) -> Result<Vec<LegalMove>> {
        let (game, state) = (&self.engine.game, &self.now().state);
        let (mut found, mut seen) = (Vec::new(), std::collections::HashSet::new());
        game.moves(state, &self.engine.meter, |made| {
            if found.len() < most && seen.insert(State::from_slice(made.next)) {
                found.push(LegalMove::of(game, state, made));
            }
            if found.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok(found)
    }

    /// The legal moves that `text` may mean: one at least.
    pub fn read(&self, text: &str) -> Result<Vec<LegalMove>> {
        self.check_not_over()?;
        let state = &self.now().state;
        let Some(typed) = Typed::read(text, &self.rules) else {
            return Err(self.with_legal_moves(Error::bad_input(msg!("play-unreadable"))));
        };
        // At 2, `+2` and `*2` leave the same heap, but may not leave the same moves.
        for means in [Typed::names, Typed::describes] {
            let (game, mut found) = (&self.engine.game, Vec::<LegalMove>::new());
            typed.visit_meant(means, (game, state), &self.engine.meter, &mut |made| {
                if found.iter().all(|step| *step.state != *made.next) {
                    found.push(LegalMove::of(game, state, made));
                }
            })?;
            if !found.is_empty() {
                return Ok(found);
            }
        }
        Err(self.refusal(&typed))
    }

    fn check_not_over(&self) -> Result<()> {
        let position = || Position::text(&self.now().position.heaps);
        if self.is_over() { Err(Error::bad_input(msg!("after-over", position = position()))) } else { Ok(()) }
    }

    fn with_legal_moves(&self, error: Error) -> Error {
        let Ok(moves) = self.moves(LEGAL_MOVES_SHOWN + 1) else { return error };
        let mut legal: Vec<_> = moves.iter().map(|step| Position::text(&step.leaves.heaps)).collect();
        if let Some(last) = legal.get_mut(LEGAL_MOVES_SHOWN) {
            "…".clone_into(last);
        }
        legal.dedup();
        error.hint(msg!("hint-legal-moves", positions = legal.join(", ")))
    }

    /// Makes a move for whoever is to move. On an error the game stays as it was.
    pub fn make(&mut self, step: &LegalMove) -> Result<()> {
        self.check_not_over()?;
        let (game, mut is_legal) = (&self.engine.game, false);
        let heaps: Option<Vec<_>> = step.leaves.heaps.iter().map(|heap| heap.try_into().ok()).collect();
        game.moves_to(&self.now().state, &heaps.unwrap_or_default(), &self.engine.meter, &mut |made| {
            is_legal |= *made.next == *step.state;
        })?;
        if !is_legal {
            let [from, to] = [&self.now().position, &step.leaves].map(|each| Position::text(&each.heaps));
            return Err(self.with_legal_moves(Error::bad_input(msg!("after-illegal", from = from, to = to))));
        }
        let stage = Stage::new(&mut self.engine, step.state.clone(), Some(step.clone()))?;
        self.stages.push(stage);
        Ok(())
    }

    /// Goes back to before the user's last move, if they have made one.
    pub fn undo(&mut self) -> bool {
        let last_turn = (0..self.plies()).rev().find(|&plies| Player::after(plies) == self.user);
        last_turn.map(|plies| self.stages.truncate(plies + 1)).is_some()
    }
}

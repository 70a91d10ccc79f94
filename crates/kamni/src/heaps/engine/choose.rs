//! The gate: one game with its solvers, and the only place that picks among them.

use std::ops::ControlFlow;
use std::rc::Rc;

use num_bigint::BigInt;

use super::exhaustive::Exhaustive;
use super::search::{Bounded, Solver};
use super::theory::{Family, Spelling, Theory, small_heaps};
use crate::base::budget::Meter;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::message::Message;
use crate::heaps::game::{Expansion, Game, Outcome, State, Verdict};
use crate::heaps::rules::{HeapGame, Move, Rules, Var};

/// Past this depth, a search of every position is cheaper than one that keeps each depth apart.
const SHALLOW_PLIES: u64 = 12;

/// What a command needs to know of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Want {
    /// The game's length too, which only a search gives.
    Length,
    Outcome,
    /// Whatever a theorem gives, so that the rows of a table are alike.
    Theorem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// The hashed search, or the dense sweep that takes over from it.
    Search,
    Theorem,
}

pub(crate) struct Engine {
    pub game: HeapGame,
    pub meter: Rc<Meter>,
    /// Where the rules meet a theorem's conditions.
    pub theory: Option<Theory>,
    spelling: Spelling,
    /// Made when a Grundy value is first wanted.
    grundy: Option<Theory>,
    bounded: Bounded,
    exhaustive: Exhaustive,
}

impl Engine {
    pub fn new(game: HeapGame, meter: &Rc<Meter>) -> Self {
        let theory = Theory::of(&game, meter);
        Self {
            spelling: theory
                .as_ref()
                .map_or(Spelling::Plain, |theory| Spelling::of(&game, &theory.theorem.family)),
            theory,
            grundy: None,
            game,
            meter: Rc::clone(meter),
            bounded: Bounded::new(meter),
            exhaustive: Exhaustive::new(meter),
        }
    }

    /// How to learn what is wanted of `heaps`. A theorem that is chosen covers them.
    pub fn choose(&mut self, heaps: &[BigInt], want: Want) -> Result<Method> {
        if self.is_search_best(heaps, want) {
            return Ok(Method::Search);
        }
        let Some(theory) = &mut self.theory else { return Ok(Method::Search) };
        match theory.reach(heaps) {
            Ok(()) => theory.has_answered = true,
            Err(error) if error.kind() == ErrorKind::Cancelled => return Err(error),
            Err(error) if error.kind() == ErrorKind::Limit && self.game.rules.splits() => return Err(error),
            // Play may skip most heaps, and with them a fault in the rules. The search may need the theory's memory.
            Err(_) => {
                self.theory.take_if(|_| want == Want::Length);
                return Ok(Method::Search);
            }
        }
        Ok(Method::Theorem)
    }

    fn is_search_best(&self, heaps: &[BigInt], want: Want) -> bool {
        let Some(theory) = &self.theory else { return true };
        // A theorem's game has nothing in its states but heaps.
        let Some(state) = small_heaps(heaps) else { return false };
        let is_swept = || state.len() == 1 && self.exhaustive.is_sweep_linear(&self.game, &state);
        match (want, self.spelling) {
            (Want::Theorem, _) => false,
            _ if self.known(&state).is_final() => true,
            (Want::Outcome, _) if theory.has_answered => false,
            // Without a period or a formula, one heap's theorem costs more than a sweep.
            (Want::Outcome, _) if theory.theorem.family == Family::General && is_swept() => true,
            (Want::Outcome, _) => theory.is_search_instant(heaps),
            (Want::Length, Spelling::Plain) => theory.is_search_quick(heaps),
            (Want::Length, Spelling::Dependent) => is_swept() || theory.is_search_quick(heaps),
            (Want::Length, Spelling::Roundabout) => is_swept() || !theory.is_search_hopeless(heaps),
        }
    }

    /// Does `work` by the chosen method, and again by a theorem if a search reaches a limit.
    pub fn by_best_method<T>(
        &mut self,
        heaps: &[BigInt],
        want: Want,
        mut work: impl FnMut(&mut Self, Method) -> Result<T>,
    ) -> Result<T> {
        let method = self.choose(heaps, want)?;
        match work(self, method) {
            Err(error)
                if error.kind() == ErrorKind::Limit && method == Method::Search && self.theory.is_some() =>
            {
                (self.exhaustive, self.spelling) = (Exhaustive::new(&self.meter), Spelling::Plain);
                match self.choose(heaps, Want::Theorem) {
                    Ok(Method::Theorem) => work(self, Method::Theorem),
                    _ => Err(error),
                }
            }
            done => done,
        }
    }

    /// Once [`Method::Theorem`] has been chosen.
    pub fn chosen_theory(&self) -> &Theory {
        self.theory.as_ref().expect("a theorem is chosen only where there is one")
    }

    pub fn start(&self, unknowns: &[i64]) -> Result<State> {
        self.game.start(unknowns)?.ok_or_else(|| Error::limit(msg!("limit-huge-start")))
    }

    pub fn can_move(&self, state: &[i64]) -> Result<bool> {
        Ok(!matches!(self.game.expand(state, &self.meter, |_| ControlFlow::Break(()))?, Expansion::Over(_)))
    }

    pub fn verdict(&mut self, state: &[i64]) -> Result<Verdict> {
        self.exhaustive.verdict(&self.game, state)
    }

    /// Who wins, by a theorem where a search would be slow. `None` where that lies beyond the horizon.
    pub fn outcome(&mut self, state: &[i64]) -> Result<Option<Outcome>> {
        if self.theory.is_none() || self.known(state).is_final() {
            return Ok(self.verdict(state)?.outcome());
        }
        let heaps = big_heaps(self.game.heaps(state));
        self.by_best_method(&heaps, Want::Outcome, |engine, method| match method {
            Method::Search => Ok(engine.verdict(state)?.outcome()),
            Method::Theorem => Ok(Some(engine.chosen_theory().theorem.outcome(&heaps))),
        })
    }

    /// `None` where no theorem applies, or a search would be as good.
    pub fn outcome_by_theory(&mut self, heaps: &[BigInt]) -> Result<Option<Outcome>> {
        let method = self.choose(heaps, Want::Outcome)?;
        Ok((method == Method::Theorem).then(|| self.chosen_theory().theorem.outcome(heaps)))
    }

    pub fn grundy_value(&mut self, state: &[i64]) -> Result<u64> {
        let theory = match &mut self.grundy {
            Some(theory) => theory,
            empty => empty.insert(Theory::of_grundy_values(&self.game, &self.meter)?),
        };
        let heaps = big_heaps(self.game.heaps(state));
        theory.reach(&heaps)?;
        Ok(u64::try_from(theory.theorem.nim_sum(&heaps)).expect("no value is above its heap or 32 bits"))
    }

    /// The verdict, having visited each move with the verdict of the position that it leaves.
    pub fn verdict_with_moves(
        &mut self,
        state: &[i64],
        mut visit: impl FnMut(&HeapGame, &Move, Verdict),
    ) -> Result<(Verdict, Expansion)> {
        self.weigh_each_move(state, |engine, made, verdict| visit(&engine.game, made, verdict))
    }

    /// As [`Self::verdict_with_moves`], for a visitor that has more to ask.
    pub fn weigh_each_move(
        &mut self,
        state: &[i64],
        mut visit: impl FnMut(&Self, &Move, Verdict),
    ) -> Result<(Verdict, Expansion)> {
        let verdict = self.exhaustive.verdict_with_moves(&self.game, state)?;
        let expansion = self.game.moves(state, &self.meter, |made| {
            visit(self, made, self.known(made.next));
            ControlFlow::Continue(())
        })?;
        Ok((verdict, expansion))
    }

    /// What earlier work has found, without any more.
    pub fn known(&self, state: &[i64]) -> Verdict {
        self.exhaustive.peek(&self.game, state)
    }

    /// Passes over the moves straight after `made` that are known not to win, and counts them.
    pub fn skip_moves_that_miss(&self, state: &[i64], made: &Move) -> u64 {
        made.skipped.set(self.exhaustive.moves_that_miss(state, made));
        made.skipped.get()
    }

    /// See [`Solver::is_forced`].
    pub fn is_forced(&mut self, state: &[i64], outcome: Outcome, plies: u64) -> Result<Option<bool>> {
        let fits = || {
            self.game.forecast(state).most_positions.is_some_and(|most| most <= self.exhaustive.capacity())
        };
        if (self.known(state).is_final() || (plies > SHALLOW_PLIES && fits()))
            && let Some(answer) = self.exhaustive.is_forced(&self.game, state, outcome, plies)?
        {
            return Ok(Some(answer));
        }
        self.bounded.is_forced(&self.game, state, outcome, plies)
    }

    /// See [`Bounded::is_possible`].
    pub fn is_possible(
        &mut self,
        state: &[i64],
        outcome: Outcome,
        plies: u64,
        is_late: bool,
    ) -> Result<Option<bool>> {
        self.bounded.is_possible(&self.game, state, outcome, plies, is_late)
    }

    pub fn notes(&self) -> Option<Message> {
        self.game
            .idle_move()
            .or_else(|| self.theory.as_ref()?.game.idle_move())
            .map(|text| msg!("note-idle-move", text = text))
    }

    fn theorem_note(&self) -> Option<Message> {
        let theory = self.theory.as_ref().filter(|theory| theory.has_answered)?;
        Some(msg!("note-by-theorem", theorem = theory.theorem.name()))
    }
}

pub(crate) fn big_heaps(heaps: &[i64]) -> Vec<BigInt> {
    heaps.iter().map(|&heap| heap.into()).collect()
}

/// The engine of the one game that `rules` give, where no unknown is left that matters.
pub(crate) fn sole_engine(rules: &Rules, meter: &Rc<Meter>) -> Result<Engine> {
    if let Some((_, unknown)) = rules.unknowns.iter().enumerate().find(|(index, _)| rules.needs(*index)) {
        let example = unknown.values.expressions()[0].as_const().unwrap_or(10);
        let error = unknown.span.error(msg!("solve-unfixed", name = &unknown.name));
        return Err(error.hint(msg!("hint-let", name = &unknown.name, value = example)));
    }
    Ok(Engine::new(rules.bind(&[]), meter))
}

/// The engine for each choice of the unknowns. Starts share one, unless an unknown is in the rules of play.
pub(crate) struct Engines<'a> {
    rules: &'a Rules,
    meter: Rc<Meter>,
    in_play: Vec<usize>,
    current: Option<(Vec<i64>, Engine)>,
    earlier_note: Option<Message>,
    earlier_games_used_theorems: bool,
}

impl<'a> Engines<'a> {
    pub fn new(rules: &'a Rules, meter: &Rc<Meter>) -> Self {
        let in_play =
            (0..rules.unknowns.len()).filter(|&unknown| rules.reads(Var::Unknown(unknown))).collect();
        Self {
            rules,
            meter: Rc::clone(meter),
            in_play,
            current: None,
            earlier_note: None,
            earlier_games_used_theorems: false,
        }
    }

    pub fn has_one_game(&self) -> bool {
        self.in_play.is_empty()
    }

    pub fn of(&mut self, unknowns: &[i64]) -> &mut Engine {
        let is_stale = |(bound, _): &mut (Vec<i64>, Engine)| {
            self.in_play.iter().any(|&unknown| bound[unknown] != unknowns[unknown])
        };
        if let Some((_, engine)) = self.current.take_if(is_stale) {
            self.earlier_note = self.earlier_note.take().or_else(|| engine.notes());
            self.earlier_games_used_theorems |= engine.theorem_note().is_some();
        }
        &mut self
            .current
            .get_or_insert_with(|| (unknowns.to_vec(), Engine::new(self.rules.bind(unknowns), &self.meter)))
            .1
    }

    /// The rules' own warnings, and those that play has brought up.
    pub fn notes(self) -> Vec<Message> {
        let theorem = match self.earlier_games_used_theorems {
            true => Some(msg!("note-by-theorems")),
            false => self.current.as_ref().and_then(|(_, engine)| engine.theorem_note()),
        };
        let from_play = self.earlier_note.or_else(|| self.current?.1.notes());
        self.rules.warnings.iter().cloned().chain(from_play).chain(theorem).collect()
    }
}

/// The refusal to call a position drawn, or anything else, on the strength of a search that was cut off.
pub(crate) fn unsettled(position: String) -> Error {
    Error::limit(msg!("limit-horizon", position = position)).hint(msg!("hint-horizon"))
}

//! The gate: one game with its solvers, and the only place that picks among them.

use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::Arc;

use num_bigint::BigInt;

use super::choices::Choices;
use super::exhaustive::Exhaustive;
use super::position::big_heaps;
use super::rule::Rule;
use super::search::{Bounded, Retrograde, Solver};
use super::search_size::SearchSize;
use super::theory::{BYTES_PER_SWEPT_POSITION, Family, Mirror, Spelling, Theory, small_heaps};
use crate::base::budget::Meter;
use crate::base::error::{Error, ErrorKind, Result, if_settled};
use crate::base::message::Message;
use crate::heaps::game::{Expansion, Game, Outcome, State, Verdict};
use crate::heaps::rules::{HeapGame, Move, Rules};

/// Past this depth, a search of every position is cheaper than one that keeps each depth apart.
const SHALLOW_PLIES: u64 = 12;

/// A search this large is worth an attempt at a rule, where the game's length is not wanted.
const MOST_STEPS_UNNOTICED: f64 = 3e7;
const MOST_STEPS_OVER_STARTS: u64 = 300_000_000;
/// With no more positions than this, a search is tried without an estimate.
const FEW_POSITIONS: u64 = 20_000;
const MOST_CHECKED_POSITIONS: f64 = 1e6;
/// More stones than this can be split in millions of ways.
const MOST_STONES_SPLIT: i64 = 60;
/// A tenth of a second or so.
const STEPS_TO_A_NEAR_END: u64 = 1_000_000;

/// What a command needs to know of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Want {
    /// The game's length too, which only a search gives.
    Length,
    Outcome,
    /// Whatever a theorem or a rule gives, so that the rows of a table are alike.
    Theorem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// The hashed search, or the dense sweep that takes over from it.
    Search,
    /// About independent heaps.
    Theorem,
    /// Proved for this game.
    Rule,
}

pub(crate) struct Engine {
    pub game: HeapGame,
    pub meter: Rc<Meter>,
    /// Where the rules meet a theorem's conditions.
    pub theory: Option<Theory>,
    spelling: Spelling,
    /// `None` until it is first sought.
    rule: Option<Option<Arc<Rule>>>,
    has_rule_answered: bool,
    has_mirrored: bool,
    /// The steps that had been spent before this game.
    first_step: u64,
    /// The last estimate, with the lengths of the numbers that it was for.
    size: Option<(State, SearchSize)>,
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
            rule: None,
            has_rule_answered: false,
            has_mirrored: false,
            first_step: meter.spent(),
            size: None,
            grundy: None,
            game,
            meter: Rc::clone(meter),
            bounded: Bounded::new(meter),
            exhaustive: Exhaustive::new(meter),
        }
    }

    /// How to learn what is wanted of a state, whose heaps may be of any length. A theorem or a rule that is chosen
    /// covers it.
    pub fn choose(&mut self, state: &[BigInt], want: Want) -> Result<Method> {
        let has_answered =
            self.has_rule_answered || self.theory.as_ref().is_some_and(|theory| theory.has_answered);
        let method = self.choose_by_size(state, want)?;
        let forgoes_search =
            method == Method::Rule || (method == Method::Theorem && self.spelling == Spelling::Roundabout);
        if want == Want::Length && forgoes_search && !has_answered && self.ends_soon(state)? {
            self.has_rule_answered = false;
            self.theory.iter_mut().for_each(|theory| theory.has_answered = false);
            return Ok(Method::Search);
        }
        Ok(method)
    }

    /// However many positions play can reach, a search settles a start from which the winner needs few moves.
    fn ends_soon(&self, state: &[BigInt]) -> Result<bool> {
        let Some(state) = small_heaps(state).filter(|_| !self.game.rules.splits()) else { return Ok(false) };
        let mut search = Retrograde::new(&Rc::new(self.meter.capped(STEPS_TO_A_NEAR_END)));
        Ok(if_settled(search.verdict(&self.game, &state))?.is_some_and(|verdict| verdict.length().is_some()))
    }

    fn choose_by_size(&mut self, state: &[BigInt], want: Want) -> Result<Method> {
        let small = small_heaps(state);
        if self.is_search_best(state, want) {
            return self.search_or_rule(small.as_deref().filter(|_| self.theory.is_none()), want);
        }
        let most_steps =
            if want == Want::Outcome { MOST_STEPS_UNNOTICED } else { self.meter.steps_left() as f64 };
        let is_theory_slow = self.theory.as_ref().is_some_and(|theory| theory.is_slow(state, most_steps));
        // Grundy values of splits take quadratic time, where a count may do.
        let may_count = self.game.rules.splits() && self.game.rules.octal.is_none();
        if (is_theory_slow || may_count || self.has_rule_answered) && self.finds_rule(small.as_deref())? {
            return Ok(Method::Rule);
        }
        let Some(theory) = &mut self.theory else { return Ok(Method::Search) };
        match theory.reach(state).inspect(|()| theory.has_answered = true) {
            Ok(()) => Ok(Method::Theorem),
            Err(error) if error.kind() == ErrorKind::Cancelled => Err(error),
            Err(error) if error.kind() == ErrorKind::Limit && self.game.rules.splits() => Err(error),
            // Play may skip most heaps, and with them a fault in the rules. The search may need the theory's memory.
            Err(_) => {
                self.theory.take_if(|_| want == Want::Length);
                self.search_or_rule(small.as_deref(), want)
            }
        }
    }

    fn search_or_rule(&mut self, state: Option<&[i64]>, want: Want) -> Result<Method> {
        let is_slow = state.is_some_and(|state| self.is_search_slow(state, want));
        Ok(if is_slow && self.finds_rule(state)? { Method::Rule } else { Method::Search })
    }

    /// Whether a strategy is better proved than tried against every reply, which keeps each position that it meets.
    pub fn is_check_slow(&self, state: &[i64]) -> bool {
        let is_large =
            |size: SearchSize| size.positions > MOST_CHECKED_POSITIONS || size.steps > MOST_STEPS_UNNOTICED;
        !self.game.rules.splits()
            && self.game.forecast(state).most_positions.is_none_or(|most| most > FEW_POSITIONS)
            && is_large(SearchSize::of(&self.game, state, &self.meter))
    }

    /// Whether a search from `state` is surely too slow for what is wanted.
    fn is_search_slow(&mut self, state: &[i64], want: Want) -> bool {
        if want == Want::Theorem || (want == Want::Outcome && self.has_rule_answered) {
            return true;
        }
        if matches!(self.rule, Some(None)) || self.known(state).is_final() {
            return false;
        }
        // Starts that are each quick to search may be slow together.
        if want == Want::Outcome && self.meter.spent() - self.first_step > MOST_STEPS_OVER_STARTS {
            return true;
        }
        if self.game.rules.splits() {
            return state.iter().fold(0, |sum: i64, &heap| sum.saturating_add(heap)) > MOST_STONES_SPLIT;
        }
        let lengths: State = state.iter().map(|word| word.unsigned_abs().leading_zeros().into()).collect();
        let size = match &self.size {
            Some((known, size)) if *known == lengths => *size,
            _ if self.game.forecast(state).most_positions.is_some_and(|most| most <= FEW_POSITIONS) => {
                self.size.insert((lengths, SearchSize { positions: 1.0, steps: 1.0 })).1
            }
            _ => self.size.insert((lengths, SearchSize::of(&self.game, state, &self.meter))).1,
        };
        let is_swept = || self.exhaustive.is_sweep_linear(&self.game, state);
        match want {
            Want::Outcome if size.steps <= MOST_STEPS_UNNOTICED => false,
            Want::Outcome => size.positions > MOST_STEPS_UNNOTICED || !is_swept(),
            _ => {
                size.positions * BYTES_PER_SWEPT_POSITION > self.meter.max_memory() as f64
                    || (size.steps > self.meter.steps_left() as f64 && !is_swept())
            }
        }
    }

    /// Whether the game has a rule that judges `state`. It is sought once, or again for a heap past the last one's reach.
    pub fn finds_rule(&mut self, state: Option<&[i64]>) -> Result<bool> {
        let Some(state) = state else { return Ok(false) };
        let needed = if let [heap] = state { u64::try_from(*heap).ok() } else { None };
        let is_passed = |rule: &Option<Arc<Rule>>| {
            rule.as_ref().is_some_and(|rule| rule.is_bounded() && !rule.covers(state))
        };
        if self.rule.as_ref().is_none_or(is_passed) {
            self.rule = Some(Rule::find(&self.game, needed, &self.meter)?.map(Arc::new));
        }
        let Some(Some(rule)) = &self.rule else { return Ok(false) };
        let judges = rule.judges(state, &self.meter)?;
        self.has_rule_answered |= judges;
        Ok(judges)
    }

    /// Once [`Method::Rule`] has been chosen.
    pub fn chosen_rule(&self) -> &Arc<Rule> {
        self.rule.iter().flatten().next().expect("a rule is chosen only where there is one")
    }

    fn is_search_best(&self, heaps: &[BigInt], want: Want) -> bool {
        let Some(theory) = &self.theory else { return true };
        // A theorem's game has nothing in its states but heaps.
        let Some(state) = small_heaps(heaps) else { return false };
        let is_swept = || state.len() == 1 && self.exhaustive.is_sweep_linear(&self.game, &state);
        match (want, self.spelling) {
            (Want::Theorem, _) => false,
            _ if self.known(&state).is_final() => true,
            (Want::Outcome, _) if theory.has_answered || self.has_rule_answered => false,
            // Without a period or a formula, one heap's theorem costs more than a sweep.
            (Want::Outcome, _) if theory.theorem.family == Family::General && is_swept() => true,
            (Want::Outcome, _) => theory.is_search_instant(heaps),
            (Want::Length, Spelling::Plain) => theory.is_search_quick(heaps),
            (Want::Length, Spelling::Dependent) => is_swept() || theory.is_search_quick(heaps),
            (Want::Length, Spelling::Roundabout) => is_swept() || !theory.is_search_hopeless(heaps),
        }
    }

    /// Does `work` by the chosen method, and again by a theorem or a rule if a search reaches a limit.
    pub fn by_best_method<T>(
        &mut self,
        state: &[BigInt],
        want: Want,
        mut work: impl FnMut(&mut Self, Method) -> Result<T>,
    ) -> Result<T> {
        let method = self.choose(state, want)?;
        match work(self, method) {
            Err(error) if error.kind() == ErrorKind::Limit && method == Method::Search => {
                // What the search has found is given up for its memory.
                (self.exhaustive, self.spelling) = (Exhaustive::new(&self.meter), Spelling::Plain);
                match self.choose(state, Want::Theorem) {
                    Ok(Method::Search) => Err(error),
                    Ok(method) => work(self, method),
                    Err(other) => Err(if other.kind() == ErrorKind::Cancelled { other } else { error }),
                }
            }
            done => done,
        }
    }

    /// For a state at which every method has reached a limit.
    pub fn mirror(&self, state: &[i64]) -> Result<Option<(Mirror, Choices)>> {
        Theory::of(&self.game, &self.meter).map_or(Ok(None), |theory| theory.mirror(state))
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
        if self.known(state).is_final() {
            return Ok(self.verdict(state)?.outcome());
        }
        let heaps = big_heaps(state);
        let outcome = self.by_best_method(&heaps, Want::Outcome, |engine, method| match method {
            Method::Search => Ok(engine.verdict(state)?.outcome()),
            Method::Rule => Ok(Some(engine.chosen_rule().outcome(state))),
            Method::Theorem => Ok(Some(engine.chosen_theory().theorem.outcome(&heaps))),
        });
        match outcome {
            Err(limit) if limit.kind() == ErrorKind::Limit => {
                let (mirror, _) = self.mirror(state)?.ok_or(limit)?;
                self.has_mirrored = true;
                Ok(Some(mirror.outcome()))
            }
            outcome => outcome,
        }
    }

    /// `None` where no theorem or rule applies, or a search would be as good.
    pub fn outcome_by_theory(&mut self, state: &[BigInt]) -> Result<Option<Outcome>> {
        Ok(match self.choose(state, Want::Outcome)? {
            Method::Search => None,
            Method::Theorem => Some(self.chosen_theory().theorem.outcome(state)),
            Method::Rule => small_heaps(state).map(|state| self.chosen_rule().outcome(&state)),
        })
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
        made.skipped.set(self.exhaustive.moves_that_miss(&self.game, state, made));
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

    pub(super) fn theorem_note(&self) -> Option<Message> {
        if self.has_mirrored {
            return Some(msg!("note-by-theorem", theorem = msg!("theorem-mirror")));
        }
        if let Some(rule) = self.rule.iter().flatten().find(|_| self.has_rule_answered) {
            return Some(msg!("note-by-theorem", theorem = rule.name()));
        }
        let theory = self.theory.as_ref().filter(|theory| theory.has_answered)?;
        Some(msg!("note-by-theorem", theorem = theory.theorem.name()))
    }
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

/// The refusal to call a position drawn, or anything else, on the strength of a search that was cut off.
pub(crate) fn unsettled(position: String) -> Error {
    Error::limit(msg!("limit-horizon", position = position)).hint(msg!("hint-horizon"))
}

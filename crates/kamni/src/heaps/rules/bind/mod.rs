//! Rules with their unknowns fixed: a game that can be played.

pub(super) mod block;
pub(super) mod census;
mod divisors;
mod fewest_tries;
pub(super) mod layout;
pub(super) mod move_bounds;
pub(super) mod moves;
mod region;
mod repeats;
mod steps;
mod towards;
mod view;

use std::cell::Cell;
use std::ops::ControlFlow;

use num_bigint::BigInt;
use num_traits::{Signed, Zero};

use self::census::Census;
use self::layout::{Context, Layout};
use self::moves::Move;
use self::steps::Step;
use super::eval::Scope;
use super::features::Features;
use super::model::{Rules, Winner, WinnerRule};
use crate::base::budget::Meter;
use crate::base::error::{Error, Result};
use crate::heaps::game::{Expansion, Forecast, Game, Outcome, Player, Population, State};

pub(crate) struct HeapGame {
    pub rules: Rules,
    pub features: Features,
    pub(crate) layout: Layout,
    pub(crate) splits: bool,
    /// For each item: once a value of its last `for` overdraws the heap, so does every later one.
    pub(crate) overdraws_for_good: Vec<bool>,
    pub(super) steps: Option<Vec<Step>>,
    /// The first item seen to leave every heap as it was.
    pub(super) idle_item: Cell<Option<usize>>,
}

impl Rules {
    /// The game that these values of the unknowns give. Its starts may still differ.
    pub fn bind(&self, unknowns: &[i64]) -> HeapGame {
        let values: Vec<_> = unknowns.iter().copied().map(Some).collect();
        let mut rules = Self { questions: Vec::new(), ..self.clone() };
        rules.expressions_mut().into_iter().for_each(|expr| expr.bind(&values));
        let features = Features::of(&rules);
        let (layout, splits) = (Layout::new(&rules, &features), rules.splits());
        let mut game = HeapGame {
            rules,
            features,
            layout,
            splits,
            overdraws_for_good: Vec::new(),
            steps: None,
            idle_item: Cell::new(None),
        };
        game.overdraws_for_good =
            game.rules.moves.iter().map(|item| game.shrinks_with_last_loop(item)).collect();
        game.steps = game.find_steps();
        game
    }

    fn check_start(&self, negative_size: Option<String>) -> Result<()> {
        match negative_size {
            _ if self.start.is_empty() => {
                Err(Error::bad_input(msg!("rules-no-heaps")).hint(msg!("hint-no-heaps")))
            }
            Some(size) if !self.allows_negative => {
                Err(Error::bad_input(msg!("rules-negative-start", size = size)).hint(msg!("hint-negative")))
            }
            _ => Ok(()),
        }
    }

    /// The heaps at the start, however large.
    pub fn start_heaps(&self, unknowns: &[i64]) -> Result<Vec<BigInt>> {
        let scope = Scope { unknowns, ..Scope::default() };
        let mut heaps =
            self.start.iter().map(|heap| heap.unbounded_value(&scope)).collect::<Result<Vec<_>>>()?;
        self.check_start(heaps.iter().find(|heap| heap.is_negative()).map(BigInt::to_string))?;
        if self.splits() {
            heaps.retain(|heap| !heap.is_zero());
            heaps.sort();
        }
        Ok(heaps)
    }
}

impl HeapGame {
    /// The state in which play begins, or `None` if a heap does not fit 64 bits.
    pub fn start(&self, unknowns: &[i64]) -> Result<Option<State>> {
        let scope = Scope { unknowns, ..Scope::default() };
        let mut heaps = State::new();
        for heap in &self.rules.start {
            let Some(size) = heap.value(&scope)? else { return Ok(None) };
            heaps.push(size);
        }
        self.rules.check_start(heaps.iter().find(|&&heap| heap < 0).map(i64::to_string))?;
        self.start_at(&heaps, unknowns).map(Some)
    }

    /// The state in which play would begin from `heaps`.
    pub fn start_at(&self, heaps: &[i64], unknowns: &[i64]) -> Result<State> {
        let mut state = State::from_elem(0, self.layout.heaps);
        for (word, counter) in self.layout.memory.clone().zip(&self.rules.memory) {
            state[word] = counter.initial.required(&Scope { unknowns, ..Scope::default() })?;
        }
        state.extend_from_slice(heaps);
        self.tidy(&mut state);
        Ok(state)
    }

    /// Where heaps split, their order means nothing and empty ones are gone.
    #[inline]
    pub(super) fn tidy(&self, state: &mut State) {
        if self.splits {
            let first = self.layout.heaps;
            state[first..].sort_unstable();
            let empty = state[first..].iter().take_while(|&&heap| heap == 0).count();
            state.drain(first..first + empty);
        }
    }

    #[inline]
    pub fn heaps<'a>(&self, state: &'a [i64]) -> &'a [i64] {
        &state[self.layout.heaps..]
    }

    pub fn context(&self, state: &[i64]) -> Context {
        self.layout.context(state, &self.rules)
    }

    /// The text of an item that was refused for leaving every heap as it was.
    pub fn idle_move(&self) -> Option<&str> {
        self.idle_item.get().map(|item| self.rules.moves[item].span.text())
    }

    #[inline]
    pub(crate) fn scope<'a>(&self, state: &'a [i64]) -> Scope<'a> {
        Scope {
            heaps: self.heaps(state),
            prev: self.layout.prev.map_or(0, |prev| state[prev]),
            turn: self.layout.turn.map_or(0, |turn| state[turn]),
            memory: &state[self.layout.memory.clone()],
            ..Scope::default()
        }
    }

    /// Whether `end` holds, if 64 bits can tell.
    #[inline]
    pub fn has_ended(&self, state: &[i64]) -> Result<Option<bool>> {
        self.rules.end.as_ref().map_or(Ok(Some(false)), |end| end.holds(&self.scope(state)))
    }

    /// For the player to move, where `end` plainly holds.
    pub fn outcome_if_ended(&self, state: &[i64]) -> Option<Outcome> {
        match (self.has_ended(state), self.stopped(state)) {
            (Ok(Some(true)), Ok(Expansion::Over(outcome))) => Some(outcome),
            _ => None,
        }
    }

    fn stopped(&self, state: &[i64]) -> Result<Expansion> {
        let scope = self.scope(state);
        let mut rule = &self.rules.winner;
        loop {
            rule = match rule {
                WinnerRule::Choice(condition, cases) => match condition.holds(&scope)? {
                    Some(holds) => &cases[usize::from(!holds)],
                    None => return Ok(Expansion::Unknown),
                },
                WinnerRule::Always(winner) => {
                    return Ok(Expansion::Over(winner.outcome(Player::after(scope.turn as usize))));
                }
            };
        }
    }

    /// As [`Game::expand`], telling how each move was made.
    pub fn moves(
        &self,
        state: &[i64],
        meter: &Meter,
        visit: impl FnMut(&Move) -> ControlFlow<()>,
    ) -> Result<Expansion> {
        match self.has_ended(state)? {
            None => Ok(Expansion::Unknown),
            Some(true) => self.stopped(state),
            Some(false) => match self.generate(state, meter, visit)? {
                Some(expansion) => Ok(expansion),
                None => self.stopped(state),
            },
        }
    }
}

impl Winner {
    pub fn outcome(self, to_move: Player) -> Outcome {
        match self {
            Self::Last => Outcome::Loss,
            Self::Other => Outcome::Win,
            Self::Player(player) if player == to_move => Outcome::Win,
            Self::Player(_) => Outcome::Loss,
            Self::Draw => Outcome::Draw,
        }
    }
}

impl Game for HeapGame {
    fn expand(
        &self,
        state: &[i64],
        meter: &Meter,
        mut visit: impl FnMut(&[i64]) -> ControlFlow<()>,
    ) -> Result<Expansion> {
        self.moves(state, meter, |made| visit(made.next))
    }

    fn forecast(&self, state: &[i64]) -> Forecast {
        self.forecast_from(self.heaps(state))
    }

    fn can_climb(&self, state: &[i64]) -> bool {
        self.climbs_from(self.heaps(state))
    }

    fn outlasts(&self, state: &[i64], count: u64) -> bool {
        self.drifts_for(self.heaps(state), count)
    }

    fn fewest_searched(&self, state: &[i64], meter: &Meter) -> Result<Population> {
        // A search of positions that never run out ends at its horizon, which is no refusal.
        if !self.splits && self.forecast(state).most_positions.is_none() {
            return Ok(Population::default());
        }
        self.fewest_positions(state, Census::BeforeAnyStop, meter)
    }
}

//! Proves or refutes a guess at the losing positions, for every size.

mod interpreted;
#[cfg(test)]
mod tests;
pub(super) mod wording;

use std::rc::Rc;

use kamni_prover::{FlawKind, Stop};
use num_bigint::{BigInt, BigUint};

use self::interpreted::Trial;
use crate::base::budget::Meter;
use crate::base::error::{Error, Result};
use crate::heaps::engine::position::Position;
use crate::heaps::engine::rule::automatic::{arena, attempt};
use crate::heaps::engine::rule::terms::Terms;
use crate::heaps::engine::small_positions::engine_for_any_start;
use crate::heaps::game::State;
use crate::heaps::rules::{Context, Feature, Rules, Var, read_losing};

/// For the small positions, and again for the prover's one.
const INTERPRETED_STEPS: u64 = 3_000_000;

#[derive(Clone, Debug)]
pub(crate) struct Guess {
    pub rules: Rules,
    pub text: String,
    /// `None` where the guess is proved.
    pub flaw: Option<Flaw>,
}

#[derive(Clone, Debug)]
pub(crate) struct Flaw {
    pub position: Position,
    /// Whether the guess calls it losing.
    pub is_guessed: bool,
    pub kind: Broken,
}

/// The condition that fails at a position.
#[derive(Clone, Debug)]
pub(crate) enum Broken {
    /// There is no move, and the rules give another outcome.
    AtStop,
    /// A move leads from one losing position to this other.
    MoveStays(Position),
    NoMoveEnters,
    /// A search gives another outcome. Where heaps split, a guess cannot speak of the positions that moves leave.
    Outcome,
}

pub(crate) fn check(rules: &Rules, text: &str, meter: &Rc<Meter>) -> Result<Guess> {
    let new_engine = || engine_for_any_start(rules, &Rc::new(meter.capped(INTERPRETED_STEPS)));
    let engine = new_engine()?;
    let layout = &engine.game.layout;
    let guess =
        read_losing(text, rules, |var| if var == Var::Prev { layout.prev } else { layout.turn }.is_some())?;
    let mut trial = Trial { engine, guess: &guess, is_decisive: false };
    let flaw = match trial.small_flaw()? {
        Some(flaw) => Some(flaw),
        None => by_prover(Trial { engine: new_engine()?, ..trial }, meter)?,
    };
    Ok(Guess { rules: rules.clone(), text: text.trim().to_owned(), flaw })
}

/// The prover's flaw, or `None` for its proof.
fn by_prover(mut trial: Trial, meter: &Meter) -> Result<Option<Flaw>> {
    let undecided = |cause| Error::limit(msg!("losing-undecided", cause = cause));
    let game = &trial.engine.game;
    let tried = attempt(meter, |effort| {
        let guess = Terms::of(game).faultless(trial.guess).ok_or(Stop::Unsupported)?;
        let arena = arena(game, effort)?;
        let Err(flaw) = arena.prove(&guess, effort)? else { return Ok(None) };
        let is_guessed = arena.set(&guess, effort)?.contains(&flaw.position);
        Ok(Some((flaw, is_guessed, arena.is_exact(), arena.ranks(effort).is_ok())))
    })?;
    let (flaw, is_guessed, is_exact, ends) = match tried {
        Ok(None) => return Ok(None),
        Ok(Some(found)) => found,
        Err(Stop::Unsupported) => return Err(undecided("unsupported")),
        Err(Stop::MayNotEnd) => return Err(undecided("endless")),
        Err(Stop::TooLarge | Stop::Cancelled) => return Err(undecided("large")),
    };
    trial.is_decisive = ends && !game.features.has(Feature::DrawnEnd);
    let (heaps, context) = flaw.position.split_at(game.rules.heap_count());
    if is_exact && trial.is_decisive && context.is_empty() {
        let position = |heaps: &[BigUint]| Position {
            heaps: heaps.iter().cloned().map(BigInt::from).collect(),
            context: Context::default(),
        };
        let kind = match &flaw.kind {
            FlawKind::WrongAtStop => Broken::AtStop,
            FlawKind::MoveStays(next) => Broken::MoveStays(position(next)),
            FlawKind::NoMoveEnters => Broken::NoMoveEnters,
        };
        return Ok(Some(Flaw { position: position(heaps), is_guessed, kind }));
    }
    // Play may never give the prover's `prev` or barred move, so the interpreter begins from the heaps alone.
    let heaps: Option<State> = heaps.iter().map(|heap| heap.try_into().ok()).collect();
    let confirmed = heaps.map(|heaps| trial.flaw_near(&heaps)).transpose()?.flatten();
    confirmed.map(Some).ok_or_else(|| undecided("unconfirmed"))
}

impl Flaw {
    /// The heaps at which the guess breaks, then those that the move leaves if a move breaks it.
    pub fn positions(&self) -> impl Iterator<Item = &[BigInt]> {
        let next = if let Broken::MoveStays(next) = &self.kind { Some(next) } else { None };
        [&self.position].into_iter().chain(next).map(|position| position.heaps.as_slice())
    }
}

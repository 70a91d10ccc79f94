//! The losing positions of every size, by a theorem or by the prover.

use std::rc::Rc;

use kamni_prover::{Band, Op, Term};

use crate::base::budget::Meter;
use crate::base::error::{Result, if_settled};
use crate::base::message::Message;
use crate::heaps::engine::choose::Engine;
use crate::heaps::engine::position::big_heaps;
use crate::heaps::engine::rule::Rule;
use crate::heaps::engine::rule::terms::expression;
use crate::heaps::engine::small_positions::{is_playable, small_heaps_first};
use crate::heaps::engine::theory::{Effort, Period, Theorem, TheoremKind};
use crate::heaps::game::{Outcome, State};
use crate::heaps::rules::{Expr, HeapGame, Names};

/// A fraction of a second.
const STEPS_TO_A_PERIOD: u64 = 100_000_000;
/// Where a theorem has settled the game, the prover only adds a formula or a strategy.
const STEPS_TO_DESCRIBE: u64 = 5_000_000;
/// More values than this, before and within a period, make no formula.
const MOST_VALUES_WRITTEN: usize = 400;
const MOST_STARTS_TRIED: usize = 2_000;
const MOST_LOSSES_LISTED: usize = 21;

/// A rule that is proved for every size.
#[derive(Clone, Debug)]
pub(crate) struct Proven {
    /// The theorem that says it. `None` for a proof by machine.
    pub theorem: Option<Message>,
    /// The theorem's own sentence, if it has one.
    pub statement: Option<Message>,
    /// Holds at exactly the losing ones among the playable positions.
    pub losing: Option<Expr>,
    /// `losing` in the rules language.
    pub formula: Option<String>,
    /// The same as stretches of one heap, where it was found so.
    pub bands: Vec<Band>,
    pub strategy: Option<String>,
}

/// What judges the positions of every size.
#[derive(Default)]
pub(super) struct Judges {
    pub theorem: Option<Theorem>,
    pub rule: Option<Rule>,
}

impl Judges {
    /// `known` is a theorem that is already worked out for this game, perhaps [`abridged`].
    pub fn find(engine: &mut Engine, known: Option<Theorem>) -> Result<Self> {
        let mut theorem = known;
        if let Some(mut theory) = engine.theory.take().filter(|_| theorem.is_none()) {
            if theory.proof.is_some() {
                if_settled(theory.extend(Effort { steps: STEPS_TO_A_PERIOD, ..theory.usual_effort() }))?;
            }
            theorem = Some(theory.theorem).filter(is_for_every_size);
        }
        let rule = Rule::find(&engine.game, None, &allowance(theorem.as_ref(), &engine.meter))?;
        Ok(Self { theorem, rule: rule.filter(|rule| !rule.is_bounded()) })
    }

    pub fn outcome(&self, game: &HeapGame, state: &[i64]) -> Option<Outcome> {
        let by_rule = self.rule.as_ref().filter(|rule| rule.covers(state)).map(|rule| rule.outcome(state));
        by_rule.or_else(|| Some(self.theorem.as_ref()?.outcome(&big_heaps(game.heaps(state)))))
    }

    pub fn proven(&self, game: &HeapGame, meter: &Rc<Meter>) -> Result<Option<Proven>> {
        let (theorem, rule) = (self.theorem.as_ref(), self.rule.as_ref());
        if theorem.is_none() && rule.is_none() {
            return Ok(None);
        }
        let guessed = rule.and_then(Rule::automatic).map(|found| &found.rule);
        let terms = theorem.and_then(|theorem| condition(theorem, game)).into_iter();
        let terms = terms.chain(guessed.and_then(|guessed| guessed.losing.clone()));
        let losing = terms.filter_map(|term| expression(&term, game)).min_by_key(Expr::size);
        let is_one_number = game.rules.heap_count() == 1 && game.layout.heaps == 0;
        let strategy = rule.map(|rule| rule.strategy(game, &allowance(theorem, meter))).transpose()?;
        Ok(Some(Proven {
            theorem: theorem.map(Theorem::name).or(rule.filter(|_| guessed.is_none()).map(Rule::name)),
            statement: rule.and_then(Rule::statement),
            formula: losing.as_ref().map(|losing| Names { rules: &game.rules, loops: &[] }.formula(losing)),
            losing,
            bands: guessed.filter(|_| is_one_number).map_or_else(Vec::new, |guessed| guessed.bands.clone()),
            strategy: strategy.flatten(),
        }))
    }

    /// The smallest playable starts that lose, as far as the judges or the engine's search settle them.
    pub fn first_losses(&self, engine: &mut Engine) -> Result<Vec<State>> {
        let mut losses = Vec::new();
        for heaps in small_heaps_first(engine.game.rules.heap_count()).take(MOST_STARTS_TRIED) {
            let state = engine.game.start_at(&heaps, &[])?;
            if !is_playable(&engine.game, &state) {
                continue;
            }
            let outcome = match self.outcome(&engine.game, &state) {
                None => if_settled(engine.verdict(&state))?.and_then(|verdict| verdict.outcome()),
                judged => judged,
            };
            losses.extend((outcome == Some(Outcome::Loss)).then_some(heaps));
            if outcome.is_none() || losses.len() == MOST_LOSSES_LISTED {
                break;
            }
        }
        Ok(losses)
    }
}

/// A copy with only the values that a formula or a small position needs, since a period may fill the memory.
pub(super) fn abridged(theorem: &Theorem) -> Option<Theorem> {
    let values = theorem.values.iter().take(MOST_STARTS_TRIED).copied().collect();
    Some(Theorem { values, family: theorem.family.clone(), ..*theorem }).filter(is_for_every_size)
}

fn is_for_every_size(theorem: &Theorem) -> bool {
    theorem.period.is_some() || matches!(theorem.kind, TheoremKind::Nim | TheoremKind::MisereNim)
}

fn allowance(theorem: Option<&Theorem>, meter: &Meter) -> Meter {
    meter.capped(if theorem.is_some() { STEPS_TO_DESCRIBE } else { meter.steps_left() })
}

/// The theorem as a condition on the heaps, where that is short.
fn condition(theorem: &Theorem, game: &HeapGame) -> Option<Term> {
    let heaps = || (0..game.rules.heap_count()).map(Term::Var);
    let is_balanced = |values: Vec<Term>| match &values[..] {
        [one, other] => one.clone().with(Op::Eq, other.clone()),
        _ => Term::join(Op::Xor, values).with(Op::Eq, 0),
    };
    match (theorem.kind, theorem.period) {
        _ if game.splits => None,
        (TheoremKind::Nim, _) => Some(is_balanced(heaps().collect())),
        (TheoremKind::MisereNim, _) if heaps().len() == 1 => Some(Term::Var(0).with(Op::Eq, 1)),
        (TheoremKind::MisereNim, _) => {
            let largest = |op| Term::join(Op::Max, heaps()).with(op, 1);
            let is_odd = Term::join(Op::Xor, heaps()).with(Op::Eq, 1);
            Some((largest(Op::Gt) & is_balanced(heaps().collect())) | (largest(Op::Le) & is_odd))
        }
        (_, Some(period)) if period.preperiod + period.length > MOST_VALUES_WRITTEN => None,
        (_, Some(period)) if heaps().len() == 1 => Some(zeros(&theorem.values, period)),
        (_, period) => {
            let values = heaps().map(|heap| value(&theorem.values, period?, heap));
            Some(is_balanced(values.collect::<Option<_>>()?))
        }
    }
}

/// Holds for the heaps whose value is 0.
fn zeros(values: &[u32], Period { preperiod, length }: Period) -> Term {
    let zeros = |from: usize, to: usize| (from..to).filter(|&heap| values[heap] == 0).map(|heap| heap as i64);
    let (heap, modulus) = (|| Term::Var(0), length as i64);
    let mut remainders: Vec<_> = zeros(preperiod, preperiod + length).map(|zero| zero % modulus).collect();
    remainders.sort_unstable();
    let periodic = Term::join(Op::Or, remainders.iter().map(|&left| (heap() % modulus).with(Op::Eq, left)));
    let late = if preperiod == 0 { periodic } else { heap().with(Op::Ge, preperiod as i64) & periodic };
    Term::join(Op::Or, zeros(0, preperiod).map(|zero| heap().with(Op::Eq, zero)).chain([late]))
}

/// A heap's Grundy value, where it is a remainder, or a remainder's quotient.
fn value(values: &[u32], Period { preperiod, length }: Period, heap: Term) -> Option<Term> {
    let run = values[..length].iter().take_while(|&&value| value == 0).count().max(1);
    let remainder = heap % length as i64;
    (preperiod == 0 && (0..length).all(|heap| values[heap] as usize == heap / run))
        .then(|| if run == 1 { remainder } else { remainder / Term::Number(run as i64) })
}

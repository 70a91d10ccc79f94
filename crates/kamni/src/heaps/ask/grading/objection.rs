//! Why a wrong answer is wrong, from the game itself.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::facts::{Fact, facts};
use crate::base::budget::Meter;
use crate::base::error::{ErrorKind, Result};
use crate::heaps::ask::answers::{Reply, reply};
use crate::heaps::ask::witness::{needed, start_named, witness};
use crate::heaps::engine::assignments::describe;
use crate::heaps::engine::engines::Engines;
use crate::heaps::engine::position::Position;
use crate::heaps::engine::step::Step;
use crate::heaps::rules::{Condition, Pick, Question, Rules, Scope};

/// A pupil's wild number must not hold up the class's marks.
const MOST_STEPS: u64 = 50_000_000;

/// Each text is a choice of unknowns, such as `S = 33`, unless it is said to be a value.
#[derive(Clone, Debug)]
pub(crate) enum Objection {
    OutOfRange(String),
    /// Play has stopped before it began.
    Ended(String),
    Fails(String, Vec<Fact>),
    /// No choice of the unknowns that fits gives this value.
    NoSuchValue(String),
    /// This value fits, but is not among the least or greatest.
    NotExtreme(String),
    Missed(String, Vec<Fact>),
    /// The values that were to be counted or added.
    Tally(Reply),
    /// Who wins from the one start.
    Truth(Vec<Fact>),
    /// Who wins from this position, one of several.
    TruthFrom(String, Vec<Fact>),
}

impl Objection {
    /// The moves that it shows.
    pub fn steps(&self) -> Vec<&Step> {
        let (Self::Fails(_, facts) | Self::Missed(_, facts) | Self::Truth(facts) | Self::TruthFrom(_, facts)) =
            self
        else {
            return Vec::new();
        };
        let steps = facts.iter().flat_map(|fact| match fact {
            Fact::Forced { lines, .. } => lines.iter().flat_map(|line| &line.steps).collect(),
            Fact::Possible { game, .. } => game.iter().collect(),
            Fact::Plain { .. } | Fact::Draw => Vec::new(),
        });
        steps.collect()
    }

    pub fn bytes(&self) -> u64 {
        match self {
            Self::Tally(reply) => reply.bytes(),
            // Short lists have spare room.
            _ => {
                2 * (size_of::<Self>() + size_of::<Fact>()) as u64
                    + 2 * self.steps().into_iter().map(Step::bytes).sum::<u64>()
            }
        }
    }
}

type Values<'a> = BTreeSet<&'a [i128]>;

/// An answer is wrong whether or not the reason can be found, so only a cancellation stops the work.
fn if_found<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.kind() != ErrorKind::Cancelled => Ok(None),
        result => result.map(Some),
    }
}

pub(super) fn object_to_winner(rules: &Rules, meter: &Rc<Meter>) -> Result<Vec<Objection>> {
    let (meter, unknowns) = (Rc::new(meter.capped(MOST_STEPS)), vec![0; rules.unknowns.len()]);
    let found = if_found(facts(&Condition::Draw, Engines::new(rules, &meter).of(&unknowns), &unknowns))?;
    Ok(found.map(|(_, facts)| Objection::Truth(facts)).into_iter().collect())
}

pub(super) fn object(
    rules: &Rules,
    question: &Question,
    given: &Values,
    expected: &Values,
    meter: &Rc<Meter>,
) -> Result<Vec<Objection>> {
    let inquiry = || Inquiry { rules, question, meter: Rc::new(meter.capped(MOST_STEPS)) };
    if question.pick.is_tally() {
        return Ok(if_found(inquiry().tally())?.into_iter().collect());
    }
    let mut objections = Vec::new();
    // One wrong value and one missing value make the point.
    if let Some(value) = given.difference(expected).next() {
        objections.extend(if_found(inquiry().against(value))?);
    }
    // With one value asked for, refuting the wrong one says it all.
    let is_said = expected.len() == 1 && !matches!(objections[..], [] | [Objection::NotExtreme(_)]);
    if let Some(value) = expected.difference(given).next().filter(|_| !is_said) {
        objections.extend(if_found(inquiry().missed(value))?.flatten());
    }
    Ok(objections)
}

struct Inquiry<'a> {
    rules: &'a Rules,
    question: &'a Question,
    meter: Rc<Meter>,
}

impl Inquiry<'_> {
    fn engines(&self) -> Engines<'_> {
        Engines::new(self.rules, &self.meter)
    }

    fn tally(&self) -> Result<Objection> {
        let all = Question { pick: Pick::All, ..self.question.clone() };
        reply(self.rules, &all, &mut self.engines(), &self.meter, &mut Some(true)).map(Objection::Tally)
    }

    fn missed(&self, value: &[i128]) -> Result<Option<Objection>> {
        let (engines, needed) = (&mut self.engines(), needed(self.rules, self.question, &self.meter));
        let Some(unknowns) = witness(self.rules, self.question, value, engines, &self.meter)? else {
            return Ok(None);
        };
        let (_, facts) = facts(&self.question.condition, engines.of(&unknowns), &unknowns)?;
        Ok(Some(Objection::Missed(describe(self.rules, &needed, &unknowns), facts)))
    }

    fn against(&self, value: &[i128]) -> Result<Objection> {
        let (rules, needed) = (self.rules, needed(self.rules, self.question, &self.meter));
        let mut engines = self.engines();
        let Some(unknowns) = start_named(self.question, value, &needed) else {
            return Ok(match witness(rules, self.question, value, &mut engines, &self.meter)? {
                Some(_) => Objection::NotExtreme(Position::text(value)),
                None => Objection::NoSuchValue(Position::text(value)),
            });
        };
        let (name, scope) =
            (describe(rules, &needed, &unknowns), Scope { unknowns: &unknowns, ..Scope::default() });
        for (index, unknown) in rules.unknowns.iter().enumerate() {
            if needed[index] && !unknown.admits(unknowns[index], &scope)? {
                return Ok(Objection::OutOfRange(name));
            }
        }
        let engine = engines.of(&unknowns);
        if engine.game.has_ended(&engine.start(&unknowns)?)? == Some(true) {
            return Ok(Objection::Ended(name));
        }
        Ok(match facts(&self.question.condition, engine, &unknowns)? {
            (true, _) => Objection::NotExtreme(Position::text(value)),
            (false, facts) => Objection::Fails(name, facts),
        })
    }
}

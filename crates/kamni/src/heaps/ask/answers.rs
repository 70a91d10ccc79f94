//! The answers to a game's questions.

use std::rc::Rc;

use num_bigint::BigInt;
use smallvec::SmallVec;

use super::automatic_starts::{AutomaticStarts, FEWEST_STARTS};
use super::derivation::Derivation;
use super::judge::Judge;
use super::listed_starts::{ListedStarts, MOST_READ};
use super::matches::Matches;
use super::open_range::{proved_cut, usual_cut};
use super::product::product;
use super::winners;
use crate::base::budget::Meter;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::heaps::engine::assignments::Assignments;
use crate::heaps::engine::choose::Engine;
use crate::heaps::engine::engines::Engines;
use crate::heaps::explanation::Explanation;
use crate::heaps::rules::{Expr, Pick, Question, Rules, Var};
use crate::heaps::solve::lesson::Lesson;

/// A second or so.
const STEPS_BEFORE_A_BLOCK: u64 = 1 << 23;

#[derive(Clone, Debug, Default)]
pub(crate) struct Reply {
    /// Ascending. A count, a sum or a product is the only one.
    pub values: Vec<SmallVec<[i128; 1]>>,
    /// Where an open range was cut, if a larger value might match.
    pub searched_to: Option<i64>,
    /// The answer to `product`, if any value fits. It is in `values` too unless it is too large.
    pub product: Option<BigInt>,
    /// The values are to be written from the greatest down.
    pub is_descending: bool,
    /// The answer to `winner`.
    pub starts: Vec<Lesson>,
}

impl Reply {
    pub fn of(question: &Question, matches: &Matches, searched_to: Option<i64>) -> Result<Self> {
        let (values, is_descending) = (matches.picked(), question.is_descending);
        if question.pick != Pick::Product || values.is_empty() {
            return Ok(Self { values, searched_to, is_descending, ..Self::default() });
        }
        let product = product(&values.concat()).map_err(|error| error.at(question.span.place()))?;
        let values = i128::try_from(&product).into_iter().map(|small| [small].into()).collect();
        Ok(Self { values, searched_to, product: Some(product), ..Self::default() })
    }

    /// The values in the order asked for.
    pub fn in_order(&self) -> Vec<&[i128]> {
        let mut values: Vec<_> = self.values.iter().map(|value| &value[..]).collect();
        if self.is_descending {
            values.reverse();
        }
        values
    }

    pub fn has_values(&self) -> bool {
        !self.values.is_empty() || self.product.is_some()
    }

    /// The memory of the values, and of the text made from them.
    pub fn bytes(&self) -> u64 {
        let values = self.values.iter().map(|value| 40 + 30 * value.len() as u64);
        values
            .chain(self.product.iter().map(BigInt::bits))
            .chain(self.starts.iter().map(winners::bytes))
            .sum()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Answers {
    pub rules: Rules,
    pub replies: Vec<Reply>,
    pub explanation: Option<Explanation>,
    /// For each question that `explanation` covers, its derivation if it has one.
    pub derivations: Vec<Option<Derivation>>,
    pub notes: Vec<Message>,
}

impl Answers {
    /// The memory of the replies and their derivations.
    pub fn bytes(&self) -> u64 {
        let derivations = self.derivations.iter().flatten().map(Derivation::bytes);
        self.replies.iter().map(Reply::bytes).chain(derivations).sum()
    }
}

pub(crate) fn ask(rules: &Rules, meter: &Rc<Meter>) -> Result<Answers> {
    if rules.questions.is_empty() {
        return Err(Error::bad_input(msg!("ask-no-questions")).hint(msg!("hint-no-questions")));
    }
    let mut engines = Engines::new(rules, meter);
    let mut any_start_plays = None;
    let mut kept = meter.lease(0)?;
    let replies = rules.questions.iter().map(|question| {
        let reply = match question.pick {
            Pick::Winner => {
                Reply { starts: winners::lessons(rules, question, false, meter)?, ..Reply::default() }
            }
            _ => reply(rules, question, &mut engines, meter, &mut any_start_plays)?,
        };
        kept.grow(reply.bytes()).map(|()| reply)
    });
    let replies: Vec<_> = replies.collect::<Result<_>>()?;
    let mut notes = engines.notes();
    for note in replies.iter().flat_map(|reply| &reply.starts).flat_map(|lesson| &lesson.notes) {
        if notes.iter().all(|known| known.id != note.id) {
            notes.push(note.clone());
        }
    }
    notes.extend((any_start_plays == Some(false)).then(|| msg!("note-no-start-plays")));
    let is_start_fixed = !(0..rules.unknowns.len()).any(|unknown| rules.needs(unknown));
    let is_asked_for = |&unknown: &usize| {
        rules.questions.iter().any(|question| {
            question.what.iter().any(|what| what.is(Var::Unknown(unknown)))
                && !question.condition.reads(Var::Unknown(unknown))
        })
    };
    let unused = (0..rules.unknowns.len()).find(is_asked_for).filter(|_| is_start_fixed);
    notes.extend(unused.map(|unknown| msg!("note-unused-unknown", name = &rules.unknowns[unknown].name)));
    Ok(Answers { rules: rules.clone(), replies, explanation: None, derivations: Vec::new(), notes })
}

pub(crate) fn reply(
    rules: &Rules,
    question: &Question,
    engines: &mut Engines,
    meter: &Rc<Meter>,
    any_start_plays: &mut Option<bool>,
) -> Result<Reply> {
    let proved = proved_cut(rules, question, engines);
    let mut assignments =
        Assignments::new(rules, &question.expressions(), proved.unwrap_or(usual_cut(rules, question)), meter);
    assignments.leading = match (question.pick, question.what.as_slice()) {
        (Pick::Least(_), [Expr::Var(Var::Unknown(index))]) => Some((*index, false)),
        (Pick::Greatest(_), [Expr::Var(Var::Unknown(index))]) => Some((*index, true)),
        _ => None,
    };
    let (is_needed, is_ordered) = (&assignments.is_needed, assignments.leading.is_some());
    let listed = ListedStarts::of(rules, question, &assignments);
    let automatic =
        AutomaticStarts::of(rules, question, &assignments).filter(|starts| starts.span() >= FEWEST_STARTS);
    if listed.is_some() || (automatic.is_some() && !is_ordered) {
        let (engine, mut matches) =
            (engines.of(&vec![0; is_needed.len()]), Matches::new(question, is_needed, meter));
        if add_at_once(listed, automatic.as_ref(), &mut matches, engine)? {
            *any_start_plays = Some(true);
            return Reply::of(question, &matches, None);
        }
    }
    let mut judge = Judge::new(rules, question, &assignments, engines, any_start_plays, meter);
    judge.automatic = automatic.filter(|_| is_ordered);
    let trusted_steps = if question.condition.counts_moves() { STEPS_BEFORE_A_BLOCK } else { 0 };
    assignments.walk_by_blocks(&mut judge, trusted_steps)?;
    let matches = judge.matches;
    // The least values are certain once no value past a cut could displace them.
    let is_certain = |cut: i64| matches!(assignments.leading, Some((index, false)) if rules.unknowns[index].is_open() && matches.is_full_before(&[cut]));
    let searched_to = assignments.cut_at.filter(|&cut| proved.is_none() && !is_certain(cut));
    Reply::of(question, &matches, searched_to)
}

/// Adds every match without judging each start, by the cheapest way that applies. False if none does.
fn add_at_once(
    listed: Option<ListedStarts>,
    automatic: Option<&AutomaticStarts>,
    matches: &mut Matches,
    engine: &mut Engine,
) -> Result<bool> {
    if listed.as_ref().map_or(Ok(false), |starts| starts.add_by_period(matches, engine))? {
        return Ok(true);
    }
    let has_list = listed.is_some() && engine.theory.is_some();
    let automatic = automatic.filter(|starts| !has_list || starts.span() > MOST_READ);
    if automatic.map_or(Ok(false), |starts| starts.add_to(matches, engine))? {
        return Ok(true);
    }
    let Some(starts) = listed else { return Ok(false) };
    Ok(starts.are_covered(engine)? && starts.matches(engine, |heaps| matches.add_ascending(heaps))?)
}

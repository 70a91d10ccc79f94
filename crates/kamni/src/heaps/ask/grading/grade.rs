//! One answer held against the key.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use num_bigint::BigInt;

use super::objection::{Objection, object, object_to_winner};
use super::typed_answer::{Typed, read_numbers, read_winner, read_winners};
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::heaps::ask::answers::Answers;
use crate::heaps::engine::position::Position;
use crate::heaps::game::Player;
use crate::heaps::rules::{Pick, Rules, Span};
use crate::heaps::solve::lesson::Lesson;

#[derive(Clone, Debug)]
pub(crate) enum Grade {
    Right,
    /// The right values, but not in the order asked for.
    Reordered,
    Wrong(Arc<[Objection]>),
    Blank,
    Unreadable,
    /// A spreadsheet may have made this of the right answer.
    Doubtful,
    /// An open range was not searched to its end, and the answer may lie either way.
    Unsure,
}

#[derive(Clone, Debug)]
pub(crate) struct Graded {
    pub typed: String,
    pub grade: Grade,
}

impl Grade {
    /// `None` where a person must decide.
    pub fn is_right(&self) -> Option<bool> {
        match self {
            Self::Right | Self::Reordered => Some(true),
            Self::Wrong(_) | Self::Blank => Some(false),
            Self::Unreadable | Self::Doubtful | Self::Unsure => None,
        }
    }

    pub(crate) fn objections(&self) -> &[Objection] {
        if let Self::Wrong(objections) = self { objections } else { &[] }
    }

    fn of<T>(typed: Typed<T>, grade: impl FnOnce(T) -> Result<Self>) -> Result<Self> {
        match typed {
            Typed::Read(answer) => grade(answer),
            Typed::Blank => Ok(Self::Blank),
            Typed::Unreadable => Ok(Self::Unreadable),
            Typed::Doubtful => Ok(Self::Doubtful),
        }
    }
}

/// An answer to who wins. A `winner` of `None` is a draw.
pub(crate) fn grade_winner(
    rules: &Rules,
    winner: Option<Player>,
    typed: &str,
    meter: &Rc<Meter>,
) -> Result<Grade> {
    Grade::of(read_winner(typed, rules), |given| {
        Ok(if given == winner { Grade::Right } else { Grade::Wrong(object_to_winner(rules, meter)?.into()) })
    })
}

/// An answer to `winner`.
fn grade_winners(rules: &Rules, starts: &[Lesson], typed: &str, meter: &Rc<Meter>) -> Result<Grade> {
    if let [only] = starts {
        return grade_winner(&only.solution.rules, only.winner(), typed, meter);
    }
    Grade::of(read_winners(typed, rules), |given| {
        if given.len() != starts.len() {
            return Ok(Grade::Unreadable);
        }
        let Some((wrong, _)) = starts.iter().zip(given).find(|(lesson, given)| lesson.winner() != *given)
        else {
            return Ok(Grade::Right);
        };
        let placed = |objection| match objection {
            Objection::Truth(facts) => {
                Objection::TruthFrom(Position::text(&wrong.solution.position.heaps), facts)
            }
            other => other,
        };
        Ok(Grade::Wrong(object_to_winner(&wrong.solution.rules, meter)?.into_iter().map(placed).collect()))
    })
}

/// An answer to the question with the index `task`.
pub(crate) fn grade_values(answers: &Answers, task: usize, typed: &str, meter: &Rc<Meter>) -> Result<Grade> {
    let (rules, question, reply) = (&answers.rules, &answers.rules.questions[task], &answers.replies[task]);
    if question.pick == Pick::Winner {
        return grade_winners(rules, &reply.starts, typed, meter);
    }
    let numbers = reply.in_order().concat();
    // Either the product or the answer to it may be too long for `read_numbers`.
    if let Some(product) = &reply.product
        && let Ok(given) = typed.split_whitespace().collect::<String>().parse::<BigInt>()
        && (numbers.is_empty() || i128::try_from(&given).is_err())
    {
        return Ok(match given == *product {
            _ if reply.searched_to.is_some() => Grade::Unsure,
            true => Grade::Right,
            false => Grade::Wrong(object(rules, question, &BTreeSet::new(), &BTreeSet::new(), meter)?.into()),
        });
    }
    let width = if question.pick == Pick::Count { 1 } else { question.what.len() };
    Grade::of(read_numbers(typed, &numbers), |given| {
        if !given.len().is_multiple_of(width) {
            return Ok(Grade::Unreadable);
        }
        let [values, expected] = [&given, &numbers].map(|numbers| BTreeSet::from_iter(numbers.chunks(width)));
        // A longer search could only find more.
        let is_disproved = match question.pick {
            Pick::All => !expected.is_subset(&values),
            Pick::Count | Pick::Greatest(_) | Pick::Ends => values.last() < expected.last(),
            Pick::Sum | Pick::Product | Pick::Least(_) | Pick::Winner => false,
        };
        Ok(match values == expected {
            _ if reply.searched_to.is_some() && !is_disproved => Grade::Unsure,
            true if numbers.is_empty() && reply.has_values() => Grade::Unreadable,
            true if given.len() > numbers.len() => Grade::Unreadable,
            true if given
                .chunks(width)
                .is_sorted_by(|one, next| if reply.is_descending { one >= next } else { one <= next }) =>
            {
                Grade::Right
            }
            true => Grade::Reordered,
            false => Grade::Wrong(object(rules, question, &values, &expected, meter)?.into()),
        })
    })
}

/// For each question, how the answer that the game's file states stands.
pub(crate) fn check_stated(answers: &Answers, meter: &Rc<Meter>) -> Result<Vec<Option<Graded>>> {
    let check = |task: usize, stated: &Span| match grade_values(answers, task, stated.text(), meter)? {
        Grade::Blank | Grade::Unreadable | Grade::Doubtful => Err(match answers.replies[task].starts.len() {
            0 => stated.error(msg!("stated-unreadable")).hint(msg!("stated-hint-form")),
            n => stated.error(msg!("stated-unreadable-winners", n = n)).hint(msg!("stated-hint-winners")),
        }),
        grade => Ok(Graded { typed: stated.text().to_owned(), grade }),
    };
    let tasks = answers.rules.stated.iter().zip(0..answers.replies.len());
    tasks.map(|(stated, task)| stated.as_ref().map(|stated| check(task, stated)).transpose()).collect()
}

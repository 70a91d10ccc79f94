//! One answer held against the key.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use super::objection::{Objection, object, object_to_winner};
use super::typed_answer::{Typed, read_numbers, read_winner};
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::heaps::ask::answers::Answers;
use crate::heaps::game::Player;
use crate::heaps::rules::{Pick, Rules, Span};

#[derive(Clone, Debug)]
pub(crate) enum Grade {
    Right,
    /// The right values, but not ascending.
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

/// An answer to the question with the index `task`.
pub(crate) fn grade_values(answers: &Answers, task: usize, typed: &str, meter: &Rc<Meter>) -> Result<Grade> {
    let (rules, question, reply) = (&answers.rules, &answers.rules.questions[task], &answers.replies[task]);
    let numbers: Vec<_> = reply.values.iter().flatten().copied().collect();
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
            Pick::Sum | Pick::Least(_) => false,
        };
        Ok(match values == expected {
            _ if reply.searched_to.is_some() && !is_disproved => Grade::Unsure,
            true if given.len() > numbers.len() => Grade::Unreadable,
            true if given.chunks(width).is_sorted() => Grade::Right,
            true => Grade::Reordered,
            false => Grade::Wrong(object(rules, question, &values, &expected, meter)?.into()),
        })
    })
}

/// For each question, how the answer that the game's file states stands.
pub(crate) fn check_stated(answers: &Answers, meter: &Rc<Meter>) -> Result<Vec<Option<Graded>>> {
    let check = |task, stated: &Span| match grade_values(answers, task, stated.text(), meter)? {
        Grade::Blank | Grade::Unreadable | Grade::Doubtful => {
            Err(stated.error(msg!("stated-unreadable")).hint(msg!("stated-hint-form")))
        }
        grade => Ok(Graded { typed: stated.text().to_owned(), grade }),
    };
    let tasks = answers.rules.stated.iter().zip(0..answers.replies.len());
    tasks.map(|(stated, task)| stated.as_ref().map(|stated| check(task, stated)).transpose()).collect()
}

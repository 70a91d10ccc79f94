//! One answer held against the key.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use super::objection::{Objection, object, object_to_winner};
use super::typed_answer::{Typed, read_numbers, read_winner};
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::classroom::problem::Problem;
use crate::heaps::ask::answers::{Answers, Reply};
use crate::heaps::rules::{Pick, Question, Rules};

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

    fn of<T>(typed: Typed<T>, engine: impl FnOnce(T) -> Result<Self>) -> Result<Self> {
        match typed {
            Typed::Read(answer) => engine(answer),
            Typed::Blank => Ok(Self::Blank),
            Typed::Unreadable => Ok(Self::Unreadable),
            Typed::Doubtful => Ok(Self::Doubtful),
        }
    }
}

pub(crate) fn grade(problem: &Problem, task: usize, typed: &str, meter: &Rc<Meter>) -> Result<Graded> {
    let rules = problem.rules();
    let grade = match problem {
        Problem::Questions(answers) => {
            grade_values(rules, &rules.questions[task], &answers.replies[task], typed, meter)
        }
        Problem::Winner(lesson) => Grade::of(read_winner(typed, rules), |winner| {
            Ok(if winner == lesson.winner() {
                Grade::Right
            } else {
                Grade::Wrong(object_to_winner(rules, meter)?.into())
            })
        }),
    };
    Ok(Graded { typed: typed.to_owned(), grade: grade? })
}

fn grade_values(
    rules: &Rules,
    question: &Question,
    reply: &Reply,
    typed: &str,
    meter: &Rc<Meter>,
) -> Result<Grade> {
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
    let rules = &answers.rules;
    let mut checked = Vec::new();
    for ((stated, question), reply) in rules.stated.iter().zip(&rules.questions).zip(&answers.replies) {
        let check = |stated: &crate::heaps::rules::Span| match grade_values(
            rules,
            question,
            reply,
            stated.text(),
            meter,
        )? {
            Grade::Blank | Grade::Unreadable | Grade::Doubtful => {
                Err(stated.error(msg!("stated-unreadable")).hint(msg!("stated-hint-form")))
            }
            grade => Ok(Graded { typed: stated.text().to_owned(), grade }),
        };
        checked.push(stated.as_ref().map(check).transpose()?);
    }
    Ok(checked)
}

//! `ask`: the answers to a game's questions.

pub(crate) mod abridged;
pub(crate) mod answers;
mod automatic_starts;
mod derivation;
pub(crate) mod example_start;
pub(crate) mod explanation;
pub(crate) mod grading;
mod judge;
mod listed_starts;
mod matches;
mod open_range;
mod product;
mod python;
mod winners;
mod witness;
pub(crate) mod wording;

use self::grading::grade::{Graded, check_stated};
use super::rules::Question;
use super::rules::builder::Rules;
use super::solve::SolveAnswer;
use crate::base::budget::Budget;
use crate::base::error::Error;
use crate::document::answer::{Answer, Sealed};
use crate::document::{Document, Language, say};

/// What [`ask`] is asked beyond the rules.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct AskOptions {
    explain: bool,
}

impl AskOptions {
    /// Adds the worked solution to the answer's document.
    pub fn explain(mut self, explain: bool) -> Self {
        self.explain = explain;
        self
    }
}

/// The answer of [`ask`].
#[derive(Clone, Debug)]
pub struct AskAnswer(
    pub(crate) answers::Answers,
    /// For each question, how the answer that the file states stands. Empty if it states none.
    pub(crate) Vec<Option<Graded>>,
);

/// The answer to one question.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// Ascending. Each value has one number for each expression asked for, so one for `S` and two for `K, S`.
    pub values: Vec<Vec<i128>>,
    /// False if an open range was cut where a larger value might change the answer.
    pub is_complete: bool,
    /// The `19` of `ask: 19) …`.
    pub label: Option<String>,
    /// The digits of the answer to `product`. One that does not fit an `i128` is missing from `values`.
    pub product: Option<String>,
}

/// Answers each `ask` line of the rules.
///
/// ```
/// use kamni::{Answer, AskOptions, Budget, Language};
///
/// let rules = "heaps: S\nrange: S in 1..\ntake: 1, 2\nask: all S where second wins".parse()?;
/// let answer = kamni::ask(&rules, &AskOptions::default().explain(true), &Budget::default())?;
/// assert!(!answer.replies()[0].is_complete);
/// assert!(answer.document(Language::English).to_text(80).contains("Working back"));
/// # Ok::<(), kamni::Error>(())
/// ```
///
/// # Errors
/// Bad input if there is no question or a move is faulty; a limit if the budget runs out, or if a start that
/// could change an answer cannot be settled.
pub fn ask(rules: &Rules, options: &AskOptions, budget: &Budget) -> Result<AskAnswer, Error> {
    rules.within(budget, |rules, meter| {
        let mut answers = answers::ask(rules, meter)?;
        let stated = check_stated(&answers, meter)?;
        if options.explain {
            explanation::explain_answers(&mut answers, meter)?;
        }
        Ok(AskAnswer(answers, stated))
    })
}

impl Rules {
    /// [`ask`] with the default options and budget.
    ///
    /// ```
    /// let text = "heaps: 7, S\nrange: S in 1..69\nmove: +1, *2\nend: sum >= 77\nask: all S where first wins in 2";
    /// assert_eq!(text.parse::<kamni::Rules>()?.ask()?.replies()[0].values, [[31], [34]]);
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn ask(&self) -> Result<AskAnswer, Error> {
        ask(self, &AskOptions::default(), &Budget::default())
    }
}

impl AskAnswer {
    /// In the order asked.
    pub fn replies(&self) -> Vec<Reply> {
        let reply = |(question, reply): (&Question, &answers::Reply)| Reply {
            label: question.label.clone(),
            product: reply.product.as_ref().map(ToString::to_string),
            values: reply.values.iter().map(|value| value.to_vec()).collect(),
            is_complete: reply.searched_to.is_none(),
        };
        self.0.rules.questions.iter().zip(&self.0.replies).map(reply).collect()
    }

    /// The answer for each start of a `winner` question, counting questions from 0. Empty for any other.
    ///
    /// ```
    /// use kamni::Player::{First, Second};
    ///
    /// let starts = "take: 1, 2\nask: winner from 14, 18".parse::<kamni::Rules>()?.ask()?.starts(0);
    /// assert_eq!([starts[0].winner(), starts[1].winner()], [Some(First), Some(Second)]);
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn starts(&self, question: usize) -> Vec<SolveAnswer> {
        let lessons = self.0.replies.get(question).into_iter().flat_map(|reply| &reply.starts);
        lessons.cloned().map(SolveAnswer).collect()
    }
}

impl Sealed for AskAnswer {}

impl Answer for AskAnswer {
    fn document(&self, language: Language) -> Document {
        wording::document(&self.0, &self.1, language)
    }

    fn to_json(&self) -> String {
        wording::to_json(&self.0, &self.1)
    }

    fn notes(&self, language: Language) -> Vec<String> {
        self.0.notes.iter().map(|note| say(language, note)).collect()
    }
}

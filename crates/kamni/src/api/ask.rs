//! `ask`: the answers to a game's questions.

use std::rc::Rc;

use super::Rules;
use super::answer::heap_answer;
use crate::analysis;
use crate::budget::{Budget, Meter};
use crate::error::Error;
use crate::report::heaps::answers;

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
pub struct AskAnswer(pub(super) analysis::Answers);

/// The answer to one question.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// Ascending. Each value has one number for each expression asked for, so one for `S` and two for `K, S`.
    pub values: Vec<Vec<i128>>,
    /// False if an open range was cut where a larger value might change the answer.
    pub is_complete: bool,
}

/// Answers each `ask` line of the rules.
///
/// ```
/// let text = "heaps: 7, S\nrange: S in 1..69\nmove: +1, *2\nend: sum >= 77\nask: all S where first wins in 2";
/// let answer = kamni::ask(&text.parse()?, &Default::default(), &Default::default())?;
/// assert_eq!(answer.replies()[0].values, [[31], [34]]);
/// # Ok::<(), kamni::Error>(())
/// ```
///
/// # Errors
/// Bad input if there is no question or a move is faulty; a limit if the budget runs out, or if a start that
/// could change an answer cannot be settled.
pub fn ask(rules: &Rules, options: &AskOptions, budget: &Budget) -> Result<AskAnswer, Error> {
    let meter = Rc::new(Meter::new(budget));
    let mut answers = analysis::ask(&rules.0, &meter)?;
    answers.stated = analysis::classroom::check_stated(&answers, &meter)?;
    if options.explain {
        answers.explanation = Some(analysis::explain_answers(&answers, &meter)?);
    }
    Ok(AskAnswer(answers))
}

impl AskAnswer {
    /// In the order asked.
    pub fn replies(&self) -> Vec<Reply> {
        let reply = |reply: &analysis::Reply| Reply {
            values: reply.values.iter().map(|value| value.to_vec()).collect(),
            is_complete: reply.searched_to.is_none(),
        };
        self.0.replies.iter().map(reply).collect()
    }
}

heap_answer!(AskAnswer, answers::document, answers::to_json);

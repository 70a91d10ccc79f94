//! Answers and errors in the pieces that an interactive screen lays out for itself.

use super::{AskAnswer, Rules, TableAnswer};
use crate::analysis;
use crate::budget::{Budget, Meter};
use crate::error::Error;
use crate::report::heaps::{self, answers, table_view};
use crate::report::{Document, Language};

/// The rules in words, before anything is solved.
pub fn restate(rules: &Rules, language: Language) -> Document {
    heaps::restated(&rules.0, language)
}

/// Whether the rules have an `ask` line.
pub fn has_questions(rules: &Rules) -> bool {
    !rules.0.questions.is_empty()
}

/// Each unknown that play depends on, with a value in its range.
pub fn example_start(rules: &Rules, budget: &Budget) -> Result<Vec<(String, i64)>, Error> {
    analysis::example_start(&rules.0, &Meter::new(budget))
}

/// Values of unknowns that answer one of the questions.
pub fn found_start(answer: &AskAnswer) -> Vec<(String, i128)> {
    analysis::found_start(&answer.0)
}

/// Each question's answer with no words around it.
pub fn brief_replies(answer: &AskAnswer) -> Vec<String> {
    answer.0.replies.iter().map(answers::values).collect()
}

/// The table, cropped for a screen.
pub fn table_view(answer: &TableAnswer, language: Language) -> table_view::TableView {
    table_view::view(&answer.0, language)
}

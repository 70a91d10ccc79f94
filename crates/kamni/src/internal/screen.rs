//! Answers and errors in the pieces that an interactive screen lays out for itself.

use crate::base::budget::{Budget, Meter};
use crate::base::error::Error;
use crate::document::{Document, Language};
use crate::heaps;
use crate::heaps::ask;
use crate::heaps::ask::abridged::Abridged;
use crate::heaps::ask::{AskAnswer, example_start};
use crate::heaps::rules::builder::Rules;
use crate::heaps::table::{TableAnswer, view};
use crate::heaps::tree::view::TreeView;
use crate::rows::scoring::RowAnswer;

/// The rules in words, before anything is solved.
pub fn restate(rules: &Rules, language: Language) -> Document {
    heaps::wording::restated(&rules.0, language)
}

/// Whether the rules have an `ask` line.
pub fn has_questions(rules: &Rules) -> bool {
    !rules.0.questions.is_empty()
}

/// Each unknown that play depends on, with a value in its range.
pub fn example_start(rules: &Rules, budget: &Budget) -> Result<Vec<(String, i64)>, Error> {
    example_start::example_start(&rules.0, &Meter::new(budget))
}

/// Values of unknowns that answer one of the questions.
pub fn found_start(answer: &AskAnswer) -> Vec<(String, i128)> {
    example_start::found_start(&answer.0)
}

/// Each question's answer with no words around it.
pub fn brief_replies(answer: &AskAnswer, language: Language) -> Vec<String> {
    (0..answer.0.replies.len())
        .map(|task| ask::wording::brief_by(&answer.0, task, Abridged::of, language))
        .collect()
}

/// The answer's document, with long lists of values as ranges and a count.
pub fn abridged(answer: &AskAnswer, language: Language) -> Document {
    ask::wording::document_by(&answer.0, &answer.1, Abridged::of, language)
}

/// Whether [`abridged`] has a long list.
pub fn is_abridged(answer: &AskAnswer) -> bool {
    answer.0.replies.iter().any(|reply| Abridged::of(reply, Language::English).remark.is_some())
}

/// The strategy tree, with each position's subtree given once.
pub fn tree_view(rules: &Rules, language: Language, budget: &Budget) -> Result<TreeView, Error> {
    rules.within(budget, |rules, meter| heaps::tree::view::view(rules, language, meter))
}

/// The table, cropped for a screen.
pub fn table_view(answer: &TableAnswer, language: Language) -> view::TableView {
    view::view(&answer.0, language)
}

/// The names of the scoring game's players.
pub fn scorers(answer: &RowAnswer, language: Language) -> [String; 2] {
    [0, 1].map(|turn| answer.players.name(turn, language))
}

/// The row's picture with panels `width` pixels wide, at least 100. Shrinking a wider one would shrink its text.
pub fn plot(answer: &crate::SegmentAnswer, width: usize, language: Language) -> Option<String> {
    answer.plot(width.max(100), language)
}

/// Asks for the halving, with every step for a row of up to `longest` numbers.
pub fn halving_up_to(longest: usize, mut options: crate::SegmentOptions) -> crate::SegmentOptions {
    options.question.longest_whole = Some(longest);
    options.explain(true)
}

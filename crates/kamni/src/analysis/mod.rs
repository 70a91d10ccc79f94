//! Answers to the requests about a heap game, each from the solver that suits it.

mod action;
mod ask;
mod assignments;
mod checker;
pub(crate) mod classroom;
mod example_start;
mod explanation;
mod judge;
mod legal_move;
mod lesson;
mod listed_starts;
mod matches;
mod open_range;
mod pattern;
mod play;
mod position;
mod solution;
mod step;
mod strategy;
mod table;
#[cfg(test)]
mod tests;
mod theory;
mod tree;
#[cfg(test)]
mod tree_tests;
mod winning_moves;
mod witness;

pub(crate) use action::Action;
pub(crate) use ask::{Answers, Reply, ask};
pub(crate) use checker::{Blame, Check, Checked, Counterexample, Failure, check};
pub(crate) use example_start::{example_moves, example_start, found_start, has_ended_start};
pub(crate) use explanation::{Demonstration, Explanation, Layer, Layers, Member, Showing, explain_answers};
pub(crate) use legal_move::LegalMove;
pub(crate) use lesson::{Lesson, teach};
pub(crate) use pattern::{OUTCOMES, Pattern, pattern};
pub(crate) use play::Play;
pub(crate) use position::Position;
pub(crate) use solution::{Choice, Solution};
pub(crate) use step::Step;
pub(crate) use strategy::{Ground, Residues, Rule, Strategy};
pub(crate) use table::{PositionTable, Row, table};
pub(crate) use theory::{Period, Proof, Reach, Theorem, TheoremKind};
pub(crate) use tree::{Node, Tree, tree};

/// The answer of `solve` without its lesson.
#[cfg(test)]
fn solve(
    rules: &crate::rules::Rules,
    after: &str,
    meter: &std::rc::Rc<crate::budget::Meter>,
) -> crate::error::Result<Solution> {
    solution::solve(rules, after, meter).map(|(solution, _)| solution)
}

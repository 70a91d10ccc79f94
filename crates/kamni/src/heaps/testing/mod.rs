//! Random games and a naive minimax, for the property tests of the heap-game modules.

mod naive;
mod random_game;

use std::rc::Rc;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngSeed, TestRunner};

pub(crate) use self::naive::{Naive, minimax};
pub(crate) use self::random_game::any_game;
use super::rules::{Rules, Source, check};
use super::solve::solution::{self, Solution};
use crate::base::budget::{Budget, Meter};
use crate::base::error::Result;

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

/// Seeded cases for a test that also counts how many of them reached what it checks.
pub(crate) fn samples<S: Strategy>(strategy: S, cases: u32) -> impl Iterator<Item = S::Value> {
    let mut runner = TestRunner::new(seeded(cases));
    (0..cases).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}

pub(crate) fn listed(numbers: impl IntoIterator<Item = impl ToString>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(", ")
}

pub(crate) fn rules(text: &str) -> Rules {
    let mut source = Source::default();
    source
        .add_text("test", text)
        .and_then(|()| check(&source))
        .unwrap_or_else(|error| panic!("{text}\n{error}"))
}

pub(crate) fn meter() -> Rc<Meter> {
    Rc::new(Meter::new(&Budget::default()))
}

/// The answer of `solve` without its lesson.
pub(crate) fn solve(rules: &Rules, after: &str, meter: &Rc<Meter>) -> Result<Solution> {
    solution::solve(rules, after, meter).map(|(solution, _)| solution)
}

//! `ask: winner`: each start is solved as `solve` would solve it.

use std::rc::Rc;

use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::heaps::explanation::Explanation;
use crate::heaps::rules::{Expr, Question, Rules};
use crate::heaps::solve::lesson::{Lesson, solve_with_lesson};

/// A start's own copy of the rules, its strategy and their text.
const BYTES_PER_START: u64 = 8000;

pub(super) fn lessons(
    rules: &Rules,
    question: &Question,
    explains: bool,
    meter: &Rc<Meter>,
) -> Result<Vec<Lesson>> {
    if question.starts.is_empty()
        && (rules.start.is_empty() || rules.start.iter().any(|heap| heap.reads(&|_| true)))
    {
        return Err(question.span.error(msg!("ask-no-fixed-start")).hint(msg!("hint-given-starts")));
    }
    let own = std::slice::from_ref(&rules.start);
    let starts = if question.starts.is_empty() { own } else { &question.starts };
    let mut game = Rules { questions: Vec::new(), stated: Vec::new(), ..rules.clone() };
    let mut kept = meter.lease(0)?;
    let solve = |start: &Vec<Expr>| {
        game.start.clone_from(start);
        let lesson = solve_with_lesson(&game, "", explains, meter)?.with_rule(meter)?;
        kept.grow(bytes(&lesson)).map(|()| lesson)
    };
    starts.iter().map(solve).collect()
}

pub(super) fn bytes(lesson: &Lesson) -> u64 {
    BYTES_PER_START
        + lesson.solution.choices.winning.bytes()
        + lesson.explanation.as_ref().map_or(0, Explanation::bytes)
}

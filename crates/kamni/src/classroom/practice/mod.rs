//! One variant for a pupil alone: its tasks, a verdict on each typed answer, and hints.

mod hint;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use self::hint::task_hint;
use super::problem::Problem;
use super::wording::{keys, statement};
use super::worksheet::WorksheetOptions;
use crate::base::budget::{Budget, Meter};
use crate::base::error::Error;
use crate::document::{Document, Language};
use crate::heaps::ask::grading::facts::Fact;
use crate::heaps::ask::grading::grade::Grade;
use crate::heaps::ask::grading::objection::Objection;
use crate::heaps::game::Player;
use crate::heaps::rules::builder::RulesBuilder;
use crate::heaps::rules::{Claim, Condition, Expr};
use crate::heaps::wording::conditions::Narrator;

/// A variant in exam wording.
#[derive(Debug)]
pub struct Exercise {
    /// The text of its game, for [`attempt`] and [`task_hint`].
    pub game: String,
    /// All that comes before the tasks.
    pub setting: Document,
    /// At least one.
    pub tasks: Vec<Task>,
}

/// What a pupil gives one answer to.
#[derive(Debug)]
pub struct Task {
    /// Such as `19`.
    pub name: String,
    /// What is asked.
    pub text: String,
    /// The answer.
    pub key: String,
}

/// What came of a typed answer.
#[derive(Debug)]
pub struct Attempt {
    /// `None` if the text could not be read as an answer.
    pub is_right: Option<bool>,
    /// In a few words. It does not give the key away.
    pub verdict: String,
    /// Why the answer is wrong, as `mark` says it.
    pub reasons: Vec<String>,
    /// A game that shows the mistake.
    pub rematch: Option<Rematch>,
}

/// A start to play out, on the side whose chances the pupil misjudged.
#[derive(Debug)]
pub struct Rematch {
    /// Such as `S = 33`; empty if the game has one start.
    pub unknowns: String,
    /// The pupil's.
    pub side: Player,
    /// What to try for, where the task counts moves: a later win would prove nothing.
    pub goal: Option<String>,
}

/// The first variant of the class set with this seed.
pub fn exercise(
    template: RulesBuilder,
    seed: u64,
    language: Language,
    budget: &Budget,
) -> Result<Exercise, Error> {
    let options = WorksheetOptions { count: 1, seed, explain: false, table: false };
    let variant = super::worksheet(template, options, budget)?.0.variants.swap_remove(0);
    let problem = &variant.problem;
    let narrator = Narrator::new(problem.rules(), language).for_an_exam();
    let text = |task: usize| match problem {
        Problem::Questions(answers) => statement::task(&answers.rules.questions[task], &narrator),
        Problem::Winner(lesson) => {
            let [first, second] = names(&narrator);
            let draw = lesson.winner().is_none().then(|| say!(language, "sheet-or-draw"));
            let asked = say!(language, "practice-who-wins", first = first, second = second);
            [asked].into_iter().chain(draw).collect::<Vec<_>>().join(" ")
        }
    };
    let tasks = keys::key(problem, language).into_iter().enumerate();
    Ok(Exercise {
        game: variant.text.clone(),
        setting: statement::setting(&variant, &narrator),
        tasks: tasks
            .map(|(task, key)| Task { name: problem.task_name(task), text: text(task), key })
            .collect(),
    })
}

/// Marks an answer to the task of an [`Exercise`] that has the index `task`.
pub fn attempt(
    game: &str,
    task: usize,
    typed: &str,
    language: Language,
    budget: &Budget,
) -> Result<Attempt, Error> {
    let meter = Rc::new(Meter::new(budget));
    let problem = Problem::solve(&Problem::read("", game)?, false, &meter)?;
    let (typed, question) = (typed.trim(), problem.rules().questions.get(task));
    let grade = problem.grade(task, typed, &meter)?.grade;
    let narrator = Narrator::new(problem.rules(), language);
    let [first, second] = names(&narrator);
    let verdict = match grade {
        Grade::Right => say!(language, "practice-right"),
        Grade::Reordered => say!(language, "remark-reordered", typed = typed),
        Grade::Wrong(_) => say!(language, "practice-wrong", typed = typed),
        _ if question.is_some() => say!(language, "practice-type-numbers"),
        _ => say!(language, "practice-type-name", first = first, second = second),
    };
    Ok(Attempt {
        is_right: grade.is_right().filter(|_| !matches!(grade, Grade::Blank)),
        verdict,
        reasons: narrator.objections(grade.objections(), question),
        rematch: grade
            .objections()
            .iter()
            .find_map(|objection| rematch(&problem, task, objection, &narrator)),
    })
}

fn names<'a>(narrator: &'a Narrator) -> [&'a str; 2] {
    [Player::First, Player::Second].map(|player| narrator.cast.name(player))
}

/// The first claim of a win that the condition needs, with its turn.
fn leading_claim(condition: &Condition) -> Option<(Player, Claim, &Expr)> {
    match condition {
        Condition::Term(player, claim, turn) => Some((*player, *claim, turn)),
        Condition::And(both) => both.iter().find_map(leading_claim),
        _ => None,
    }
}

fn rematch(problem: &Problem, task: usize, objection: &Objection, narrator: &Narrator) -> Option<Rematch> {
    let (unknowns, was_named) = match (objection, problem) {
        (Objection::Fails(start, _), _) => (start.clone(), true),
        (Objection::Missed(start, _), _) => (start.clone(), false),
        (Objection::Truth(_), Problem::Winner(lesson)) => {
            let side = lesson.winner().map_or(Player::First, Player::other);
            return Some(Rematch { unknowns: String::new(), side, goal: None });
        }
        _ => return None,
    };
    let Some((winner, claim, turn)) = leading_claim(&problem.rules().questions[task].condition) else {
        return Some(Rematch { unknowns, side: Player::First, goal: None });
    };
    let (side, role) = match claim {
        // The solver never blunders, so the pupil must.
        Claim::CanWinIn | Claim::CanWinWithin => (winner.other(), "blunderer"),
        _ if was_named => (winner, "winner"),
        _ => (winner.other(), "defender"),
    };
    // Where the win comes too soon, reaching the goal would seem to bear the wrong answer out.
    let is_too_soon = |fact: &Fact| matches!(fact, Fact::Forced { is_too_soon: true, holds: true, .. });
    let goal = match (turn, objection) {
        (_, Objection::Fails(_, facts)) if facts.iter().any(is_too_soon) => None,
        (Expr::Const(n @ 1..), _) => {
            let player = narrator.cast.name(winner);
            let claim = if claim == Claim::CanWinIn { "exact" } else { "within" };
            Some(say!(
                narrator.language,
                "practice-goal",
                player = player,
                claim = claim,
                n = *n,
                side = role
            ))
        }
        _ => None,
    };
    Some(Rematch { unknowns, side, goal })
}

//! How the pupils who were there did in each task.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use serde::Serialize;

use super::marking::Marking;
use super::problem::Problem;
use crate::heaps::ask::grading::grade::Grade;
use crate::heaps::ask::grading::typed_answer::{Typed, read_numbers, read_winner};
use crate::heaps::game::winner_name;
use crate::heaps::rules::Pick;

#[derive(Default, Serialize)]
pub(crate) struct TaskStatistics<'a> {
    pub right: usize,
    /// The answers that need no person to judge them, blank ones included.
    pub judged: usize,
    /// The first of those that tie. There is none where several wrong answers came once each.
    pub commonest_wrong: Option<WrongAnswer<'a>>,
}

#[derive(Serialize)]
pub(crate) struct WrongAnswer<'a> {
    /// As the first pupil to give it typed it.
    pub typed: &'a str,
    pub count: usize,
    pub variants: BTreeSet<u64>,
}

impl TaskStatistics<'_> {
    /// To the nearest whole number.
    pub fn percent(&self) -> Option<usize> {
        (200 * self.right + self.judged).checked_div(2 * self.judged)
    }
}

pub(crate) fn statistics(marking: &Marking) -> impl Iterator<Item = TaskStatistics<'_>> {
    (0..marking.titles.len()).map(|task| of_task(marking, task))
}

fn of_task(marking: &Marking, task: usize) -> TaskStatistics<'_> {
    let (mut statistics, mut wrong) = (TaskStatistics::default(), HashMap::new());
    for pupil in marking.pupils.iter().filter(|pupil| !pupil.is_absent) {
        let Ok((variant, grades)) = &pupil.work else { continue };
        let Some(graded) = grades.get(task) else { continue };
        statistics.judged += usize::from(graded.grade.is_right().is_some());
        statistics.right += usize::from(graded.grade.is_right() == Some(true));
        if matches!(graded.grade, Grade::Wrong(_)) {
            let first = WrongAnswer { typed: &graded.typed, count: 0, variants: BTreeSet::new() };
            let meaning = meaning(&marking.keys[variant], task, &graded.typed);
            let (_, answer) = wrong.entry(meaning).or_insert((pupil.line, first));
            answer.count += 1;
            answer.variants.insert(*variant);
        }
    }
    let is_alone = wrong.len() == 1;
    let commonest = wrong.into_values().min_by_key(|(line, answer)| (Reverse(answer.count), *line));
    statistics.commonest_wrong =
        commonest.map(|(_, answer)| answer).filter(|answer| is_alone || answer.count > 1);
    statistics
}

/// Equal for two spellings of one answer: `31 33` and `33, 31`, or `Petya` and `first`.
fn meaning(problem: &Problem, task: usize, typed: &str) -> String {
    let Some(question) = problem.rules().questions.get(task) else {
        let Typed::Read(winner) = read_winner(typed, problem.rules()) else { return typed.to_owned() };
        return winner_name(winner).to_owned();
    };
    let key = problem.replies()[task].in_order().concat();
    let Typed::Read(numbers) = read_numbers(typed, &key) else { return typed.to_owned() };
    let width = if question.pick == Pick::Count { 1 } else { question.what.len() };
    format!("{:?}", BTreeSet::from_iter(numbers.chunks(width)))
}

//! The score sheet, with the reason for each answer that earned nothing.

use serde::Serialize;

use super::keys::key;
use crate::classroom::marking::{Marking, Pupil};
use crate::classroom::problem::Problem;
use crate::classroom::statistics::{TaskStatistics, statistics};
use crate::document::{Align, Document, Language, Table, json, say, spreadsheet};
use crate::heaps::ask::grading::grade::{Grade, Graded};
use crate::heaps::wording::conditions::Narrator;

/// A pupil's long cell is quoted only so far.
const LONGEST_QUOTE: usize = 60;

fn quote(typed: &str) -> String {
    let more = if typed.chars().count() > LONGEST_QUOTE { "…" } else { "" };
    typed.chars().take(LONGEST_QUOTE).collect::<String>() + more
}

/// What there is to say about one answer.
fn remark(
    problem: &Problem,
    task: usize,
    Graded { typed, grade }: &Graded,
    language: Language,
) -> Option<String> {
    let right = key(problem, language).swap_remove(task);
    let typed = quote(typed);
    Some(match grade {
        Grade::Right => return None,
        Grade::Reordered => say!(language, "remark-reordered", typed = typed),
        Grade::Blank => say!(language, "remark-blank", right = right),
        Grade::Unreadable => say!(language, "remark-unreadable", typed = typed, right = right),
        Grade::Doubtful => say!(language, "remark-doubtful", typed = typed, right = right),
        Grade::Unsure => say!(language, "remark-unsure", typed = typed, right = right),
        Grade::Wrong(objections) => {
            let rules = problem.rules();
            let reasons = Narrator::new(rules, language).objections(objections, rules.questions.get(task));
            [vec![say!(language, "remark-wrong", typed = typed, right = right)], reasons].concat().join(" ")
        }
    })
}

/// The remarks on a pupil's answers whose grades are `wanted`, each after its task's title.
fn remarks(marking: &Marking, pupil: &Pupil, wanted: fn(&Grade) -> bool, language: Language) -> Vec<String> {
    let (Ok((number, grades)), false) = (&pupil.work, pupil.is_absent) else { return Vec::new() };
    let titled = |(task, graded): (usize, &Graded)| {
        let text = remark(&marking.keys[number], task, graded, language).filter(|_| wanted(&graded.grade))?;
        Some(format!("{}: {text}", marking.titles[task]))
    };
    grades.iter().enumerate().filter_map(titled).collect()
}

fn count(grades: &[Graded], wanted: Option<bool>) -> usize {
    grades.iter().filter(|graded| graded.grade.is_right() == wanted).count()
}

fn titles(marking: &Marking, language: Language) -> Vec<String> {
    let tasks = marking.titles.iter().cloned();
    let leading = [say!(language, "marks-column-name"), say!(language, "keys-column-variant")];
    let grade = marking.grades.map(|_| say!(language, "marks-column-grade"));
    leading.into_iter().chain(tasks).chain([say!(language, "marks-column-score")]).chain(grade).collect()
}

/// Why the line of a pupil who was there was not marked.
fn cause(pupil: &Pupil, language: Language) -> Option<String> {
    pupil.work.as_ref().err().filter(|_| !pupil.is_absent).map(|cause| say(language, cause))
}

/// The mark from 2 to 5, unless it hangs on an answer that a person must judge.
fn grade(marking: &Marking, pupil: &Pupil) -> Option<u8> {
    let (scale, (_, grades)) = (marking.grades?, pupil.work.as_ref().ok().filter(|_| !pupil.is_absent)?);
    let [least, most] =
        [0, count(grades, None)].map(|more| scale.of(count(grades, Some(true)) + more, grades.len()));
    (least == most).then_some(least)
}

/// A score that a person must finish is not a plain number, so that it cannot be taken for one.
fn cells(marking: &Marking, pupil: &Pupil, language: Language) -> Vec<String> {
    let mut points = vec!["?".to_owned(); marking.titles.len() + 1];
    if pupil.is_absent {
        points = [vec![String::new(); marking.titles.len()], vec![say!(language, "marks-absent")]].concat();
    } else if let Ok((_, grades)) = &pupil.work {
        let point = |task| match grades.get(task).map(|graded: &Graded| graded.grade.is_right()) {
            Some(Some(is_right)) => u8::from(is_right).to_string(),
            Some(None) => "?".to_owned(),
            None => String::new(),
        };
        let score = count(grades, Some(true)).to_string() + if count(grades, None) > 0 { " + ?" } else { "" };
        points = (0..marking.titles.len()).map(point).chain([score]).collect();
    }
    points.extend(marking.grades.map(|_| match grade(marking, pupil) {
        Some(grade) => grade.to_string(),
        None if pupil.is_absent => String::new(),
        None => "?".to_owned(),
    }));
    [vec![pupil.name.clone(), pupil.variant.clone()], points].concat()
}

fn add_tasks(document: &mut Document, marking: &Marking, language: Language) {
    let line = |(title, task): (&String, TaskStatistics)| {
        let share = task.percent().map(|percent| {
            say!(language, "marks-share", percent = percent, right = task.right, judged = task.judged)
        });
        let commonest = task.commonest_wrong.map(|wrong| {
            let variants = Vec::from_iter(wrong.variants.iter().map(u64::to_string)).join(", ");
            let (typed, kinds) = (quote(wrong.typed), wrong.variants.len());
            say!(
                language,
                "marks-commonest",
                typed = typed,
                n = wrong.count,
                kinds = kinds,
                variants = variants
            )
        });
        [Some(title.clone()), share, commonest].map(|cell| cell.unwrap_or_else(|| "—".to_owned())).to_vec()
    };
    let titles = vec![
        say!(language, "marks-column-task"),
        say!(language, "marks-column-right"),
        say!(language, "marks-column-commonest"),
    ];
    document.heading(say!(language, "marks-tasks"));
    let rows: Vec<_> = marking.titles.iter().zip(statistics(marking)).map(line).collect();
    document.aligned_table(Align::Left, titles, rows);
}

pub(crate) fn document(marking: &Marking, language: Language) -> Document {
    let mut document = Document::default();
    document.heading(say!(language, "marks-title"));
    let columns = titles(marking, language).into_iter().enumerate();
    document.table(Table {
        columns: columns
            .map(|(at, title)| (title, if at == 0 { Align::Left } else { Align::Right }))
            .collect(),
        rows: marking.pupils.iter().map(|pupil| cells(marking, pupil, language)).collect(),
    });
    add_tasks(&mut document, marking, language);
    let name = |pupil: &Pupil| {
        if pupil.name.is_empty() { say!(language, "marks-no-name") } else { pupil.name.clone() }
    };
    let unscored = marking.pupils.iter().flat_map(|pupil| {
        let causes = cause(pupil, language);
        let causes =
            causes.into_iter().chain(remarks(marking, pupil, |grade| grade.is_right().is_none(), language));
        causes.map(move |cause| {
            say!(language, "marks-unscored-line", name = name(pupil), line = pupil.line, cause = cause)
        })
    });
    let unscored: Vec<_> = unscored.collect();
    if !unscored.is_empty() {
        document.heading(say!(language, "marks-unscored"));
        document.list(unscored);
    }
    for pupil in &marking.pupils {
        let remarks = remarks(marking, pupil, |grade| grade.is_right().is_some(), language);
        if let Some((number, _)) = pupil.work.as_ref().ok().filter(|_| !remarks.is_empty()) {
            document.heading(say!(language, "marks-pupil", name = name(pupil), n = number));
            document.list(remarks);
        }
    }
    document
}

pub(crate) fn to_csv(marking: &Marking, language: Language) -> String {
    let line = |pupil: &Pupil| {
        let cause = cause(pupil, language);
        let remarks: Vec<_> = cause.into_iter().chain(remarks(marking, pupil, |_| true, language)).collect();
        [cells(marking, pupil, language), vec![remarks.join(" ")]].concat()
    };
    let titles = [titles(marking, language), vec![say!(language, "marks-column-remarks")]].concat();
    spreadsheet::to_csv_file([titles].into_iter().chain(marking.pupils.iter().map(line)), language)
}

#[derive(Serialize)]
struct Json<'a> {
    pupils: Vec<PupilJson<'a>>,
    tasks: Vec<TaskJson<'a>>,
}

#[derive(Serialize)]
struct TaskJson<'a> {
    title: &'a str,
    percent: Option<usize>,
    #[serde(flatten)]
    statistics: TaskStatistics<'a>,
}

#[derive(Serialize)]
struct PupilJson<'a> {
    name: &'a str,
    line: u64,
    variant: Option<u64>,
    score: Option<usize>,
    absent: bool,
    /// Left out where no marks were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<Option<u8>>,
    complete: bool,
    answers: Vec<AnswerJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

#[derive(Serialize)]
struct AnswerJson<'a> {
    typed: &'a str,
    correct: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

pub(crate) fn to_json(marking: &Marking, language: Language) -> String {
    let pupils = marking.pupils.iter().map(|pupil @ Pupil { name, line, work, .. }| {
        let answers = work.iter().flat_map(|(number, grades)| {
            grades.iter().enumerate().map(|(task, graded)| AnswerJson {
                typed: &graded.typed,
                correct: graded.grade.is_right(),
                reason: remark(&marking.keys[number], task, graded, language),
            })
        });
        let marked = work.as_ref().ok();
        PupilJson {
            name,
            line: *line,
            variant: marked.map(|(number, _)| *number),
            score: marked.map(|(_, grades)| count(grades, Some(true))),
            absent: pupil.is_absent,
            grade: marking.grades.map(|_| grade(marking, pupil)),
            complete: marked.is_some_and(|(_, grades)| count(grades, None) == 0),
            answers: answers.collect(),
            reason: work.as_ref().err().map(|cause| say(language, cause)),
        }
    });
    let tasks = marking.titles.iter().zip(statistics(marking));
    let tasks =
        tasks.map(|(title, statistics)| TaskJson { title, percent: statistics.percent(), statistics });
    json::to_string(&Json { pupils: pupils.collect(), tasks: tasks.collect() })
}

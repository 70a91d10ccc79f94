//! A class's answers held against the keys.

use std::collections::{HashMap, HashSet};
use std::io::Read;
use std::rc::Rc;

use super::class_list::{ClassList, may_be_header};
use super::grades::Grades;
use super::keys::Keys;
use super::problem::Problem;
use super::titles::variant_number;
use crate::base::budget::{Lease, Meter};
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::heaps::ask::answers::Reply;
use crate::heaps::ask::grading::grade::{Grade, Graded};
use crate::heaps::ask::grading::objection::Objection;
use crate::heaps::ask::grading::spoilt::may_be_spoilt;
use crate::heaps::ask::grading::typed_answer::is_blank;
use crate::input::{Grid, Record};

/// Each is the thing itself, and its share of the score sheet as a document and as text.
const BYTES_PER_PUPIL: u64 = 600;
const BYTES_PER_ANSWER: u64 = 150;
const BYTES_PER_REMARK: u64 = 400;
const BYTES_PER_OBJECTION: u64 = 300;
const BYTES_PER_STEP: u64 = 80;
const BYTES_PER_VALUE_OF_KEY: u64 = 20;
const COPIES_OF_A_CELL: u64 = 4;

#[derive(Clone, Debug)]
pub(crate) struct Pupil {
    pub name: String,
    pub line: u64,
    /// As typed.
    pub variant: String,
    /// The variant's number and each answer's grade, or why the line was not marked.
    pub work: std::result::Result<(u64, Vec<Graded>), Message>,
    /// The line has no answers.
    pub is_absent: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Marking {
    pub keys: Keys,
    /// The teacher's title for each task.
    pub titles: Vec<String>,
    pub pupils: Vec<Pupil>,
    pub notes: Vec<Message>,
    pub grades: Option<Grades>,
}

pub(super) fn mark(
    keys: Keys,
    name: &str,
    file: impl Read,
    sheet: Option<&str>,
    meter: &Rc<Meter>,
) -> Result<Marking> {
    let mut lease = Lease::new(meter);
    lease.grow(keys.values().map(Problem::bytes).sum())?;
    let grid = Grid::bytes(name, file, meter)
        .and_then(|(bytes, _lease)| Grid::read(name, &bytes, sheet, may_be_header, meter))?;
    lease.grow(grid.memory)?;
    let list = ClassList::of(&grid, name, keys.values().map(Problem::tasks).max().unwrap_or(0))?;
    let mut marker = Marker { keys: &keys, list: &list, graded: HashMap::new(), meter, lease };
    let pupils: Vec<_> = list.records.iter().map(|record| marker.pupil(record)).collect::<Result<_>>()?;
    let has_doubts = marker.graded.values().any(|graded| matches!(graded.grade, Grade::Doubtful));
    if pupils.is_empty() {
        return Err(Error::bad_input(msg!("class-empty", name = name)));
    }
    let mut names = HashSet::new();
    let again =
        pupils.iter().filter(|pupil| !pupil.name.is_empty() && !names.insert(pupil.name.to_lowercase()));
    let again = again.map(|pupil| msg!("class-note-twice", name = &pupil.name, line = pupil.line));
    let misread = keys.values().map(Problem::rules).find(|rules| rules.is_literal);
    let notes = misread
        .map(|rules| rules.warnings[0].clone())
        .into_iter()
        .chain(list.note)
        .chain(again)
        .chain(has_doubts.then(|| msg!("class-note-format")))
        .collect();
    Ok(Marking {
        keys,
        titles: list.answers.into_iter().map(|(_, title)| title).collect(),
        pupils,
        notes,
        grades: None,
    })
}

struct Marker<'a> {
    keys: &'a Keys,
    list: &'a ClassList<'a>,
    /// By variant, task and cell. Pupils who give the same answer share its reasons.
    graded: HashMap<(u64, usize, &'a str), Graded>,
    meter: &'a Rc<Meter>,
    lease: Lease,
}

impl<'a> Marker<'a> {
    fn pupil(&mut self, record: &'a Record) -> Result<Pupil> {
        let list = self.list;
        let name: Vec<_> = list.names.iter().flat_map(|&at| record.cell(at).split_whitespace()).collect();
        let (name, variant) = (name.join(" "), record.cell(list.variant));
        let texts = COPIES_OF_A_CELL * (name.len() + variant.len()) as u64;
        self.lease.grow(BYTES_PER_PUPIL + texts + BYTES_PER_ANSWER * list.answers.len() as u64)?;
        let work = match variant_number(variant).and_then(|number| self.keys.get_key_value(&number)) {
            Some((_, problem)) if has_slipped(record, list, problem) => Err(msg!("unmarked-slipped")),
            None if variant.is_empty() => Err(msg!("unmarked-no-variant")),
            None => Err(msg!("unmarked-unknown-variant", text = variant)),
            Some((&number, problem)) => {
                let cells = list.answers.iter().take(problem.tasks()).enumerate();
                let grades = cells.map(|(task, (column, _))| self.answer(number, task, record.cell(*column)));
                Ok((number, grades.collect::<Result<_>>()?))
            }
        };
        let is_absent = list.answers.iter().all(|(column, _)| is_no_answer(record.cell(*column)))
            && record.cells().skip(list.width).all(is_no_answer);
        Ok(Pupil { name, line: record.line, variant: variant.to_owned(), work, is_absent })
    }

    fn answer(&mut self, variant: u64, task: usize, cell: &'a str) -> Result<Graded> {
        let problem = &self.keys[&variant];
        let key = problem.replies().get(task).map_or(&[][..], |reply| &reply.values);
        if !self.graded.contains_key(&(variant, task, cell)) {
            let mut graded = problem.grade(task, cell, self.meter)?;
            if graded.grade.is_right() == Some(false)
                && may_be_spoilt(cell, &Vec::from_iter(key.iter().flatten().copied()))
            {
                graded.grade = Grade::Doubtful;
            }
            self.lease.grow(
                BYTES_PER_ANSWER + graded.grade.objections().iter().map(Objection::bytes).sum::<u64>(),
            )?;
            self.graded.insert((variant, task, cell), graded);
        }
        let graded = &self.graded[&(variant, task, cell)];
        self.lease.grow(COPIES_OF_A_CELL * cell.len() as u64 + remark_bytes(&graded.grade, key.len()))?;
        Ok(graded.clone())
    }
}

/// An empty cell, a dash, or what a register has for a pupil who was away.
fn is_no_answer(cell: &str) -> bool {
    const AWAY: [&str; 7] = ["н", "нб", "н/б", "отсутствовал", "отсутствовала", "отсутствует", "absent"];
    is_blank(cell) || AWAY.contains(&cell.trim().trim_end_matches('.').to_lowercase().as_str())
}

fn remark_bytes(grade: &Grade, values_of_key: usize) -> u64 {
    let reasons = grade
        .objections()
        .iter()
        .map(|each| BYTES_PER_OBJECTION + BYTES_PER_STEP * each.steps().len() as u64);
    match grade {
        Grade::Right => 0,
        _ => BYTES_PER_REMARK + BYTES_PER_VALUE_OF_KEY * values_of_key as u64 + reasons.sum::<u64>(),
    }
}

/// Whether an answer's values may stand in several cells, as after an unquoted `31,34`, and have pushed the rest along.
fn has_slipped(record: &Record, list: &ClassList, problem: &Problem) -> bool {
    let is_number = |cell: &str| cell.parse::<i128>().is_ok();
    // An empty last column has been pushed past the header.
    let is_overlong = record.len() > list.cells && record.cell(record.len() - 1).is_empty();
    let is_spread = |(reply, (column, _)): (&Reply, &(usize, String))| {
        let values: Vec<_> = reply.values.iter().flatten().map(i128::to_string).collect();
        let [_, .., last] = &values[..] else { return false };
        let cells = record.cells().skip(*column).chain([""]);
        let spells_the_key = values.iter().zip(cells).all(|(value, cell)| value == cell);
        let holds_one_value = is_number(record.cell(*column)) && record.cell(*column).len() <= last.len();
        spells_the_key || is_overlong && holds_one_value
    };
    record.cells().skip(list.width).any(is_number)
        || problem.replies().iter().zip(&list.answers).any(is_spread)
}

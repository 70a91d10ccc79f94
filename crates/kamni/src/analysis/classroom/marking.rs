//! A class's answers held against the keys.

use std::collections::HashSet;
use std::io::Read;
use std::rc::Rc;

use super::class_list::{ClassList, may_be_header};
use super::grade::{Graded, grade};
use super::keys::Keys;
use super::problem::Problem;
use super::titles::variant_number;
use crate::analysis::Reply;
use crate::budget::Meter;
use crate::error::{Error, Result};
use crate::input::{Grid, Record};
use crate::message::Message;

#[derive(Clone, Debug)]
pub(crate) struct Pupil {
    pub name: String,
    pub line: u64,
    /// As typed.
    pub variant: String,
    /// The variant's number and each answer's grade, or why the line was not marked.
    pub work: std::result::Result<(u64, Vec<Graded>), Message>,
}

#[derive(Clone, Debug)]
pub(crate) struct Marking {
    pub keys: Keys,
    /// The teacher's title for each task.
    pub titles: Vec<String>,
    pub pupils: Vec<Pupil>,
    pub notes: Vec<Message>,
}

pub(crate) fn mark(
    keys: Keys,
    name: &str,
    file: impl Read,
    sheet: Option<&str>,
    meter: &Rc<Meter>,
) -> Result<Marking> {
    let grid = Grid::read(name, &Grid::bytes(name, file)?, sheet, may_be_header, meter)?;
    let list = ClassList::of(&grid, name, keys.values().map(Problem::tasks).max().unwrap_or(0))?;
    let pupils: Vec<_> =
        list.records.iter().map(|record| pupil(record, &list, &keys, meter)).collect::<Result<_>>()?;
    if pupils.is_empty() {
        return Err(Error::bad_input(msg!("class-empty", name = name)));
    }
    let mut names = HashSet::new();
    let again =
        pupils.iter().filter(|pupil| !pupil.name.is_empty() && !names.insert(pupil.name.to_lowercase()));
    let again = again.map(|pupil| msg!("class-note-twice", name = &pupil.name, line = pupil.line));
    let notes = list.note.into_iter().chain(again).collect();
    Ok(Marking { keys, titles: list.answers.into_iter().map(|(_, title)| title).collect(), pupils, notes })
}

fn pupil(record: &Record, list: &ClassList, keys: &Keys, meter: &Rc<Meter>) -> Result<Pupil> {
    let name: Vec<_> = list.names.iter().flat_map(|&at| record.cell(at).split_whitespace()).collect();
    let variant = record.cell(list.variant);
    let key = variant_number(variant).and_then(|number| keys.get_key_value(&number));
    let work = match key {
        Some((_, problem)) if has_slipped(record, list, problem) => Err(msg!("unmarked-slipped")),
        None if variant.is_empty() => Err(msg!("unmarked-no-variant")),
        None => Err(msg!("unmarked-unknown-variant", text = variant)),
        Some((&number, problem)) => {
            let cells = list.answers.iter().take(problem.tasks()).enumerate();
            let grades = cells.map(|(task, (column, _))| grade(problem, task, record.cell(*column), meter));
            Ok((number, grades.collect::<Result<_>>()?))
        }
    };
    Ok(Pupil { name: name.join(" "), line: record.line, variant: variant.to_owned(), work })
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

//! Which columns of a teacher's table hold the names, the variants and the answers.

use super::titles::{
    is_answer_title, is_name_title, is_other_title, is_variant_title, task_number, variant_number,
};
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::input::{Grid, Record, numbered_names};

/// A form's export has the whole question for a title.
const LONGEST_TITLE: usize = 16;

pub(super) fn may_be_header(record: &Record) -> bool {
    record.filled() > 1 && record.cells().any(is_variant_title)
}

/// The variant's column and each task's, if these are the titles of a header.
fn columns(titles: &[&str], tasks: usize) -> Option<(usize, Vec<usize>)> {
    let variants: Vec<_> =
        (0..titles.len()).filter(|&at| is_variant_title(titles[at]) && !is_other_title(titles[at])).collect();
    let [variant] = variants[..] else { return None };
    let mut answers: Vec<_> =
        (0..titles.len()).filter(|&at| at != variant && is_answer_title(titles[at])).collect();
    let number = |at: &usize| task_number(titles[*at]);
    if answers.iter().all(|at| number(at).is_some()) {
        answers.sort_by_key(number);
        // A pupil's answers would be numbers too, but not in a run.
        let numbers: Vec<_> = answers.iter().filter_map(number).collect();
        if numbers.windows(2).any(|pair| pair[1] - pair[0] != 1) {
            return None;
        }
    }
    (answers.len() == tasks).then_some((variant, answers))
}

pub(super) struct ClassList<'a> {
    pub names: Vec<usize>,
    pub variant: usize,
    /// Each task's column, and its title.
    pub answers: Vec<(usize, String)>,
    /// The columns up to the last with a title.
    pub width: usize,
    /// The header's cells, empty ones included.
    pub cells: usize,
    pub records: Vec<&'a Record>,
    pub note: Option<Message>,
}

impl<'a> ClassList<'a> {
    pub fn of(grid: &'a Grid, name: &str, tasks: usize) -> Result<Self> {
        let records = &grid.records[..];
        let candidates = || records.iter().enumerate().filter(|(_, record)| may_be_header(record));
        for (at, header) in candidates() {
            let titles: Vec<_> = header.cells().collect();
            // A header may take two lines: "Answers" above 19, 20, 21.
            let second = records.get(at + 1);
            let lower =
                |column: usize| second.map(|record| record.cell(column)).filter(|title| !title.is_empty());
            let width = titles.len().max(second.map_or(0, Record::len));
            let joined: Vec<_> =
                (0..width).map(|column| lower(column).unwrap_or(header.cell(column))).collect();
            for (titles, lines) in [(titles, 1), (joined, 2)] {
                // A line with a variant above the header would be lost.
                let is_below_a_pupil = |variant| {
                    records[..at]
                        .iter()
                        .any(|above| above.filled() > 2 && variant_number(above.cell(variant)).is_some())
                };
                if let Some(columns) =
                    columns(&titles, tasks).filter(|(variant, _)| !is_below_a_pupil(*variant))
                {
                    return Self::below(
                        &titles,
                        columns,
                        records.get(at + lines..).unwrap_or_default(),
                        name,
                    );
                }
            }
        }
        Self::without_header(grid, name, tasks).map_err(|error| {
            match candidates().max_by_key(|(at, record)| (record.filled(), usize::MAX - at)) {
                Some((_, header)) => {
                    let cause = msg!(
                        "class-columns",
                        n = tasks,
                        columns = numbered_names(header.cells().enumerate())
                    );
                    Error::bad_input(cause).at(header.place(name, 0)).hint(msg!("class-hint-columns"))
                }
                None => error,
            }
        })
    }

    fn below(
        titles: &[&str],
        (variant, answers): (usize, Vec<usize>),
        below: &'a [Record],
        name: &str,
    ) -> Result<Self> {
        let mut records = Vec::new();
        for record in below {
            let cells: Vec<_> = record.cells().collect();
            match columns(&cells, answers.len()) {
                None => records.push(record),
                Some(_) if cells.iter().zip(titles).all(|(cell, title)| cell == title) => {}
                Some(_) => {
                    return Err(Error::bad_input(msg!("class-second-header")).at(record.place(name, variant)));
                }
            }
        }
        let rest = || (0..titles.len()).filter(|at| *at != variant && !answers.contains(at));
        let mut names: Vec<_> =
            rest().filter(|&at| is_name_title(titles[at]) && !titles[at].ends_with(']')).collect();
        if names.is_empty() {
            let has_letters =
                |at: &usize| records.iter().any(|record| record.cell(*at).contains(char::is_alphabetic));
            names.extend(rest().filter(|&at| !is_other_title(titles[at])).find(has_letters));
        }
        let named =
            |columns: &mut dyn Iterator<Item = usize>| numbered_names(columns.map(|at| (at, titles[at])));
        let unread = named(&mut rest().filter(|at| !names.contains(at) && !titles[*at].is_empty()));
        let note = (!unread.is_empty())
            .then(|| msg!("class-note-columns", read = named(&mut answers.iter().copied()), unread = unread));
        let title = |(task, at): (u64, usize)| match titles[at] {
            short if short.chars().count() <= LONGEST_TITLE => (at, short.to_owned()),
            long => (at, task_number(long).unwrap_or(task).to_string()),
        };
        let width = titles.iter().rposition(|title| !title.is_empty()).map_or(0, |last| last + 1);
        Ok(Self {
            names,
            variant,
            answers: (1..).zip(answers).map(title).collect(),
            width,
            cells: titles.len(),
            records,
            note,
        })
    }

    /// A name, a variant and the answers, in that order.
    fn without_header(grid: &'a Grid, name: &str, tasks: usize) -> Result<Self> {
        let records = &grid.records[..];
        let is_pupil = |record: &Record| {
            record.cell(0).contains(char::is_alphabetic) && variant_number(record.cell(1)).is_some()
        };
        let width = records
            .iter()
            .map(|record| {
                (0..record.len()).rfind(|&at| !record.cell(at).is_empty()).map_or(0, |last| last + 1)
            })
            .max();
        if !records.first().is_some_and(is_pupil) || width != Some(tasks + 2) {
            return Err(
                Error::bad_input(msg!("class-no-header", name = name)).hint(msg!("class-hint-columns"))
            );
        }
        let answers = (0..tasks).map(|task| (task + 2, (task + 1).to_string())).collect();
        Ok(Self {
            names: vec![0],
            variant: 1,
            answers,
            width: tasks + 2,
            cells: tasks + 2,
            records: records.iter().collect(),
            note: None,
        })
    }
}

//! The keys that `worksheet` wrote, read back: its CSV file, also as a spreadsheet has saved it, or its JSON.

use std::collections::BTreeMap;
use std::io::Read;
use std::rc::Rc;

use serde::Deserialize;

use super::problem::Problem;
use super::titles::{is_answer_title, is_variant_title, task_number, variant_number, words};
use crate::base::budget::Meter;
use crate::base::error::{Error, Result};
use crate::input::{Grid, Record, decode};

/// It stands in the title of the games' column.
pub(super) const KEYS_FORMAT: u32 = 1;

/// Each variant by its number.
pub(crate) type Keys = BTreeMap<u64, Problem>;

#[derive(Deserialize)]
struct Json {
    variants: Vec<JsonVariant>,
}

#[derive(Deserialize)]
struct JsonVariant {
    number: Option<u64>,
    game: String,
}

fn game_column(record: &Record) -> Option<usize> {
    record.cells().position(|title| matches!(words(title).first().map(String::as_str), Some("game" | "игра")))
}

fn is_header(record: &Record) -> bool {
    record.cells().any(is_variant_title) && game_column(record).is_some()
}

/// Every game is solved again, so the marks rest on the rules and not on the file's word.
pub(super) fn read_keys(name: &str, file: impl Read, meter: &Rc<Meter>) -> Result<Keys> {
    let (bytes, mut kept) = Grid::bytes(name, file, meter)?;
    let not_keys = || Error::bad_input(msg!("keys-not-keys", name = name)).hint(msg!("keys-hint"));
    let mut solve = |number: u64, game: &str| {
        let problem =
            Problem::solve(&Problem::read_stored(&format!("{name} [{number}]"), game)?, false, meter)?;
        kept.grow(problem.bytes()).map(|()| problem)
    };
    let text = decode(&bytes);
    let mut keys = Keys::new();
    if text.trim_start().starts_with('{') {
        let json: Json = serde_json::from_str(&text).map_err(|_| not_keys())?;
        for (place, variant) in (1..).zip(json.variants) {
            let number = variant.number.unwrap_or(place);
            if keys.insert(number, solve(number, &variant.game)?).is_some() {
                return Err(Error::bad_input(msg!("keys-bad-number", text = number)));
            }
        }
        return Some(keys).filter(|keys| !keys.is_empty()).ok_or_else(not_keys);
    }
    let grid = Grid::read(name, &bytes, None, is_header, meter)?;
    let _grid = meter.lease(grid.memory)?;
    let (header, records) = grid.split_at(is_header).ok_or_else(not_keys)?;
    let (numbers, games) =
        header.cells().position(is_variant_title).zip(game_column(header)).ok_or_else(not_keys)?;
    if words(header.cell(games))
        .iter()
        .any(|word| word.parse().is_ok_and(|format: u32| format != KEYS_FORMAT))
    {
        return Err(Error::bad_input(msg!("keys-newer")).at(header.place(name, games)));
    }
    let mut tasks: Vec<_> =
        (0..header.len()).filter(|&at| at != games && is_answer_title(header.cell(at))).collect();
    tasks.sort_by_key(|&at| task_number(header.cell(at)));
    for record in records {
        let number = variant_number(record.cell(numbers)).filter(|number| !keys.contains_key(number));
        let bad_number = || Error::bad_input(msg!("keys-bad-number", text = record.cell(numbers)));
        let number = number.ok_or_else(|| bad_number().at(record.place(name, numbers)))?;
        let problem =
            solve(number, record.cell(games)).map_err(|error| error.or_at(record.place(name, games)))?;
        for (task, &column) in tasks.iter().enumerate().take(problem.tasks()) {
            if problem.grade(task, record.cell(column).trim_start_matches('\''), meter)?.grade.is_right()
                == Some(false)
            {
                let error = Error::bad_input(msg!("keys-changed", variant = number, n = task + 1));
                return Err(error.at(record.place(name, column)).hint(msg!("keys-hint-changed")));
            }
        }
        keys.insert(number, problem);
    }
    Some(keys).filter(|keys| !keys.is_empty()).ok_or_else(not_keys)
}

//! The scoring game's worked solution, in words and as data.

use serde::Serialize;

use super::backward_table::{BackwardTable, Entry, Move, Opening};
use super::outcome::{Play, RowWinner};
use crate::base::number::Number;
use crate::document::json::Exact;
use crate::document::{Align, Document, Language, Table};

pub(crate) fn add(document: &mut Document, table: &BackwardTable, play: &Play, language: Language) {
    document.heading(say!(language, "backward-heading"));
    if table.openings.is_empty() {
        return document.paragraph(say!(language, "backward-no-move"));
    }
    document.paragraph(say!(language, "backward-idea"));
    document.paragraph(say!(language, "backward-recurrence"));
    document.table(layout(table, language));
    let mut notes = vec![match table.compared.last() {
        Some(take) => say!(language, "backward-legend", n = take),
        None => say!(language, "backward-legend-best"),
    }];
    let hidden = play.stones + 1 - table.entries.len();
    if hidden > 0 {
        notes.push(say!(language, "backward-shortened", n = hidden));
    }
    notes.push(say!(language, "backward-last", lead = play.margin));
    document.paragraph(notes.join(" "));

    document.heading(say!(language, "backward-openings"));
    for opening in &table.openings {
        add_opening(document, opening, language);
    }
    if table.openings.len() < play.openings.len() {
        let (shown, all) = (table.openings.len(), play.openings.len());
        document.paragraph(say!(language, "backward-openings-shortened", shown = shown, all = all));
    }
}

/// A number as the second term of a sum or difference.
pub(crate) fn term(number: Number) -> String {
    if number.units() < 0 { format!("({number})") } else { number.to_string() }
}

fn difference(step: &Move) -> String {
    format!("{} - {} = {}", step.points, term(step.reply), step.lead)
}

fn lead(entry: &Entry) -> Number {
    entry.best.map(|best| best.lead).unwrap_or_default()
}

fn layout(table: &BackwardTable, language: Language) -> Table {
    let mut titles = vec![say!(language, "backward-column-left"), say!(language, "backward-column-front")];
    titles.extend(table.compared.iter().map(|take| say!(language, "backward-column-take", n = take)));
    if table.compared.is_empty() {
        titles.push(say!(language, "backward-column-working"));
    }
    let before_results = titles.len();
    titles.extend([say!(language, "backward-column-lead"), say!(language, "backward-column-best")]);
    let mut rows = Vec::new();
    let mut expected = 0;
    for entry in &table.entries {
        if entry.left != expected {
            rows.push(vec!["…".to_owned(); titles.len()]);
        }
        expected = entry.left + 1;
        let mut cells = vec![entry.left.to_string(), entry.front.map_or_else(String::new, |n| n.to_string())];
        cells.extend(entry.moves.iter().map(difference));
        cells.resize(before_results, String::new());
        cells.extend([
            lead(entry).to_string(),
            entry.best.map_or_else(String::new, |best| best.take.to_string()),
        ]);
        rows.push(cells);
    }
    Table { columns: titles.into_iter().map(|title| (title, Align::Right)).collect(), rows }
}

fn add_opening(document: &mut Document, opening: &Opening, language: Language) {
    let first = opening.moves[0];
    let result = match RowWinner::by_margin(first.lead) {
        RowWinner::First => msg!("row-opening-wins"),
        RowWinner::Second => msg!("row-opening-loses"),
        RowWinner::Draw => msg!("row-opening-ties"),
    };
    document.paragraph(say!(
        language,
        "backward-opening",
        stones = msg!("stones", n = first.take),
        points = first.points,
        reply = first.reply,
        working = difference(&first),
        result = result
    ));
    let describe = |(turn, step): (usize, &Move)| {
        let player = if turn % 2 == 0 { msg!("row-alice") } else { msg!("row-bob") };
        say!(
            language,
            "backward-move",
            player = player,
            stones = msg!("stones", n = step.take),
            points = step.points
        )
    };
    let moves = opening.moves.iter().enumerate().skip(1).map(describe).collect::<Vec<_>>().join(", ");
    document.list(vec![match opening.scores {
        Some([alice, bob]) if moves.is_empty() => {
            say!(language, "backward-line-over", alice = alice, bob = bob)
        }
        Some([alice, bob]) => say!(language, "backward-line", moves = moves, alice = alice, bob = bob),
        None => say!(language, "backward-line-shortened", moves = moves),
    }]);
}

#[derive(Serialize)]
pub(crate) struct Data {
    /// Whether `table` has every position.
    complete: bool,
    table: Vec<EntryData>,
    openings: Vec<OpeningData>,
}

#[derive(Serialize)]
struct EntryData {
    left: usize,
    front: Option<Exact<Number>>,
    moves: Vec<Move>,
    lead: Exact<Number>,
    take: Option<usize>,
}

#[derive(Serialize)]
struct OpeningData {
    moves: Vec<Move>,
    scores: Option<[Exact<Number>; 2]>,
}

pub(crate) fn data(table: &BackwardTable, play: &Play) -> Data {
    let entry = |entry: &Entry| EntryData {
        left: entry.left,
        front: entry.front.map(Exact),
        moves: entry.moves.clone(),
        lead: Exact(lead(entry)),
        take: entry.best.map(|best| best.take),
    };
    let opening = |opening: &Opening| OpeningData {
        moves: opening.moves.clone(),
        scores: opening.scores.map(|scores| scores.map(Exact)),
    };
    Data {
        complete: table.entries.len() > play.stones,
        table: table.entries.iter().map(entry).collect(),
        openings: table.openings.iter().map(opening).collect(),
    }
}

//! The scoring game's worked solution, in words and as data.

use serde::Serialize;

use super::backward_table::{BackwardTable, Entry, Move, Opening};
use super::outcome::{Play, RowWinner};
use super::players::Players;
use crate::base::number::Number;
use crate::document::json::Exact;
use crate::document::{Align, Document, Language, Table, unbroken};
use crate::rows::notation::{equality, operation, signed};

/// A take of more stones is written with dots.
const LONGEST_SUM: usize = 3;

pub(crate) fn add(
    document: &mut Document,
    table: &BackwardTable,
    play: &Play,
    players: &Players,
    language: Language,
) {
    document.heading(say!(language, "backward-heading"));
    let Some(whole) = table.entries.last().filter(|_| !table.openings.is_empty()) else {
        return document.paragraph(say!(language, "backward-no-move"));
    };
    document.paragraph(say!(language, "backward-row"));
    document.table(stones(table, play.stones, language));
    document.paragraph(say!(language, "backward-idea", n = play.stones));
    document.verbatim(vec![format!("  {}", recurrence(&table.compared))]);
    let mut notes = vec![match table.compared.is_empty() {
        true => say!(language, "backward-legend-best"),
        false => say!(language, "backward-legend"),
    }];
    let hidden = play.stones + 1 - table.entries.len();
    if hidden > 0 {
        notes.push(say!(language, "backward-shortened", n = hidden));
    }
    document.paragraph(notes.join(" "));
    document.table(layout(table, play.stones, language));
    let choice =
        greatest(whole.moves.iter().map(|step| operation(step.points, '−', step.reply, language)).collect());
    document.paragraph(say!(
        language,
        "backward-last",
        first = players.name(0, language),
        working = unbroken(&format!("dp[0] = {choice} = {}", signed(play.margin, language))),
        sign = ["<", "=", ">"][(play.margin.units().signum() + 1) as usize],
        result = players.result(RowWinner::by_margin(play.margin), language)
    ));

    document.heading(say!(language, "backward-openings"));
    for opening in &table.openings {
        add_opening(document, opening, players, language);
    }
    if table.openings.len() < play.openings.len() {
        let (shown, all) = (table.openings.len(), play.openings.len());
        document.paragraph(say!(language, "backward-openings-shortened", shown = shown, all = all));
    }
}

fn greatest(terms: Vec<String>) -> String {
    // Decimal commas would run together with commas between the terms.
    let separator = if terms.iter().any(|term| term.contains(',')) { "; " } else { ", " };
    if terms.len() == 1 { terms.concat() } else { format!("max({})", terms.join(separator)) }
}

fn recurrence(takes: &[usize]) -> String {
    let stone = |at: usize| if at == 0 { "a[i]".to_owned() } else { format!("a[i+{at}]") };
    let term = |&take: &usize| {
        let taken = match take {
            ..=LONGEST_SUM => (0..take).map(stone).collect(),
            _ => vec![stone(0), "…".to_owned(), stone(take - 1)],
        };
        format!("{} − dp[i+{take}]", taken.join(" + "))
    };
    match takes {
        [] => "dp[i] = max(a[i] + … + a[i+k−1] − dp[i+k])".to_owned(),
        _ => format!("dp[i] = {}", greatest(takes.iter().map(term).collect())),
    }
}

fn difference(step: &Move, language: Language) -> String {
    equality(step.points, '−', step.reply, step.lead, language)
}

fn lead(entry: &Entry) -> Number {
    entry.best.map(|best| best.lead).unwrap_or_default()
}

/// The table's entries, with `None` for those that it leaves out.
fn with_gap(table: &BackwardTable) -> impl DoubleEndedIterator<Item = Option<&Entry>> {
    let runs = table.entries.chunk_by(|entry, next| entry.left + 1 == next.left);
    runs.flat_map(|run| (run[0].left > 0).then_some(None).into_iter().chain(run.iter().map(Some)))
}

/// The row itself, as far as the table shows it.
fn stones(table: &BackwardTable, count: usize, language: Language) -> Table {
    let cells = |entry: Option<&Entry>| match entry {
        Some(entry) => {
            Some((((count - entry.left).to_string(), Align::Right), signed(entry.front?, language)))
        }
        None => Some((("…".to_owned(), Align::Right), "…".to_owned())),
    };
    let titles = (("i".to_owned(), Align::Left), "a[i]".to_owned());
    let (columns, values) = [titles].into_iter().chain(with_gap(table).rev().filter_map(cells)).unzip();
    Table { columns, rows: vec![values] }
}

fn layout(table: &BackwardTable, count: usize, language: Language) -> Table {
    let mut titles = vec!["i".to_owned(), "a[i]".to_owned()];
    titles.extend(table.compared.iter().map(|take| say!(language, "backward-column-take", n = take)));
    if table.compared.is_empty() {
        titles.push(say!(language, "backward-column-working"));
    }
    let before_results = titles.len();
    titles.extend(["dp[i]".to_owned(), say!(language, "backward-column-best")]);
    let cells = |entry: Option<&Entry>| {
        let Some(entry) = entry else { return vec!["…".to_owned(); titles.len()] };
        let mut cells = vec![
            (count - entry.left).to_string(),
            entry.front.map_or_else(String::new, |front| signed(front, language)),
        ];
        cells.extend(entry.moves.iter().map(|step| difference(step, language)));
        cells.resize(before_results, String::new());
        cells.extend([
            signed(lead(entry), language),
            entry.best.map_or_else(String::new, |best| best.take.to_string()),
        ]);
        cells
    };
    let rows = with_gap(table).map(cells).collect();
    Table { columns: titles.into_iter().map(|title| (title, Align::Right)).collect(), rows }
}

fn add_opening(document: &mut Document, opening: &Opening, players: &Players, language: Language) {
    let describe = |(turn, step): (usize, &Move)| {
        let (player, stones) = (players.name(turn, language), msg!("stones", n = step.take));
        say!(
            language,
            "backward-move",
            player = player,
            stones = stones,
            points = signed(step.points, language)
        )
    };
    let first = &opening.moves[0];
    document.paragraph(say!(
        language,
        "backward-opening",
        made = describe((0, first)),
        reply = unbroken(&format!("dp[{}] = {}", first.take, signed(first.reply, language))),
        working = difference(first, language),
        result = players.result(RowWinner::by_margin(first.lead), language)
    ));
    let moves = opening.moves.iter().enumerate().skip(1).map(describe).collect::<Vec<_>>().join(", ");
    document.list(vec![match opening
        .scores
        .map(|scores| players.scores(scores.map(|score| signed(score, language)), language))
    {
        Some(scores) if moves.is_empty() => say!(language, "backward-line-over", scores = scores),
        Some(scores) => say!(language, "backward-line", moves = moves, scores = scores),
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

//! The scoring game in words and as JSON.

use serde::{Serialize, Serializer};

use super::outcome::{Play, RowWinner, Side, TakeFrom};
use super::players::Players;
use super::takes::Takes;
use crate::base::number::Number;
use crate::document::json::Exact;
use crate::document::{Align, Document, Language, Table, json};

/// The text lists this many openings, and the best one; JSON has them all.
const LISTED_OPENINGS: usize = 20;

pub(crate) fn document(play: &Play, takes: &Takes, players: &Players, language: Language) -> Document {
    let (mut document, winner) = (Document::default(), RowWinner::by_margin(play.margin));
    document.paragraph(players.verdict(winner));
    let scores = players.scores(play.scores.map(|score| language.decimal(score)), language);
    document.paragraph(match winner {
        RowWinner::Draw => say!(language, "row-tie", scores = scores),
        _ => say!(language, "row-wins", result = players.result(winner, language), scores = scores),
    });
    let (stones, first) = (|count: usize| msg!("stones", n = count), players.name(0, language));
    document.paragraph(match play.from {
        TakeFrom::Front => {
            let takes = take_list(takes, language);
            say!(language, "row-rules", stones = stones(play.stones), first = first, takes = takes)
        }
        TakeFrom::Ends if takes.is_one() => {
            say!(language, "ends-rules", stones = stones(play.stones), first = first)
        }
        TakeFrom::Ends => {
            let takes = take_list(takes, language);
            say!(language, "ends-rules-takes", stones = stones(play.stones), first = first, takes = takes)
        }
    });
    if let (count @ 1.., sum) = play.leftover {
        document.paragraph(say!(
            language,
            "row-leftover",
            n = count,
            stones = stones(count),
            sum = language.decimal(sum)
        ));
    }
    if !play.openings.is_empty() {
        add_openings(&mut document, play, players, language);
    }
    if let Some(line) = play.line.as_deref().filter(|line| !line.is_empty()) {
        add_line(&mut document, play, players, line, language);
    }
    document
}

fn take_list(takes: &Takes, language: Language) -> String {
    let items = takes.ranges().iter().flat_map(|range| match (*range.start(), *range.end()) {
        (least, Takes::OPEN) => vec![say!(language, "row-takes-from", least = least)],
        (least, most) if most - least > 2 => {
            vec![say!(language, "row-takes-between", least = least, most = most)]
        }
        _ => range.clone().map(|take| take.to_string()).collect(),
    });
    language.list_or(&items.collect::<Vec<_>>())
}

/// The column that tells moves apart.
fn move_column(play: &Play, language: Language) -> (String, Align) {
    match play.from {
        TakeFrom::Front => (say!(language, "row-column-take"), Align::Right),
        TakeFrom::Ends => (say!(language, "ends-column"), Align::Left),
    }
}

fn move_cell(play: &Play, take: usize, side: Option<Side>, language: Language) -> String {
    let side = match side {
        None => return take.to_string(),
        Some(Side::Front) => say!(language, "ends-front"),
        Some(Side::Back) => say!(language, "ends-back"),
    };
    if play.openings.iter().all(|&(take, _)| take == 1) { side } else { format!("{side}: {take}") }
}

fn add_openings(document: &mut Document, play: &Play, players: &Players, language: Language) {
    let best = play.openings.iter().position(|&(_, margin)| margin == play.margin);
    let listed =
        (0..play.openings.len().min(LISTED_OPENINGS)).chain(best.filter(|&at| at >= LISTED_OPENINGS));
    let cells = |at: usize| {
        let (take, margin) = play.openings[at];
        let result = players.result(RowWinner::by_margin(margin), language);
        let mark = if margin == play.margin { say!(language, "row-opening-best") } else { String::new() };
        vec![move_cell(play, take, play.opening_side(at), language), language.decimal(margin), result, mark]
    };
    let rows: Vec<_> = listed.map(cells).collect();
    let shown = rows.len();
    let columns = vec![
        move_column(play, language),
        (say!(language, "row-column-margin"), Align::Right),
        (say!(language, "row-column-result"), Align::Left),
        (String::new(), Align::Left),
    ];
    document.heading(say!(language, "row-openings", first = players.name(0, language)));
    document.table(Table { columns, rows });
    add_shortening(document, shown, play.openings.len(), language);
}

fn add_line(document: &mut Document, play: &Play, players: &Players, line: &[usize], language: Language) {
    let cells = |(turn, (take, (points, [alice, bob]))): (usize, (&usize, &(Number, [Number; 2])))| {
        let player = players.name(turn, language);
        let made = move_cell(play, *take, play.sides.as_ref().map(|sides| sides[turn]), language);
        let [points, alice, bob] = [points, alice, bob].map(|number| language.decimal(number));
        vec![(turn + 1).to_string(), player, made, points, format!("{alice} : {bob}")]
    };
    let columns = vec![
        (say!(language, "row-column-move"), Align::Right),
        (say!(language, "row-column-player"), Align::Left),
        move_column(play, language),
        (say!(language, "row-column-points"), Align::Right),
        ([0, 1].map(|turn| players.name(turn, language)).join(" : "), Align::Left),
    ];
    document.heading(say!(language, "row-line"));
    document.table(Table {
        columns,
        rows: line.iter().zip(&play.detailed_moves).enumerate().map(cells).collect(),
    });
    add_shortening(document, play.detailed_moves.len(), line.len(), language);
}

fn add_shortening(document: &mut Document, shown: usize, all: usize, language: Language) {
    if shown < all {
        document.paragraph(say!(language, "row-shortened", shown = shown, all = all));
    }
}

pub(crate) fn json(play: &Play, explanation: Option<impl Serialize>) -> String {
    #[derive(Serialize)]
    struct Game<'a, E> {
        winner: &'static str,
        margin: Exact<Number>,
        scores: [Exact<Number>; 2],
        #[serde(serialize_with = "openings")]
        openings: &'a Play,
        leftover: usize,
        count: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        line: Option<&'a [usize]>,
        #[serde(skip_serializing_if = "Option::is_none")]
        sides: Option<&'a [Side]>,
        #[serde(skip_serializing_if = "Option::is_none")]
        explanation: Option<E>,
    }
    json::to_string(&Game {
        winner: match RowWinner::by_margin(play.margin) {
            RowWinner::First => "first",
            RowWinner::Second => "second",
            RowWinner::Draw => "draw",
        },
        margin: Exact(play.margin),
        scores: play.scores.map(Exact),
        openings: play,
        leftover: play.leftover.0,
        count: play.stones,
        line: play.line.as_deref(),
        sides: play.sides.as_deref(),
        explanation,
    })
}

fn openings<S: Serializer>(play: &Play, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Opening {
        take: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        side: Option<Side>,
        margin: Exact<Number>,
    }
    let opening =
        |(at, &(take, margin))| Opening { take, side: play.opening_side(at), margin: Exact(margin) };
    serializer.collect_seq(play.openings.iter().enumerate().map(opening))
}

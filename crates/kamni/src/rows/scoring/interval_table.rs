//! The working of the game from both ends: the lead on each interval, in words and as JSON.

use serde::Serialize;

use super::intervals::Intervals;
use super::outcome::{Play, RowWinner, Side};
use super::players::Players;
use super::takes::Takes;
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::base::number::{Number, overflow, rescale};
use crate::document::json::Exact;
use crate::document::{Align, Document, Language, Table};
use crate::rows::stored::StoredRow;
use crate::rows::{add, subtract};

/// Of a longer row, only the intervals within its first stones are shown.
const MOST_STONES: usize = 16;

#[derive(Clone, Debug)]
pub(super) struct IntervalTable {
    values: Vec<Number>,
    /// By the first stone, and then by the length.
    leads: Vec<Vec<Number>>,
    /// The best opening's take, end and points, and the opponent's lead after it.
    opening: Option<(usize, Side, Number, Number)>,
}

#[derive(Serialize)]
pub(super) struct Data {
    complete: bool,
    table: Vec<Cell>,
}

#[derive(Serialize)]
struct Cell {
    first: usize,
    last: usize,
    lead: Exact<Number>,
}

impl IntervalTable {
    pub fn new(row: &StoredRow, takes: &Takes, play: &Play, meter: &Meter) -> Result<Self> {
        let number = |units| Number::new(units, row.scale);
        let values = row.units().take(MOST_STONES).collect::<Result<Vec<_>>>()?;
        let intervals = Intervals::<i128>::new(&values, takes, row.bytes, meter)?.ok_or_else(overflow)?;
        let from =
            |start| (start + 1..=values.len()).map(|end| number(intervals.lead(&(start..end)))).collect();
        let best = play.openings.iter().position(|&(_, margin)| margin == play.margin);
        let opening =
            best.and_then(|at| Some((play.openings[at].0, play.opening_side(at)?))).map(|(take, side)| {
                let mut taken =
                    row.units().skip(if side == Side::Front { 0 } else { row.len - take }).take(take);
                let points = taken.try_fold(0, |points, value| add(points, value?))?;
                let margin = rescale(play.margin.units(), row.scale - play.margin.scale() as u8)?;
                Ok::<_, crate::Error>((take, side, number(points), number(subtract(points, margin)?)))
            });
        Ok(Self {
            leads: (0..values.len()).map(from).collect(),
            values: values.iter().copied().map(number).collect(),
            opening: opening.transpose()?,
        })
    }

    /// The shorter intervals first.
    pub fn data(&self, play: &Play) -> Data {
        let count = self.values.len();
        let of_length = |more| (0..count - more).map(move |first| (first, more));
        let cell = |(first, more): (usize, usize)| Cell {
            first,
            last: first + more,
            lead: Exact(self.leads[first][more]),
        };
        Data { complete: count == play.stones, table: (0..count).flat_map(of_length).map(cell).collect() }
    }

    pub fn add(&self, document: &mut Document, play: &Play, players: &Players, language: Language) {
        document.heading(say!(language, "intervals-heading"));
        document.paragraph(say!(language, "intervals-idea"));
        document.verbatim(vec![
            "dp[i][j] = max(a[i] + … + a[i+k−1] − dp[i+k][j],".to_owned(),
            "               a[j−k+1] + … + a[j] − dp[i][j−k])".to_owned(),
        ]);
        document.paragraph(say!(language, "intervals-legend"));
        let titles = ["i".to_owned(), "a[i]".to_owned()]
            .into_iter()
            .chain((0..self.values.len()).map(|j| j.to_string()));
        let line = |(first, leads): (usize, &Vec<Number>)| {
            let leads = leads.iter().map(|&lead| language.decimal(lead));
            let cells = [first.to_string(), language.decimal(self.values[first])].into_iter();
            cells.chain(vec![String::new(); first]).chain(leads).collect()
        };
        document.table(Table {
            columns: titles.map(|title| (title, Align::Right)).collect(),
            rows: self.leads.iter().enumerate().map(line).collect(),
        });
        if self.values.len() < play.stones {
            document.paragraph(say!(language, "intervals-shortened", n = self.values.len()));
        }
        let Some((take, side, points, reply)) = self.opening else {
            return document.paragraph(say!(language, "backward-no-move"));
        };
        document.paragraph(say!(
            language,
            "intervals-answer",
            last = play.stones - 1,
            first = players.name(0, language),
            stones = msg!("stones", n = take),
            side = if side == Side::Front { "front" } else { "back" },
            points = language.decimal(points),
            reply = language.decimal(reply),
            margin = language.decimal(play.margin),
            result = players.result(RowWinner::by_margin(play.margin), language)
        ));
    }
}

//! The answer of `table` as a picture: a strip, a grid, or labelled cells where neither fits.

use std::collections::BTreeMap;

use super::positions::{PositionTable, Row};
use super::wording::{Layout, winning_turn};
use crate::document::Language;
use crate::document::svg::{BLACK, MARGIN, Style, Svg, WHITE, text_width};
use crate::heaps::engine::position::Position;
use crate::heaps::game::Outcome;
use crate::heaps::wording::conditions::Narrator;

const GREY: &str = "#999";
/// The ground on which a cell with no position is left.
const PALE: &str = "#e2e2e2";
/// The cells take about this many pixels across.
const WIDTH: usize = 760;
const LARGEST_CELL: usize = 28;
/// Cells any smaller could not be told apart, so a larger table is cropped.
const MOST_CELLS_ACROSS: usize = 500;
/// A longer strip is folded into a block of unlabelled cells.
const MOST_LABELLED: usize = 600;

pub(crate) fn to_svg(table: &PositionTable, language: Language) -> String {
    let narrator = Narrator::new(&table.rules, language);
    let svg = Svg::new(&say!(language, "picture-title"), language);
    let mut picture = Picture { svg, language, drawn: Vec::new(), has_numbers: false, has_gaps: false };
    match Layout::of(table, &narrator) {
        Some(layout) if layout.side.is_some() => picture.grid(&layout),
        Some(layout) => picture.strip(&layout),
        None => picture.labelled(table.rows.iter().map(|row| (label(row, table, &narrator), row))),
    }
    picture.finish(table)
}

fn label(row: &Row, table: &PositionTable, narrator: &Narrator) -> String {
    let names = table.unknowns.iter().map(|&unknown| &table.rules.unknowns[unknown].name);
    let mut parts = vec![Position::text(&row.heaps)];
    parts.extend(names.zip(&row.unknowns).map(|(name, value)| format!("{name} = {value}")));
    parts.extend(row.context.as_ref().map(|context| narrator.context(context)));
    parts.retain(|part| !part.is_empty());
    parts.join("; ")
}

fn fill(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => WHITE,
        Outcome::Loss => BLACK,
        Outcome::Draw => GREY,
    }
}

/// The least of 1, 2, 5, 10, 20, … that is at least `least`.
fn round_step(least: usize) -> usize {
    let steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    steps.into_iter().find(|&step| step >= least).unwrap_or(least)
}

/// The places on an axis that get a label, `step` or more apart: at round values, where values run evenly.
fn ticks(values: &[i64], step: usize) -> impl Iterator<Item = usize> {
    let first_round = values.iter().take(step).position(|value| value % step as i64 == 0);
    (first_round.unwrap_or(0)..values.len()).step_by(step)
}

fn widest(values: &[i64]) -> usize {
    values.iter().map(|value| text_width(&value.to_string())).max().unwrap_or(0)
}

struct Picture {
    svg: Svg,
    language: Language,
    drawn: Vec<Outcome>,
    has_numbers: bool,
    has_gaps: bool,
}

impl Picture {
    fn number(&mut self, centre: (usize, usize), row: &Row) {
        let style = if row.outcome == Outcome::Loss { Style::Inverse } else { Style::Middle };
        if row.outcome == Outcome::Draw {
            self.svg.text(centre, "=", style);
        } else if let Some(number) = number(row) {
            self.has_numbers = true;
            self.svg.text(centre, &number.to_string(), style);
        }
    }

    /// Cells in bands, each under its label.
    fn labelled<'a>(&mut self, cells: impl Iterator<Item = (String, &'a Row)>) {
        let cells: Vec<_> = cells.take(MOST_LABELLED).collect();
        let room = |(label, row): &(String, &Row)| text_width(label).max(number_width(row));
        let width = (cells.iter().map(room).max().unwrap_or(0) + 8).max(LARGEST_CELL);
        let fitting = (WIDTH / width).max(1);
        let across = if fitting > 10 { fitting / 10 * 10 } else { fitting };
        for band in cells.chunks(across) {
            let top = self.svg.bottom() + 28;
            for (place, (label, row)) in band.iter().enumerate() {
                let left = MARGIN + place * width;
                self.svg.text((left + width / 2, top - 10), label, Style::Middle);
                self.svg.frame((left, top), (width, LARGEST_CELL), fill(row.outcome));
                self.number((left + width / 2, top + LARGEST_CELL / 2), row);
                self.drawn.push(row.outcome);
            }
        }
    }

    fn strip(&mut self, layout: &Layout) {
        let (language, title) = (self.language, layout.top.clone());
        let rows = layout.lines.values().flat_map(BTreeMap::values).copied();
        if layout.columns.len() <= MOST_LABELLED {
            self.svg.prose(MARGIN, &say!(language, "picture-strip", axis = title), Style::Start);
            return self.labelled(layout.columns.iter().map(i64::to_string).zip(rows));
        }
        let across = round_step(layout.columns.len().isqrt()).clamp(50, MOST_CELLS_ACROSS);
        self.svg.prose(MARGIN, &say!(language, "picture-folded", axis = title, n = across), Style::Start);
        let cells: Vec<_> = rows.map(Some).take(across * MOST_CELLS_ACROSS).collect();
        let lines: Vec<_> = cells.chunks(across).map(<[_]>::to_vec).collect();
        let starts: Vec<_> = layout.columns.iter().copied().step_by(across).take(lines.len()).collect();
        let size = (WIDTH / across).max(2);
        let (left, top) = (MARGIN + widest(&starts) + 8, self.svg.bottom() + 12);
        self.cells((left, top), size, &lines, false);
        for place in (0..starts.len()).step_by(round_step(15_usize.div_ceil(size))) {
            self.side_label((left, top + place * size + size / 2), starts[place]);
        }
    }

    /// The first heap grows upwards and the second to the right, as on a graph.
    fn grid(&mut self, layout: &Layout) {
        let columns = &layout.columns[..layout.columns.len().min(MOST_CELLS_ACROSS)];
        let sides: Vec<_> = layout.lines.keys().copied().take(MOST_CELLS_ACROSS).collect();
        let line = |side| columns.iter().map(|column| layout.lines[side].get(column).copied()).collect();
        let lines: Vec<Vec<_>> = sides.iter().rev().map(line).collect();
        let size = (WIDTH / columns.len().max(sides.len())).clamp(2, LARGEST_CELL);
        let numbers_fit =
            size >= 18 && lines.iter().flatten().flatten().all(|row| number_width(row) + 3 <= size);
        let (side_title, top_title) = (layout.side.clone().unwrap_or_default(), layout.top.clone());
        let (left, top) = (MARGIN + 28 + widest(&sides), self.svg.bottom() + 12);
        let bottom = top + sides.len() * size;
        self.cells((left, top), size, &lines, numbers_fit);
        for place in ticks(&sides, round_step(18_usize.div_ceil(size))) {
            self.side_label((left, bottom - place * size - size.div_ceil(2)), sides[place]);
        }
        for place in ticks(columns, round_step((widest(columns) + 8).div_ceil(size))) {
            let x = left + place * size + size / 2;
            self.svg.path(&format!("M{x} {bottom}v4"), BLACK, "");
            self.svg.text((x, bottom + 13), &columns[place].to_string(), Style::Middle);
        }
        self.svg.text((MARGIN + 4, top.midpoint(bottom)), &side_title, Style::Upright);
        self.svg.text((left + columns.len() * size / 2, bottom + 32), &top_title, Style::Middle);
    }

    fn side_label(&mut self, (x, y): (usize, usize), value: i64) {
        self.svg.path(&format!("M{x} {y}h-4"), BLACK, "");
        self.svg.text((x - 7, y), &value.to_string(), Style::End);
    }

    /// A run of like cells is one thick stroke, which keeps the file small.
    fn cells(
        &mut self,
        (left, top): (usize, usize),
        size: usize,
        lines: &[Vec<Option<&Row>>],
        numbered: bool,
    ) {
        let across = lines.first().map_or(0, Vec::len);
        let (width, height) = (across * size, lines.len() * size);
        let outcome = |cell: &Option<&Row>| cell.map(|row| row.outcome);
        for (kind, colour) in [(None, PALE), (Some(Outcome::Draw), GREY), (Some(Outcome::Loss), BLACK)] {
            let mut data = String::new();
            for (y, line) in lines.iter().enumerate() {
                let (mut x, mut pen) = (0, None);
                for run in line.chunk_by(|one, other| outcome(one) == outcome(other)) {
                    if outcome(&run[0]) == kind {
                        data += &pen.map_or_else(|| format!("M{x} {y}.5"), |pen| format!("m{} 0", x - pen));
                        data += &format!("h{}", run.len());
                        pen = Some(x + run.len());
                    }
                    x += run.len();
                }
                if kind.is_none() && x < across {
                    data += &format!("M{x} {y}.5H{across}");
                }
            }
            self.has_gaps |= kind.is_none() && !data.is_empty();
            self.svg.path(&data, colour, &format!(r#"transform="translate({left} {top}) scale({size})""#));
        }
        if size >= 7 {
            let upright = (1..across).map(|x| format!("M{} {top}v{height}", left + x * size));
            let level = (1..lines.len()).map(|y| format!("M{left} {}h{width}", top + y * size));
            self.svg.path(&upright.chain(level).collect::<String>(), "#bbb", r#"stroke-width="0.5""#);
        }
        self.svg.frame((left, top), (width, height), "none");
        for (y, line) in lines.iter().enumerate() {
            for (x, row) in line.iter().enumerate().filter_map(|(x, cell)| Some((x, (*cell)?))) {
                self.drawn.push(row.outcome);
                if numbered {
                    self.number((left + x * size + size / 2, top + y * size + size / 2), row);
                }
            }
        }
    }

    fn finish(self, table: &PositionTable) -> String {
        let positions = table.rows.len();
        let Self { mut svg, language, drawn, has_numbers, has_gaps } = self;
        svg.reach(0, svg.bottom() + MARGIN);
        let mut keys = vec![(WHITE, say!(language, "picture-win")), (BLACK, say!(language, "picture-loss"))];
        keys.extend(drawn.contains(&Outcome::Draw).then(|| (GREY, say!(language, "outcome-draw"))));
        keys.extend(has_gaps.then(|| (PALE, say!(language, "picture-gap"))));
        for (colour, text) in keys {
            svg.legend(&text, |svg, (x, y)| svg.frame((x + 5, y), (14, 14), colour));
        }
        if has_numbers {
            let text = if table.has_grundy() {
                say!(language, "picture-grundy")
            } else {
                say!(language, "picture-number")
            };
            svg.legend(&text, |svg, (x, y)| svg.text((x + 12, y + 7), "n", Style::Middle));
        }
        if drawn.len() < positions {
            let text = say!(language, "picture-cropped", shown = drawn.len(), n = positions);
            svg.prose(MARGIN, &text, Style::Start);
        }
        svg.finish()
    }
}

fn number(row: &Row) -> Option<u64> {
    row.grundy.or(if row.is_over { Some(0) } else { winning_turn(row) })
}

fn number_width(row: &Row) -> usize {
    number(row).map_or(0, |number| text_width(&number.to_string()))
}

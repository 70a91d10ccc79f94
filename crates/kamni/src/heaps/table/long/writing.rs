//! A long table as text, JSON or CSV, written as its rows are made. Titles and legends are its plain twin's own.

use std::io::{self, Write};

use super::{Entry, LongTable, TableForm};
use crate::document::stream::Stream;
use crate::document::{Document, Language, Table, column_gap, spreadsheet};
use crate::heaps::engine::theory::Parts;
use crate::heaps::game::{Outcome, Player};
use crate::heaps::table::data;
use crate::heaps::table::wording::{MOVES_SHOWN, band_length, legend, list, outcome, strip_label};
use crate::heaps::wording::conditions::Narrator;

impl LongTable {
    /// Paragraphs are wrapped at `width` columns.
    pub fn write(mut self, language: Language, width: usize, output: &mut dyn Write) -> io::Result<()> {
        let mut stream = Stream::new(output);
        match self.form {
            // An empty position has no place in a strip.
            TableForm::Text if self.splits && self.heaps[0].start == 0 => {
                self.write_list(language, &mut stream)?
            }
            TableForm::Text => self.write_strip(language, width, &mut stream)?,
            TableForm::Json => self.write_json(&mut stream)?,
            TableForm::Csv | TableForm::ExcelCsv => self.write_csv(language, &mut stream)?,
        }
        stream.finish()
    }

    /// The sign and the number of [`mark`](crate::heaps::table::wording::mark).
    #[inline]
    fn mark(&self, entry: Entry) -> (&'static str, Option<u64>) {
        let turn =
            |winner: Player| entry.plies.map(|plies| if plies == 0 { 0 } else { winner.turn_of_ply(plies) });
        match entry.outcome() {
            _ if self.with_grundy => ("", Some(entry.value)),
            Outcome::Win => ("+", turn(Player::First)),
            _ => ("−", turn(Player::Second)),
        }
    }

    fn write_strip(&self, language: Language, width: usize, stream: &mut Stream) -> io::Result<()> {
        let (top, label) = (say!(language, "axis-heap"), strip_label(&self.sample, language));
        let side = top.chars().count().max(label.chars().count());
        let (top, label) = (format!("{top:>side$}"), format!("\n{label:>side$}"));
        let sign_width = usize::from(!self.with_grundy);
        let greatest = self.entries().filter_map(|entry| self.mark(entry).1).max();
        let widest = digits(Some(self.largest())).max(sign_width + digits(greatest));
        let (mut entries, mut band) = (self.entries(), Vec::new());
        loop {
            band.clear();
            band.extend(entries.by_ref().take(band_length(widest)));
            if band.is_empty() {
                break;
            }
            let cell = column_gap(band.len() + 1).len() + widest;
            stream.text(&top);
            band.iter().for_each(|entry| stream.aligned("", Some(entry.heap as u64), cell));
            stream.text(&label);
            for &entry in &band {
                let (sign, number) = self.mark(entry);
                stream.aligned(sign, number, cell);
            }
            stream.text("\n\n");
            stream.pass_on()?;
        }
        let mut end = Document::default();
        end.list(legend(&self.sample, language));
        end.paragraph(say!(language, "table-see-csv"));
        stream.text(&end.to_text(width));
        Ok(())
    }

    fn write_list(&mut self, language: Language, stream: &mut Stream) -> io::Result<()> {
        let Table { columns, .. } = list(&self.sample, &[], &Narrator::new(&self.sample.rules, language));
        let mut titles = columns.into_iter().map(|(title, _)| title);
        let mut title = |cell: usize| {
            titles.next().map(|title| (cell.max(title.chars().count()), title)).unwrap_or_default()
        };
        let outcomes = [Outcome::Win, Outcome::Loss].map(|each| outcome(each, language));
        let longest =
            |outcomes: &[String]| outcomes.iter().map(|word| word.chars().count()).max().unwrap_or(0);
        let position = title(digits(Some(self.largest())));
        let grundy = self.with_grundy.then(|| title(digits(self.entries().map(|entry| entry.value).max())));
        let (words, plies, moves) = (title(longest(&outcomes)), title(1), title(0));
        let outcomes = outcomes.map(|word| format!("  {word:<0$}", words.0));
        stream.text(&format!("{:>1$}", position.1, position.0));
        grundy.iter().for_each(|(width, title)| stream.text(&format!("  {title:>width$}")));
        stream.text(&format!("  {:<3$}  {}  {}\n", words.1, plies.1, moves.1, words.0));
        let (unsettled, mut winning) = (say!(language, "table-maybe-more"), Vec::new());
        self.each_entry(|table, entry| {
            let is_complete = table.listing.winning(entry.heap, MOVES_SHOWN + 1, &mut winning);
            stream.aligned("", Some(entry.heap as u64), position.0);
            grundy.iter().for_each(|(width, _)| stream.aligned("", Some(entry.value), 2 + width));
            stream.text(&outcomes[usize::from(entry.value == 0)]);
            stream.aligned("", entry.plies, 2 + plies.0);
            stream.text("  ");
            let is_long = winning.len() + usize::from(!is_complete) > MOVES_SHOWN;
            let last = if is_long { Some("…") } else { (!is_complete).then_some(&unsettled[..]) };
            write_moves(&winning[..winning.len().min(MOVES_SHOWN)], last, ", ", stream);
            stream.end_line();
            stream.pass_on()
        })
    }

    fn write_json(&mut self, stream: &mut Stream) -> io::Result<()> {
        let (first, mut winning) = (self.heaps[0].start, Vec::new());
        stream.text(r#"{"rows":["#);
        self.each_entry(|table, entry| {
            let is_complete = table.listing.winning(entry.heap, usize::MAX, &mut winning);
            stream.text_if(entry.heap != first, ",");
            stream.text(r#"{"heaps":"#);
            write_array(table.position(&[entry.heap, 0]), stream);
            stream.text_if(entry.value == 0, r#","outcome":"loss","plies":"#);
            stream.text_if(entry.value != 0, r#","outcome":"win","plies":"#);
            entry.plies.inspect(|&plies| stream.number(plies));
            stream.text_if(entry.plies.is_none(), "null");
            if table.with_grundy {
                stream.text(r#","grundy":"#);
                stream.number(entry.value);
            }
            stream.text(r#","winning_moves":["#);
            for (index, parts) in winning.iter().enumerate() {
                stream.text_if(index > 0, ",");
                write_array(table.position(parts), stream);
            }
            stream.text("]");
            stream.text_if(!is_complete, r#","complete":false"#);
            stream.text("}");
            stream.pass_on()
        })?;
        stream.text("],\"complete\":true}\n");
        Ok(())
    }

    fn write_csv(&mut self, language: Language, stream: &mut Stream) -> io::Result<()> {
        let (sample, separator) = match self.form {
            TableForm::ExcelCsv => {
                (data::to_excel_csv(&self.sample, language), spreadsheet::separator(language))
            }
            _ => (spreadsheet::marked(data::to_csv(&self.sample, language)), b','),
        };
        sample.split_inclusive('\n').take(1).for_each(|titles| stream.text(titles));
        let mark = char::from(separator);
        let outcomes =
            [Outcome::Win, Outcome::Loss].map(|each| format!("{mark}{}{mark}", outcome(each, language)));
        let (unsettled, mut winning) = (say!(language, "table-maybe-more"), Vec::new());
        self.each_entry(|table, entry| {
            let is_complete = table.listing.winning(entry.heap, usize::MAX, &mut winning);
            table.position(&[entry.heap, 0]).iter().for_each(|&heap| stream.number(heap as u64));
            if table.with_grundy {
                stream.byte(separator);
                stream.number(entry.value);
            }
            stream.text(&outcomes[usize::from(entry.value == 0)]);
            entry.plies.inspect(|&plies| stream.number(plies));
            stream.byte(separator);
            let last = (!is_complete).then_some(&unsettled[..]);
            let is_quoted = match separator {
                b';' => winning.len() + usize::from(!is_complete) > 1,
                _ => winning.iter().any(|parts| parts[1] > 0) || last.is_some_and(|last| last.contains(',')),
            };
            stream.text_if(is_quoted, "\"");
            write_moves(&winning, last, "; ", stream);
            stream.text_if(is_quoted, "\"");
            stream.text("\n");
            stream.pass_on()
        })
    }

    fn largest(&self) -> u64 {
        self.heaps[self.heaps.len() - 1].end as u64 - 1
    }
}

fn digits(number: Option<u64>) -> usize {
    number.map_or(0, |number| number.max(1).ilog10() as usize + 1)
}

#[inline]
fn write_array(heaps: &[i64], stream: &mut Stream) {
    stream.text("[");
    for (index, &heap) in heaps.iter().enumerate() {
        stream.text_if(index > 0, ",");
        stream.number(heap as u64);
    }
    stream.text("]");
}

#[inline]
fn write_moves(winning: &[Parts], last: Option<&str>, joint: &str, stream: &mut Stream) {
    for (index, &[one, other]) in winning.iter().enumerate() {
        stream.text_if(index > 0, joint);
        stream.text_if(other > 0, "(");
        stream.number(one as u64);
        if other > 0 {
            stream.text(", ");
            stream.number(other as u64);
            stream.text(")");
        }
    }
    if let Some(last) = last {
        stream.text_if(!winning.is_empty(), joint);
        stream.text(last);
    }
}

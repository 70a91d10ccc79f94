//! A long table of one heap, kept as a theorem's values and a length for each row. Its rows are made as they are
//! wanted. [`positions`](super::positions) is the plain twin.

mod heaps;
#[cfg(test)]
mod tests;
mod writing;

use std::ops::{ControlFlow, Range};
use std::rc::Rc;

use super::positions::{BYTES_PER_ROW, PositionTable, Row};
use crate::base::budget::{Lease, Meter};
use crate::base::error::{ErrorKind, Result, if_settled};
use crate::document::{Language, say};
use crate::heaps::engine::choose::{Engine, Method, Want};
use crate::heaps::engine::engines::Engines;
use crate::heaps::engine::theory::{Listing, Parts, TheoremKind, Theory, least_sum};
use crate::heaps::game::{Game, Length, Outcome, State, Verdict};
use crate::heaps::rules::{Feature, Rules};

/// In place of a row's plies.
const UNKNOWN: u32 = u32::MAX;
/// For a look at a heap's moves, in case one changes nothing.
const STEPS_TO_AN_IDLE_MOVE: u64 = 10_000;

/// How a table is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableForm {
    /// For a terminal.
    Text,
    /// One line, with its line break.
    Json,
    /// With a byte-order mark unless it is ASCII, since Excel would read Russian text as Windows-1251.
    Csv,
    /// As [`TableAnswer::to_excel_csv`](crate::TableAnswer::to_excel_csv).
    ExcelCsv,
}

/// A table that is written row by row.
pub(crate) struct LongTable {
    form: TableForm,
    /// Ascending.
    heaps: Vec<Range<i64>>,
    /// For each row. Empty where the form shows only Grundy values.
    plies: Vec<u32>,
    listing: Listing,
    with_grundy: bool,
    splits: bool,
    /// The rules, the notes, and a row of each kind that titles and legends tell apart.
    sample: PositionTable,
}

/// A row without its moves.
#[derive(Clone, Copy)]
struct Entry {
    heap: i64,
    value: u64,
    plies: Option<u64>,
}

impl Entry {
    fn outcome(self) -> Outcome {
        if self.value == 0 { Outcome::Loss } else { Outcome::Win }
    }
}

/// The table with all its rows at hand, if it is a long one.
pub(super) fn kept(rules: &Rules, with_grundy: bool, meter: &Rc<Meter>) -> Result<Option<PositionTable>> {
    let found = LongTable::find(rules, with_grundy, TableForm::Json, BYTES_PER_ROW, meter)?;
    let Some(mut table) = found else { return Ok(None) };
    let (mut rows, mut lease, mut winning) = (Vec::new(), Lease::new(meter), Vec::new());
    rows.reserve_exact(table.plies.len());
    table.each_entry(|table, entry| {
        let is_complete = table.listing.winning(entry.heap, usize::MAX, &mut winning);
        let winning = winning.iter().map(|parts| State::from_slice(table.position(parts))).collect();
        let row = Row { winning, is_complete, ..table.row(entry) };
        lease.grow(BYTES_PER_ROW + row.outside_bytes())?;
        meter.spend(1 + row.winning.len() as u64).map(|()| rows.push(row))
    })?;
    Ok(Some(PositionTable { rows, ..table.sample }))
}

impl LongTable {
    /// `None` unless the table is long, has one heap, and a theorem covers it.
    pub(crate) fn of(
        rules: &Rules,
        with_grundy: bool,
        form: TableForm,
        meter: &Meter,
    ) -> Result<Option<Self>> {
        Self::find(rules, with_grundy, form, size_of::<u32>() as u64, meter)
    }

    /// Warnings about the input that the reader should see beside the table.
    pub fn notes(&self, language: Language) -> Vec<String> {
        self.sample.notes.iter().map(|note| say(language, note)).collect()
    }

    /// It has its own count of steps, so that the plain twin loses none to an attempt that comes to nothing.
    fn find(
        rules: &Rules,
        with_grundy: bool,
        form: TableForm,
        bytes_per_row: u64,
        meter: &Meter,
    ) -> Result<Option<Self>> {
        match Self::attempt(rules, with_grundy, form, bytes_per_row, &Rc::new(meter.fresh())) {
            // A fault counts only where play reaches it.
            Err(error) if error.kind() == ErrorKind::BadInput => Ok(None),
            found => found,
        }
    }

    fn attempt(
        rules: &Rules,
        with_grundy: bool,
        form: TableForm,
        bytes_per_row: u64,
        meter: &Rc<Meter>,
    ) -> Result<Option<Self>> {
        let mut engines = Engines::new(rules, meter);
        if rules.start.len() != 1 || !engines.has_one_game() {
            return Ok(None);
        }
        let engine = engines.of(&vec![0; rules.unknowns.len()]);
        let Some(heaps) = heaps::listed(rules, engine)? else { return Ok(None) };
        let (count, smallest, largest) =
            (heaps::count(&heaps), heaps[0].start, heaps[heaps.len() - 1].end - 1);
        match meter.fit(count.saturating_mul(bytes_per_row)) {
            // The plain twin tells how to ask for fewer rows than play reaches.
            Err(_) if rules.start[0].as_const().is_some() => return Ok(None),
            fitted => fitted?,
        }
        let splits = engine.game.splits;
        let is_list = splits && smallest == 0;
        let shows_only_values = with_grundy && form == TableForm::Text && !is_list;
        let Some((method, mut listing)) = judged(engine, smallest..largest + 1, with_grundy)? else {
            return Ok(None);
        };
        if form != TableForm::Text {
            foresee_moves(&mut listing, &heaps, meter)?;
        }
        let rows = || heaps.iter().cloned().flatten();
        let _plies = meter.lease(if shows_only_values { 0 } else { count * size_of::<u32>() as u64 })?;
        let plies = match method {
            _ if shows_only_values => Some(Vec::new()),
            Method::Search if !splits => if_settled(lengths(engine, &mut listing, &heaps))?.flatten(),
            Method::Search | Method::Rule => None,
            Method::Theorem => {
                let wins_when_stuck = engine.game.features.has(Feature::Misere);
                let mut is_over =
                    |heap| (listing.value(heap) != 0) == wins_when_stuck && !listing.has_move(heap);
                let mut plies = Vec::with_capacity(count as usize);
                for heap in rows() {
                    meter.spend(1)?;
                    plies.push(if is_over(heap) { 0 } else { UNKNOWN });
                }
                Some(plies)
            }
        };
        let Some(plies) = plies else { return Ok(None) };
        // The normal form may have lost a move that changes nothing, of which play takes note.
        if method == Method::Search || rules.start[0].as_const().is_some() {
            for heap in rows().take(2).chain([largest]) {
                let meter = meter.capped(STEPS_TO_AN_IDLE_MOVE);
                if_settled(engine.game.expand(&[heap], &meter, |_| ControlFlow::Continue(())))?;
            }
        }
        let (rules, notes) = (rules.clone(), engines.notes());
        let sample = PositionTable { rules, unknowns: Vec::new(), rows: Vec::new(), is_cut: false, notes };
        let mut table = Self { form, heaps, plies, listing, with_grundy, splits, sample };
        table.sample.rows = table.rows_of_each_kind();
        Ok(Some(table))
    }

    fn entries(&self) -> impl Iterator<Item = Entry> {
        let heaps = self.heaps.iter().cloned().flatten();
        heaps.enumerate().map(|(row, heap)| self.entry(row, heap))
    }

    /// As [`Self::entries`], for a visitor that lists moves.
    fn each_entry<E>(
        &mut self,
        mut visit: impl FnMut(&mut Self, Entry) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        let mut heaps = self.heaps.clone().into_iter().flatten().enumerate();
        heaps.try_for_each(|(row, heap)| visit(self, self.entry(row, heap)))
    }

    #[inline]
    fn entry(&self, row: usize, heap: i64) -> Entry {
        let plies = self.plies.get(row).filter(|&&plies| plies != UNKNOWN).map(|&plies| plies.into());
        Entry { heap, value: self.listing.value(heap), plies }
    }

    /// Where heaps split, empty ones are gone.
    #[inline]
    fn position<'a>(&self, parts: &'a Parts) -> &'a [i64] {
        &parts[..usize::from(parts[0] > 0 || !self.splits) + usize::from(parts[1] > 0)]
    }

    fn row(&self, entry: Entry) -> Row {
        Row {
            heaps: State::from_slice(self.position(&[entry.heap, 0])),
            unknowns: State::new(),
            context: None,
            outcome: entry.outcome(),
            verdict: Verdict::decided(entry.outcome(), entry.plies.map_or(Length::Unknown, Length::Exactly)),
            is_over: entry.plies == Some(0),
            winning: Vec::new(),
            is_complete: true,
            grundy: self.with_grundy.then_some(entry.value),
        }
    }

    fn rows_of_each_kind(&self) -> Vec<Row> {
        let mut samples = [[None; 4]; 2];
        for entry in self.entries().take(if self.with_grundy { 1 } else { usize::MAX }) {
            let length = entry.plies.map_or(0, |plies| if plies == 0 { 1 } else { 2 + plies as usize % 2 });
            samples[usize::from(entry.value == 0)][length] = Some(entry);
        }
        samples.into_iter().flatten().flatten().map(|entry| self.row(entry)).collect()
    }
}

/// The method that the gate picks for the largest heap, which decides for all, and the values up to it.
fn judged(engine: &mut Engine, heaps: Range<i64>, with_grundy: bool) -> Result<Option<(Method, Listing)>> {
    let largest = [(heaps.end - 1).into()];
    let Some(theory) = &mut engine.theory else { return Ok(None) };
    let mut grundy = None;
    if with_grundy && theory.theorem.kind == TheoremKind::Grundy {
        theory.reach(&largest)?;
    } else if with_grundy {
        grundy.insert(Theory::of_grundy_values(&engine.game, &engine.meter)?).reach(&largest)?;
    }
    // Rows for most of the heaps cost more than their values, so no rule need be sought.
    if heaps.start < heaps.end / 2 && !engine.game.splits && !with_grundy && !theory.covers(&largest)? {
        return Ok(None);
    }
    let method = engine.choose(&largest, Want::Length)?;
    let Some(theory) = grundy.as_mut().or(engine.theory.as_mut()) else { return Ok(None) };
    if (method == Method::Rule && !with_grundy) || !theory.covers(&largest)? {
        return Ok(None);
    }
    Ok(Some((method, Listing::new(theory, heaps.end - 1)?)))
}

/// The plies of each row. `None` if one is not known.
fn lengths(engine: &mut Engine, listing: &mut Listing, heaps: &[Range<i64>]) -> Result<Option<Vec<u32>>> {
    let (count, largest, meter) =
        (heaps::count(heaps), heaps[heaps.len() - 1].end - 1, Rc::clone(&engine.meter));
    let rows = heaps.iter().cloned().flatten();
    if count > largest as u64 / 4
        && let Ok(_all) = meter.lease(5 * largest as u64)
        && let Some(plies) = listing.plies(largest, &meter)?
    {
        return Ok(Some(rows.map(|heap| plies[heap as usize]).collect()));
    }
    let mut plies = Vec::with_capacity(count as usize);
    // From the largest heap down, so that one sweep serves for all.
    for heap in rows.rev() {
        meter.spend(1)?;
        let known = engine.verdict(&[heap])?.plies().and_then(|plies| u32::try_from(plies).ok());
        let Some(known) = known else { return Ok(None) };
        plies.push(known);
    }
    plies.reverse();
    Ok(Some(plies))
}

/// Refuses a table whose winning moves cannot all be found within the budget.
fn foresee_moves(listing: &mut Listing, heaps: &[Range<i64>], meter: &Meter) -> Result<()> {
    let descending = heaps.iter().cloned().flatten().rev();
    meter.foresee_steps(least_sum(descending, heaps::count(heaps), meter.steps_left(), |heap| {
        listing.least_steps(heap)
    }))
}

//! The outcome and the winning moves of many positions.

use std::ops::ControlFlow;
use std::rc::Rc;

use crate::base::budget::{Lease, Meter};
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::heaps::engine::assignments::{Assignments, Cut};
use crate::heaps::engine::choices::Choices;
use crate::heaps::engine::choose::{Engine, Method, Want, unsettled};
use crate::heaps::engine::engines::Engines;
use crate::heaps::engine::position::{Position, big_heaps};
use crate::heaps::engine::search::StateSet;
use crate::heaps::engine::theory::small_heaps;
use crate::heaps::game::{Expansion, Game, Length, Outcome, State, Verdict};
use crate::heaps::rules::{Census, Context, Rules, Var};

/// A table cannot go on for ever, so an open range gives this many values.
const OPEN_RANGE_VALUES: i64 = 100;
/// A shorter table is not worth counting ahead.
const ROWS_BEFORE_A_CENSUS: usize = 50_000;
/// A row, and its share of the text made from it.
pub(super) const BYTES_PER_ROW: u64 = 500;
const BYTES_PER_MOVE: u64 = 70;
/// For each word of a position that is too long to be kept in place.
const BYTES_PER_WORD: u64 = 12;

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub heaps: State,
    /// The values of the table's `unknowns`.
    pub unknowns: State,
    /// Only where the table follows play, and the heaps are not the whole position.
    pub context: Option<Box<Context>>,
    pub outcome: Outcome,
    pub verdict: Verdict,
    pub is_over: bool,
    /// The heaps that winning moves leave: ascending, each once.
    pub winning: Vec<State>,
    /// No unsettled move may be missing from `winning`.
    pub is_complete: bool,
    /// Where Grundy values were asked for.
    pub grundy: Option<u64>,
}

#[derive(Clone, Debug)]
pub(crate) struct PositionTable {
    pub rules: Rules,
    /// The unknowns that tell apart rows with the same heaps.
    pub unknowns: Vec<usize>,
    pub rows: Vec<Row>,
    /// An open range was cut.
    pub is_cut: bool,
    pub notes: Vec<Message>,
}

impl PositionTable {
    /// The memory of the rows, without their text.
    pub fn bytes(&self) -> u64 {
        self.rows.iter().map(|row| size_of::<Row>() as u64 + row.outside_bytes()).sum()
    }

    pub fn has_grundy(&self) -> bool {
        self.rows.iter().any(|row| row.grundy.is_some())
    }
}

pub(crate) fn table(rules: &Rules, with_grundy: bool, meter: &Rc<Meter>) -> Result<PositionTable> {
    let mut engines = Engines::new(rules, meter);
    let mut rows = Rows { rows: Vec::new(), lease: Lease::new(meter), with_grundy, want: Want::Length };
    let is_outside_heaps = |&unknown: &usize| {
        rules.reads(Var::Unknown(unknown))
            || rules.memory.iter().any(|counter| counter.initial.reads(&|var| var == Var::Unknown(unknown)))
    };
    let unknowns: Vec<_> = (0..rules.unknowns.len()).filter(is_outside_heaps).collect();
    let mut assignments = Assignments::new(rules, &[], Cut::after(OPEN_RANGE_VALUES), meter);
    if assignments.is_needed.contains(&true) {
        if rules.unknowns.iter().all(|unknown| unknown.condition.is_none()) {
            meter.fit(assignments.fewest().saturating_mul(BYTES_PER_ROW))?;
        }
        // One large start decides for all: searching the smaller ones would be slow, for a ragged column of lengths.
        assignments.walk(&mut |values| {
            let engine = engines.of(values);
            rows.want = wanted_from(engine, &engine.start(values)?)?;
            Ok(if rows.want == Want::Theorem { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        assignments.walk(&mut |values| {
            let engine = engines.of(values);
            let start = engine.start(values)?;
            rows.add(engine, &start)?.unknowns = unknowns.iter().map(|&unknown| values[unknown]).collect();
            Ok(ControlFlow::Continue(()))
        })?;
    } else {
        follow_play(engines.of(&[]), &mut rows)?;
    }
    let mut rows = rows.rows;
    rows.sort_by(|one, other| (&one.heaps, &one.unknowns).cmp(&(&other.heaps, &other.unknowns)));
    rows.dedup_by(|one, other| {
        (&one.heaps, &one.unknowns, &one.context) == (&other.heaps, &other.unknowns, &other.context)
    });
    let mut notes = engines.notes();
    notes.extend(assignments.cut_at.map(|_| msg!("note-table-cut", n = OPEN_RANGE_VALUES)));
    Ok(PositionTable { rules: rules.clone(), unknowns, rows, is_cut: assignments.cut_at.is_some(), notes })
}

fn wanted_from(engine: &mut Engine, state: &[i64]) -> Result<Want> {
    let method = engine.choose(&big_heaps(state), Want::Length)?;
    Ok(if method != Method::Search { Want::Theorem } else { Want::Length })
}

/// Adds each position that play can reach.
fn follow_play(engine: &mut Engine, rows: &mut Rows) -> Result<()> {
    let (start, most) = (engine.start(&[])?, rows.lease.room() / BYTES_PER_ROW);
    let endless = || Error::limit(msg!("limit-endless-table")).hint(msg!("hint-endless-table"));
    if rows.with_grundy {
        engine.grundy_value(&start)?;
    }
    rows.want = wanted_from(engine, &start)?;
    let may_escape = engine.game.forecast(&start).may_escape;
    let (mut reached, mut lease) = (StateSet::default(), Lease::new(&engine.meter));
    reached.insert(&start);
    let (mut done, mut census_at) = (0, Some(ROWS_BEFORE_A_CENSUS));
    while done < reached.len() {
        let state = State::from_slice(reached.get(done as u32));
        if may_escape && engine.game.can_climb(&state) {
            return Err(endless());
        }
        let is_too_long = reached.len() as u64 > most || (done == 0 && engine.game.outlasts(&start, most));
        if is_too_long || census_at.take_if(|&mut count| reached.len() >= count).is_some() {
            let counted = engine.game.fewest_positions(&start, Census::Reachable, &engine.meter)?;
            let fewest = counted.positions.max(reached.len() as u64);
            if fewest > most {
                return Err(engine.meter.refuse_positions(fewest).hint(msg!("hint-long-table")));
            }
        }
        let visit = |next: &[i64]| {
            if u64::from(reached.insert(next)) > most || reached.bytes() > lease.room() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        if matches!(
            engine.game.expand(&state, &engine.meter, visit)?,
            Expansion::Overflowing | Expansion::Unknown
        ) {
            return Err(endless());
        }
        lease.resize(reached.bytes())?;
        done += 1;
    }
    // A row's share has room for a short state.
    lease.resize(reached.bytes().saturating_sub(BYTES_PER_MOVE * reached.len() as u64))?;
    for id in 0..reached.len() as u32 {
        let state = reached.get(id);
        let context =
            (state.len() > engine.game.heaps(state).len()).then(|| Box::new(engine.game.context(state)));
        rows.add(engine, state)?.context = context;
    }
    Ok(())
}

struct Rows {
    rows: Vec<Row>,
    lease: Lease,
    with_grundy: bool,
    want: Want,
}

impl Rows {
    fn add(&mut self, engine: &mut Engine, state: &[i64]) -> Result<&mut Row> {
        let grundy = self.with_grundy.then(|| engine.grundy_value(state)).transpose()?;
        let heaps = big_heaps(state);
        let mut row = engine.by_best_method(&heaps, self.want, |engine, method| match method {
            Method::Search => row_by_search(engine, state),
            Method::Theorem => {
                let (theory, (choices, is_over)) =
                    (engine.chosen_theory(), engine.chosen_theory().choices(&heaps)?);
                let length = if is_over { Length::Exactly(0) } else { Length::Unknown };
                row_of(state, (Verdict::decided(theory.theorem.outcome(&heaps), length), choices, is_over))
            }
            Method::Rule => row_of(engine.game.heaps(state), engine.choices_by_rule(state)?),
        })?;
        row.grundy = grundy;
        row.winning.sort();
        row.winning.dedup();
        row.winning.shrink_to_fit();
        self.lease.grow(BYTES_PER_ROW + row.outside_bytes())?;
        let index = self.rows.len();
        self.rows.push(row);
        Ok(&mut self.rows[index])
    }
}

impl Row {
    /// The memory of the winning moves and of long positions.
    pub(super) fn outside_bytes(&self) -> u64 {
        let long = self.winning.iter().chain([&self.heaps]).filter(|heaps| heaps.spilled());
        BYTES_PER_MOVE * self.winning.len() as u64
            + BYTES_PER_WORD * long.map(State::len).sum::<usize>() as u64
    }

    fn new(
        heaps: &[i64],
        verdict: Verdict,
        is_over: bool,
        winning: Vec<State>,
        is_complete: bool,
    ) -> Result<Self> {
        let outcome = verdict.outcome().ok_or_else(|| unsettled(Position::text(heaps)))?;
        let (heaps, unknowns) = (State::from_slice(heaps), State::new());
        Ok(Self {
            heaps,
            unknowns,
            context: None,
            outcome,
            verdict,
            is_over,
            winning,
            is_complete,
            grundy: None,
        })
    }
}

fn row_by_search(engine: &mut Engine, state: &[i64]) -> Result<Row> {
    let (mut winning, mut some_unsettled) = (Vec::new(), false);
    let (mut lease, mut fits) = (Lease::new(&engine.meter), Ok(()));
    let (verdict, expansion) = engine.weigh_each_move(state, |engine, made, verdict| {
        engine.skip_moves_that_miss(state, made);
        some_unsettled |= verdict == Verdict::Unsettled;
        if verdict.outcome() == Some(Outcome::Loss) && fits.is_ok() {
            fits = lease.grow((size_of::<State>() + size_of_val(made.next)) as u64);
            winning.push(State::from_slice(engine.game.heaps(made.next)));
        }
    })?;
    fits?;
    let is_complete = !some_unsettled && expansion != Expansion::Overflowing;
    Row::new(engine.game.heaps(state), verdict, matches!(expansion, Expansion::Over(_)), winning, is_complete)
}

fn row_of(heaps: &[i64], (verdict, choices, is_over): (Verdict, Choices, bool)) -> Result<Row> {
    let winning = choices.winning.heaps().filter_map(small_heaps).map(State::from_vec).collect();
    Row::new(heaps, verdict, is_over, winning, !choices.too_many_win && !choices.some_overflow)
}

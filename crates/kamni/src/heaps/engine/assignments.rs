//! Every choice of values for the unknowns, in order.

use std::cell::Cell;
use std::ops::ControlFlow;

use super::gallop::Gallop;
use crate::base::budget::Meter;
use crate::base::error::{Error, Result};
use crate::base::progress::Stage;
use crate::heaps::rules::{Expr, Interval, Rules, Scope, Values, Var};

/// A shorter range is soon walked value by value.
const FEWEST_FOR_BLOCKS: u64 = 1000;
const STEPS_PER_OFFER: u64 = 20;

/// Where an open range is cut.
#[derive(Clone, Copy)]
pub(crate) struct Cut {
    pub at_least: i64,
    pub fewest_values: i64,
    /// An unknown whose closed range is cut too, since no value past the cut can match.
    pub proved_for: Option<usize>,
}

impl Cut {
    /// After this many values, wherever the range begins.
    pub fn after(values: i64) -> Self {
        Self { at_least: i64::MIN, fewest_values: values, proved_for: None }
    }

    pub fn clip(self, unknown: usize, high: i64) -> i64 {
        if self.proved_for == Some(unknown) { high.min(self.at_least) } else { high }
    }
}

pub(crate) trait Visitor {
    /// `Break` leaves the leading unknown's later values out.
    fn choice(&mut self, values: &[i64]) -> Result<ControlFlow<()>>;

    /// Blocks are about to be offered from a range of this many values.
    fn enter_range(&mut self, _length: u64) {}

    /// Deals with every choice within these bounds, or says that it cannot. Where the choices are exactly the
    /// values of one unknown, `sole` is that unknown.
    fn block(&mut self, _bounds: &[Interval], _sole: Option<usize>) -> Result<bool> {
        Ok(false)
    }
}

impl<F: FnMut(&[i64]) -> Result<ControlFlow<()>>> Visitor for F {
    fn choice(&mut self, values: &[i64]) -> Result<ControlFlow<()>> {
        self(values)
    }
}

/// How long a walk may go on in the hope of blocks.
struct Trust {
    steps: u64,
    /// The steps that had been spent at each of these times.
    start: u64,
    last_block: u64,
    /// Offers take time but spend no steps.
    offers: Cell<u64>,
    /// The refusal of all the choices together.
    too_many: Option<Error>,
}

/// A walk over the unknowns that matter. The others stay 0.
pub(crate) struct Assignments<'a> {
    rules: &'a Rules,
    meter: &'a Meter,
    pub is_needed: Vec<bool>,
    pub cut: Cut,
    /// The unknown whose values may be left early, and whether they are to come in descending order.
    pub leading: Option<(usize, bool)>,
    /// The least value at which an open range was cut before it was left.
    pub cut_at: Option<i64>,
    pub fewest_for_blocks: u64,
    trust: Option<Trust>,
}

impl<'a> Assignments<'a> {
    /// Over the unknowns that the game or `also` read, and those that their ranges read.
    pub fn new(rules: &'a Rules, also: &[&Expr], cut: Cut, meter: &'a Meter) -> Self {
        let mut is_needed = vec![false; rules.unknowns.len()];
        for index in (0..is_needed.len()).rev() {
            let reads_it = |expr: &Expr| expr.reads(&|var| var == Var::Unknown(index));
            let later = rules.unknowns.iter().zip(&is_needed).filter(|(_, is_needed)| **is_needed);
            let mut ranges = later
                .flat_map(|(unknown, _)| unknown.values.expressions().into_iter().chain(&unknown.condition));
            let is_read = ranges.any(reads_it);
            is_needed[index] = is_read || rules.needs(index) || also.iter().copied().any(reads_it);
        }
        Self {
            rules,
            meter,
            is_needed,
            cut,
            leading: None,
            cut_at: None,
            fewest_for_blocks: FEWEST_FOR_BLOCKS,
            trust: None,
        }
    }

    /// How many values the ranges with constant ends give together, before their conditions.
    pub fn fewest(&self) -> u64 {
        let length = |(index, unknown): (usize, &crate::heaps::rules::Unknown)| match &unknown.values {
            _ if !self.is_needed[index] || self.leading.is_some_and(|(leading, _)| leading == index) => None,
            Values::Range(low, high) => u64::try_from(
                self.cut.clip(index, high.as_const()?).saturating_sub(low.as_const()?).saturating_add(1),
            )
            .ok(),
            _ => None,
        };
        self.rules.unknowns.iter().enumerate().filter_map(length).fold(1, u64::saturating_mul)
    }

    /// `Break` from `visit` leaves the leading unknown's later values out.
    pub fn walk(&mut self, visit: &mut impl FnMut(&[i64]) -> Result<ControlFlow<()>>) -> Result<()> {
        self.meter.foresee_steps(self.fewest())?;
        self.level(0, &mut vec![0; self.is_needed.len()], visit).map(|_| ())
    }

    /// As `walk`, for a visitor that needs every choice but may deal with a block of them at once. Too many
    /// choices are refused once `trusted_steps` have not spared them.
    pub fn walk_by_blocks(&mut self, visitor: &mut impl Visitor, trusted_steps: u64) -> Result<()> {
        let (too_many, start) = (self.meter.foresee_steps(self.fewest()).err(), self.meter.spent());
        self.trust =
            Some(Trust { steps: trusted_steps, start, last_block: start, offers: Cell::new(0), too_many });
        self.level(0, &mut vec![0; self.is_needed.len()], visitor).map(|_| ())
    }

    fn level(
        &mut self,
        index: usize,
        values: &mut [i64],
        visitor: &mut impl Visitor,
    ) -> Result<ControlFlow<()>> {
        let Some(unknown) = self.rules.unknowns.get(index) else { return visitor.choice(values) };
        if !self.is_needed[index] {
            return self.level(index + 1, values, visitor);
        }
        let value_of = |expr: &Expr| expr.required(&Scope { unknowns: values, ..Scope::default() });
        let mut cut_at = None;
        let mut candidates: Box<dyn DoubleEndedIterator<Item = i64>> = match &unknown.values {
            Values::Range(low, high) => Box::new(value_of(low)?..=self.cut.clip(index, value_of(high)?)),
            Values::From(low) => {
                let low = value_of(low)?;
                Box::new(
                    low..=*cut_at
                        .insert(self.cut.at_least.max(low.saturating_add(self.cut.fewest_values - 1))),
                )
            }
            Values::List(items) => Box::new(
                items.iter().map(value_of).collect::<Result<std::collections::BTreeSet<_>>>()?.into_iter(),
            ),
        };
        let order =
            self.leading.filter(|(leading, _)| *leading == index).map(|(_, is_descending)| is_descending);
        if order == Some(true) {
            candidates = Box::new(candidates.rev());
        }
        let (all, mut done) = (candidates.size_hint().0 as u64, 0);
        let is_range = !matches!(unknown.values, Values::List(_));
        let mut gallop =
            (self.trust.is_some() && is_range && all >= self.fewest_for_blocks).then(Gallop::new);
        if gallop.is_some() {
            visitor.enter_range(all);
        }
        let outer_stage = self.meter.stage.get();
        let mut flow = ControlFlow::Continue(());
        while let Some(value) = candidates.next() {
            self.meter.stage.set(outer_stage.or(Some(Stage::Values { done, all })));
            let left = all.saturating_sub(done);
            values[index] = value;
            let offer = |length| self.offer(index, values, length, order == Some(true), visitor);
            if let Some(length) = gallop.as_mut().map_or(Ok(None), |gallop| gallop.leap(left, offer))? {
                candidates.nth(length as usize - 2);
                done += length;
                self.trust.iter_mut().for_each(|trust| trust.last_block = self.meter.spent());
                continue;
            }
            self.foresee(if order.is_none() { left } else { 0 })?;
            self.meter.spend(1)?;
            done += 1;
            let scope = Scope { unknowns: values, ..Scope::default() };
            if unknown.condition.as_ref().map_or(Ok(1), |condition| condition.required(&scope))? != 0
                && self.level(index + 1, values, visitor)?.is_break()
            {
                flow = if order.is_none() { ControlFlow::Break(()) } else { flow };
                // Going down, the values above the cut were never seen.
                cut_at = cut_at.filter(|_| order == Some(true));
                break;
            }
        }
        self.meter.stage.set(outer_stage);
        self.cut_at = self.cut_at.into_iter().chain(cut_at).min();
        Ok(flow)
    }

    /// Refuses what is left, unless blocks may yet spare it.
    fn foresee(&mut self, values_left: u64) -> Result<()> {
        let Some(trust) = &mut self.trust else { return Ok(()) };
        let spent = self.meter.spent();
        if spent - trust.start + STEPS_PER_OFFER * trust.offers.get() >= trust.steps {
            trust.too_many.take().map_or(Ok(()), Err)?;
        }
        if spent - trust.last_block >= trust.steps { self.meter.foresee_steps(values_left) } else { Ok(()) }
    }

    /// Offers `length` values of an unknown, from the one in `values`, with all values of the later unknowns.
    fn offer(
        &self,
        index: usize,
        values: &[i64],
        length: u64,
        is_descending: bool,
        visitor: &mut impl Visitor,
    ) -> Result<bool> {
        self.trust.iter().for_each(|trust| trust.offers.update(|offers| offers + 1));
        let mut block: Vec<_> = values.iter().copied().map(Interval::point).collect();
        let span = Interval::new(0, (length - 1).into());
        block[index] = block[index] + if is_descending { -span } else { span };
        for (at, unknown) in self.rules.unknowns.iter().enumerate().skip(index) {
            if !self.is_needed[at] {
                continue;
            }
            let ends = unknown.values.expressions().into_iter().map(|end| bounds_in(&block, end));
            let Some(hull) = ends.reduce(|one, other| Some(one?.hull(other?))).flatten() else {
                return Ok(false);
            };
            if at > index {
                block[at] = if unknown.is_open() { Interval::at_least(hull.low) } else { hull };
            }
            if unknown.condition.as_ref().is_some_and(|condition| bounds_in(&block, condition).is_none()) {
                return Ok(false);
            }
        }
        let is_last = !self.is_needed[index + 1..].contains(&true);
        visitor.block(&block, (is_last && self.rules.unknowns[index].condition.is_none()).then_some(index))
    }
}

/// Bounds on an expression of the unknowns, unless it may be a fault.
pub(crate) fn bounds_in(block: &[Interval], expr: &Expr) -> Option<Interval> {
    expr.faultless_bounds(&|var| if let Var::Unknown(index) = var { block[index] } else { Interval::ALL })
}

/// `K = 5, S = 7`.
pub(crate) fn describe(rules: &Rules, is_needed: &[bool], values: &[i64]) -> String {
    let named = rules.unknowns.iter().zip(values).zip(is_needed).filter(|(_, is_needed)| **is_needed);
    named.map(|((unknown, value), _)| format!("{} = {value}", unknown.name)).collect::<Vec<_>>().join(", ")
}

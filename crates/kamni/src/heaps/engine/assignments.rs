//! Every choice of values for the unknowns, in order.

use std::ops::ControlFlow;

use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::heaps::rules::{Expr, Rules, Scope, Values, Var};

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
        Self { rules, meter, is_needed, cut, leading: None, cut_at: None }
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

    fn level(
        &mut self,
        index: usize,
        values: &mut [i64],
        visit: &mut impl FnMut(&[i64]) -> Result<ControlFlow<()>>,
    ) -> Result<ControlFlow<()>> {
        let Some(unknown) = self.rules.unknowns.get(index) else { return visit(values) };
        if !self.is_needed[index] {
            return self.level(index + 1, values, visit);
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
        for value in candidates {
            self.meter.spend(1)?;
            values[index] = value;
            let scope = Scope { unknowns: values, ..Scope::default() };
            if unknown.condition.as_ref().map_or(Ok(1), |condition| condition.required(&scope))? != 0
                && self.level(index + 1, values, visit)?.is_break()
            {
                if order.is_none() {
                    return Ok(ControlFlow::Break(()));
                }
                // Going down, the values above the cut were never seen.
                cut_at = cut_at.filter(|_| order == Some(true));
                break;
            }
        }
        self.cut_at = self.cut_at.into_iter().chain(cut_at).min();
        Ok(ControlFlow::Continue(()))
    }
}

/// `K = 5, S = 7`.
pub(crate) fn describe(rules: &Rules, is_needed: &[bool], values: &[i64]) -> String {
    let named = rules.unknowns.iter().zip(values).zip(is_needed).filter(|(_, is_needed)| **is_needed);
    named.map(|((unknown, value), _)| format!("{} = {value}", unknown.name)).collect::<Vec<_>>().join(", ")
}

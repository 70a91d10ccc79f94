//! Where only one coordinate is unbounded, each row of the table gets a start and a period.

use super::table::{Cell, Table};
use crate::effort::{Effort, Result};
use crate::term::{Op, Term};

/// A stretch of numbers, of which those with some remainders lose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Band {
    /// The least that loses.
    pub low: i64,
    /// The greatest, unless they go on as far as play does.
    pub high: Option<i64>,
    /// 1 if all of the stretch loses.
    pub modulus: i64,
    /// Ascending, and at least one.
    pub remainders: Vec<i64>,
}

impl Band {
    /// The losing numbers of `values[start..]`, whose first stands for `first` and each next for one `step` further,
    /// repeated as far as `last`.
    pub(super) fn of(values: &[bool], (first, step): (i64, i64), last: Option<i64>) -> Option<Self> {
        let modulus = values.len() as i64;
        let losing = (0..).zip(values).filter(|(_, loses)| **loses).map(|(place, _)| first + place * step);
        let mut remainders: Vec<_> = losing.map(|number| number.rem_euclid(modulus)).collect();
        remainders.sort_unstable();
        let (low, high) = if step > 0 { (first, last) } else { (last.unwrap_or(0), Some(first)) };
        let nearest = |from: i64, way: i64| {
            (0..modulus)
                .map(|by| from + by * way)
                .find(|number| remainders.binary_search(&number.rem_euclid(modulus)).is_ok())
        };
        let (low, high) = (nearest(low, 1)?, high.and_then(|high| nearest(high, -1)));
        Some(Self { low, high, modulus, remainders })
    }

    /// Whether no smaller number has one of the remainders.
    pub fn starts_at_once(&self) -> bool {
        self.remainders.first() == Some(&self.low)
    }

    fn term(&self, var: usize) -> Term {
        let compare = |op, number: i64| Term::Var(var).with(op, number);
        if self.high == Some(self.low) {
            return compare(Op::Eq, self.low);
        }
        let leaves = |&remainder: &i64| (Term::Var(var) % self.modulus).with(Op::Eq, remainder);
        let periodic = (self.modulus > 1).then(|| Term::join(Op::Or, self.remainders.iter().map(leaves)));
        let low = (!self.starts_at_once()).then(|| compare(Op::Ge, self.low));
        Term::join(
            Op::And,
            periodic.into_iter().chain(low).chain(self.high.map(|high| compare(Op::Le, high))),
        )
    }
}

pub(super) fn any_of(bands: &[Band], var: usize) -> Term {
    Term::join(Op::Or, bands.iter().map(|band| band.term(var)))
}

/// Cuts `values` into periodic stretches, from the end. Each is its start and its period; the last comes first. `None` is
/// a value that does not matter, and is filled in.
pub(super) fn stretches(values: &[Option<bool>], effort: &Effort) -> Result<Vec<(usize, Vec<bool>)>> {
    let (mut found, mut end) = (Vec::new(), values.len());
    while end > 0 {
        let mut best = (0, end, Vec::new());
        for period in 1..=(end / 3).max(1) {
            let mut pattern = vec![None; period];
            let keeps_to_it = |&at: &usize| {
                values[at].is_none_or(|value| *pattern[at % period].get_or_insert(value) == value)
            };
            let length = (0..end).rev().take_while(keeps_to_it).count();
            effort.spend(2 + length / 2)?;
            let gain =
                if period == 1 || length >= 3 * period { (length + 2).saturating_sub(2 * period) } else { 0 };
            if gain > best.0 {
                let start = end - length;
                best = (
                    gain,
                    start,
                    (start..start + period).map(|at| pattern[at % period] == Some(true)).collect(),
                );
            }
            if best.1 == 0 {
                break;
            }
        }
        end = best.1;
        found.push((best.1, best.2));
    }
    Ok(found)
}

/// The guess, and its bands if there is one row.
pub(super) fn guess(
    table: &Table,
    bounds: &[Option<u64>],
    effort: &Effort,
) -> Result<Option<(Term, Vec<Band>)>> {
    let mut unbounded = (0..bounds.len()).filter(|&at| bounds[at].is_none());
    let (Some(free), None) = (unbounded.next().or((bounds.len() == 1).then_some(0)), unbounded.next()) else {
        return Ok(None);
    };
    let (mut rows, mut bands) = (Vec::new(), Vec::new());
    for first in (0..table.cells.len()).filter(|&index| table.position(index)[free] == 0) {
        let cells = table.cells[first..].iter().step_by(table.stride(free)).take(1 << table.digits[free]);
        let known = cells.take_while(|&&cell| cell != Cell::Unknown);
        let values: Vec<_> =
            known.map(|cell| matches!(cell, Cell::Loss | Cell::Win).then_some(*cell == Cell::Loss)).collect();
        let stretches = stretches(&values, effort)?;
        if bounds[free].is_none() && stretches.first().is_none_or(|(start, _)| 2 * start > values.len()) {
            return Ok(None);
        }
        let mut last = None;
        bands.clear();
        for (start, pattern) in stretches {
            bands.extend(Band::of(&pattern, (start as i64, 1), last.replace(start as i64 - 1)));
        }
        bands.reverse();
        let others = (0..).zip(table.position(first)).filter(|&(at, _)| at != free && bounds[at] != Some(0));
        let row = others.map(|(at, value)| Term::Var(at).with(Op::Eq, value)).chain([any_of(&bands, free)]);
        rows.extend((!bands.is_empty()).then(|| Term::join(Op::And, row)));
    }
    Ok(Some((Term::join(Op::Or, rows), if bounds.len() == 1 { bands } else { Vec::new() })))
}

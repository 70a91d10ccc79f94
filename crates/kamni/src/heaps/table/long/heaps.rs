//! Which heaps a long table has rows for.

use std::ops::{ControlFlow, Range};

use crate::base::budget::Lease;
use crate::base::error::{Result, if_settled};
use crate::heaps::engine::assignments::{Assignments, Cut};
use crate::heaps::engine::choose::Engine;
use crate::heaps::engine::theory::Family;
use crate::heaps::rules::{Rules, Unknown, Values, Var};
use crate::heaps::table::wording::LONGEST_LIST_BESIDE_MARKS;

/// Where play skips more heaps than this for each that it reaches, their values may cost more than a search.
const SPARSEST: u64 = 64;

pub(super) fn count(heaps: &[Range<i64>]) -> u64 {
    heaps.iter().map(|run| run.end.abs_diff(run.start)).sum()
}

/// Ascending, and not negative. `None` unless they are many, and the game has a theory.
pub(super) fn listed(rules: &Rules, engine: &Engine) -> Result<Option<Vec<Range<i64>>>> {
    let Some(theory) = &engine.theory else { return Ok(None) };
    let heaps = match rules.start[0].as_const() {
        Some(start) if start < LONGEST_LIST_BESIDE_MARKS as i64 => None,
        Some(start) => {
            let has_period = theory.theorem.family != Family::General;
            let reached = if_settled(theory.sizes_reached(start))?.flatten();
            reached.filter(|heaps| has_period || count(heaps) * SPARSEST > start as u64)
        }
        None if rules.unknowns.iter().any(Unknown::is_open) => None,
        None => if_settled(of_range(rules).map_or_else(|| walked(rules, engine), |run| Ok(Some(vec![run]))))?
            .flatten(),
    };
    Ok(heaps.filter(|heaps| count(heaps) > LONGEST_LIST_BESIDE_MARKS as u64))
}

/// Where the heap is the only unknown, plus a constant.
fn of_range(rules: &Rules) -> Option<Range<i64>> {
    let [Unknown { values: Values::Range(low, high), condition: None, .. }] = &rules.unknowns[..] else {
        return None;
    };
    let ([1], offset) = rules.start[0].linear_in([Var::Unknown(0)])? else { return None };
    let run = low.as_const()?.checked_add(offset)?..high.as_const()?.checked_add(offset)?.checked_add(1)?;
    (run.start >= 0 && !run.is_empty()).then_some(run)
}

/// `None` unless the starts ascend.
fn walked(rules: &Rules, engine: &Engine) -> Result<Option<Vec<Range<i64>>>> {
    let (mut heaps, mut lease, mut ascends) = (Vec::<Range<i64>>::new(), Lease::new(&engine.meter), true);
    let mut assignments = Assignments::new(rules, &[], Cut::after(1), &engine.meter);
    if rules.unknowns.iter().all(|unknown| unknown.condition.is_none()) {
        engine.meter.fit(assignments.fewest().saturating_mul(size_of::<Range<i64>>() as u64))?;
    }
    assignments.walk(&mut |values| {
        let heap = engine.start(values)?.first().copied().unwrap_or(0);
        match heaps.last_mut() {
            _ if heap == i64::MAX => ascends = false,
            Some(last) if heap < last.end => ascends = false,
            Some(last) if heap == last.end => last.end += 1,
            _ => {
                lease.grow(2 * size_of::<Range<i64>>() as u64)?;
                heaps.push(heap..heap + 1);
            }
        }
        Ok(if ascends { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
    })?;
    Ok(ascends.then_some(heaps))
}

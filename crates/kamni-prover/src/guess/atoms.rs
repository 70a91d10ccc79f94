//! The quantities that a rule may compare with a small number.

use std::collections::{BTreeMap, BTreeSet};

use num_integer::Integer;

use super::rows::stretches;
use super::table::{Cell, Table};
use crate::effort::{Effort, Result};
use crate::game::Game;
use crate::term::{Function, Op, Term};

const MOST_SHIFTS: usize = 6;
const LARGEST_SLOPE: i64 = 5;

/// Plain ones first. The table's own repeats and the numbers in the rules suggest moduli and slopes.
pub(crate) fn quantities(table: &Table, game: &Game, effort: &Effort) -> Result<Vec<Term>> {
    let count = game.coordinates;
    let narrowest = 1_i64 << table.digits.iter().copied().min().unwrap_or(0);
    let width = 1_i64 << table.digits.iter().copied().max().unwrap_or(0);
    let heaps: Vec<_> = (0..count).filter(|&at| table.digits[at] > 0).map(Term::Var).collect();
    let pairs: Vec<_> = (0..heaps.len()).flat_map(|late| (0..late).map(move |early| (early, late))).collect();
    let pairs = || pairs.iter().map(|&(early, late)| (heaps[early].clone(), heaps[late].clone()));
    let all = |op| Term::join(op, heaps.iter().cloned());
    let shifts = shifts(table);

    let mut linear = heaps.clone();
    linear.extend(pairs().map(|(one, other)| one - other).chain(pairs().map(|(one, other)| one + other)));
    if heaps.len() > 1 {
        linear.extend([all(Op::Min), all(Op::Max), all(Op::Max) - all(Op::Min)]);
    }
    linear.extend((heaps.len() > 2).then(|| all(Op::Add)));

    let mut moduli = BTreeSet::from([2, 3, 4]);
    moduli.extend(shifts.iter().flatten().map(|shift| shift.abs()));
    for term in game.moves.iter().flat_map(|made| made.ranges.iter().map(|[_, high]| high)) {
        term.walk(&mut |part| moduli.extend(part.number().map(|number| number.saturating_add(1))));
    }
    moduli.extend(
        line_periods(table, effort)?
            .into_iter()
            .flat_map(|period| (2..=period).filter(move |part| period % part == 0)),
    );
    moduli.retain(|&modulus| modulus > 1 && 2 * modulus <= width);

    let mut found = linear.clone();
    found.extend(moduli.iter().flat_map(|&modulus| linear.iter().map(move |term| term.clone() % modulus)));
    found.extend((heaps.len() > 1).then(|| all(Op::Xor)));
    for &modulus in moduli.iter().filter(|_| heaps.len() > 1) {
        found.extend(pairs().map(|(one, other)| one / modulus - other / modulus));
        found.push(Term::join(Op::Xor, heaps.iter().map(|heap| heap.clone() % modulus)));
        found.extend(
            (heaps.len() > 2).then(|| Term::join(Op::Xor, heaps.iter().map(|heap| heap.clone() / modulus))),
        );
    }
    for shift in [0, 1, -1, 2] {
        let moved = |term: Term| term.shifted(shift);
        found.extend(heaps.iter().map(|heap| moved(heap.clone()).call(Function::PowerOfTwo)));
        found.extend(
            pairs()
                .map(|(one, other)| moved(one).call(Function::LowBit) - moved(other).call(Function::LowBit)),
        );
    }
    if heaps.len() > 2 {
        found.extend(pairs().map(|(one, other)| one.with(Op::Xor, other)));
        found.extend(heaps.iter().map(|heap| heap.clone() * 2 - all(Op::Add)));
        found.extend(
            [Op::Min, Op::Max]
                .into_iter()
                .flat_map(|op| heaps.iter().map(move |heap| heap.clone() - all(op))),
        );
    }
    let mut slopes = BTreeSet::from([(1, 2), (2, 1)]);
    if count == 2 && width > 16 && narrowest > 8 {
        slopes.extend((1..=LARGEST_SLOPE).flat_map(|p| (1..=LARGEST_SLOPE).map(move |q| (p, q))));
        slopes.extend(shifts.iter().map(|shift| (shift[1], shift[0])).filter(|&(p, q)| p > 0 && q > 0));
    }
    let times = |factor: i64, term: Term| if factor == 1 { term } else { Term::from(factor) * term };
    for (p, q) in BTreeSet::from_iter(slopes.iter().map(|(p, q)| (p / p.gcd(q), q / p.gcd(q)))) {
        found.extend(pairs().filter(|_| p != q).map(|(one, other)| times(p, one) - times(q, other)));
    }
    Ok(found)
}

/// The periods along the edges and the diagonal.
fn line_periods(table: &Table, effort: &Effort) -> Result<Vec<i64>> {
    let count = table.digits.len();
    let longest = table.digits.iter().max();
    let period = |edge: usize| {
        let moves = |at: usize| at == edge || edge == count && table.digits.get(at) == longest;
        let cells = (0..)
            .map_while(|far| table.cell(&Vec::from_iter((0..count).map(|at| far * i64::from(moves(at))))));
        let values: Vec<_> =
            cells.map(|cell| matches!(cell, Cell::Loss | Cell::Win).then_some(cell == Cell::Loss)).collect();
        Ok(stretches(&values, effort)?.first().map_or(1, |(_, pattern)| pattern.len() as i64))
    };
    (0..=count).map(period).collect()
}

/// The commonest steps by which far losing positions repeat.
fn shifts(table: &Table) -> Vec<Vec<i64>> {
    const MOST_POSITIONS: usize = 64;
    let losing = (0..table.cells.len()).filter(|&index| table.cells[index] == Cell::Loss);
    let mut losing: Vec<_> = losing.map(|index| table.position(index)).collect();
    losing.sort_by_key(|position| position.iter().sum::<i64>());
    let mut counts = BTreeMap::<Vec<i64>, usize>::new();
    for late in (losing.len() / 2..losing.len()).step_by((losing.len() / 2 / MOST_POSITIONS).max(1)) {
        let from = &losing[late];
        let repeats = |shift: &Vec<i64>| {
            let back =
                |times: i64| Vec::from_iter(from.iter().zip(shift).map(|(from, shift)| from - times * shift));
            let cells = (2..).map_while(|times| table.cell(&back(times))).take(6);
            shift.iter().all(|&shift| shift >= 0) && cells.take_while(|&cell| cell == Cell::Loss).count() >= 2
        };
        let earlier = losing[..late].iter().rev().take(8 * MOST_POSITIONS);
        let mut steps =
            earlier.map(|earlier| Vec::from_iter(from.iter().zip(earlier).map(|(from, to)| from - to)));
        steps.by_ref().filter(repeats).take(2).for_each(|shift| *counts.entry(shift).or_default() += 1);
    }
    let mut shifts = Vec::from_iter(counts);
    shifts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    shifts.into_iter().take(MOST_SHIFTS).map(|(shift, _)| shift).collect()
}

//! A move whose parts are linear in its one `for` name, so that whole stretches of that name are handled at once.

use std::ops::Range;

use super::divisors::Divisors;
use super::filter::Filter;
use super::form::{Form, K, Region, not_negative};
use super::{Batches, Cut, Line, MOST_VALUES};
use crate::heaps::engine::theory::normal_form::operands;
use crate::heaps::rules::{Effect, Expr, Interval, Linear, MoveItem, Op, Unary, Values, Var};

const LARGEST_K: i128 = 1 << 32;
const LARGEST_NUMBER: i128 = 1 << 56;

pub(super) struct Ranged {
    /// The first and the last `k`.
    ends: [Form; 2],
    region: Option<Region>,
    pub filters: Vec<Filter>,
    /// What is left of the heap. The second part is 0 unless the heap is split.
    parts: [Form; 2],
    is_take: bool,
    /// Where `k` must divide the heap: how many times each part holds the quotient.
    quotients: Option<[i64; 2]>,
    stretches: Vec<Range<i64>>,
}

/// What a heap's moves hold besides moves to smaller heaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Oddity {
    None,
    /// A move that changes nothing, and so is none.
    Idle,
    /// A heap that does not shrink, or a fault.
    Flaw,
}

impl Ranged {
    /// `None` unless the item is sure to have no fault at any heap that can be listed.
    pub fn of(item: &MoveItem) -> Option<Self> {
        let (zero, own) = (Expr::Const(0), Expr::Var(Var::Own));
        let (low, high) = match &item.loops[..] {
            [] => (&zero, &zero),
            [each] => match &each.values {
                Values::Range(low, high) => (low, high),
                _ => return None,
            },
            _ => return None,
        };
        let k = Interval::new(safe_bounds(low, Interval::ALL)?.low, safe_bounds(high, Interval::ALL)?.high);
        if k.is_empty() || k.abs().high > LARGEST_K {
            return None;
        }
        let (mut region, mut filters, mut divides) = (None::<Region>, Vec::new(), false);
        for condition in item.guard.iter().flat_map(|guard| operands(guard, Op::And)) {
            safe_bounds(condition, k)?;
            match Region::of(condition) {
                Some(part) => region = region.into_iter().chain([part]).reduce(Region::and),
                None if condition.dividend(K).is_some_and(|number| number.is(Var::Own)) => divides = true,
                None => filters.push(Filter::new(condition, k.low as i64)),
            }
        }
        filters.sort_by_key(|filter| (!filter.can_skip(), !filter.is_remembered()));
        let part = |size: &Expr, is_take: bool| {
            let mut sum = if is_take { Linear::of(&own)?.plus(-1, size)? } else { Linear::of(size)? };
            let quotients = sum.parts.extract_if(.., |(_, part)| divides && is_quotient(part));
            let quotient = quotients.map(|(factor, _)| i128::from(factor)).sum::<i128>();
            let size = if divides { rounded(size) } else { size.clone() };
            safe_bounds(&size, k).filter(|_| quotient.abs() <= 1 << 20)?;
            Some((Form::of(&sum)?, quotient as i64))
        };
        let (one, other) = match &item.effect {
            Effect::AnyHeap(size) => (part(size, item.is_take)?, (Form::default(), 0)),
            Effect::Split([one, other]) if !item.is_take => (part(one, false)?, part(other, false)?),
            _ => return None,
        };
        Some(Self {
            ends: [Form::of(&Linear::of(low)?)?, Form::of(&Linear::of(high)?)?],
            region,
            filters,
            parts: [one.0, other.0],
            is_take: item.is_take,
            quotients: divides.then_some([one.1, other.1]),
            stretches: Vec::new(),
        })
    }

    /// Whether the moves come in a time that is far below their number.
    pub fn is_brisk(&self) -> bool {
        self.quotients.is_some() || (self.filters.is_empty() && self.parts[0].slope.abs() <= 1)
    }

    #[inline]
    pub fn allows(&self, k: i64) -> bool {
        self.filters.iter().all(|filter| filter.allows(k))
    }

    /// Makes ready to pass over the values that the first filter forbids, once some moves of `heap` are added.
    pub fn list_allowed(&mut self, heap: i64) {
        self.filters[0].list(self.ends[1].offset(heap) + 1);
    }

    /// Adds the moves that leave smaller heaps. `item` is this one's place in its list.
    #[inline]
    pub fn add(&mut self, item: usize, heap: i64, divisors: &mut Divisors, batches: &mut Batches) -> Oddity {
        let all = self.ends[0].offset(heap)..self.ends[1].offset(heap) + 1;
        if all.is_empty() {
            return Oddity::None;
        }
        self.filters.iter_mut().for_each(|filter| filter.turn_to(heap));

        let mut add = |this: &Self, stretch| match this.quotients {
            Some(quotients) => this.add_divisors(heap, stretch, quotients, divisors, batches),
            None => this.add_stretch(item, heap, stretch, batches),
        };
        let Some(region) = &self.region else { return add(self, all) };
        self.stretches.clear();
        region.cut(heap, all, &mut |stretch, holds| match self.stretches.last_mut() {
            Some(last) if holds && last.end == stretch.start => last.end = stretch.end,
            _ => self.stretches.extend(holds.then_some(stretch)),
        });
        self.stretches.iter().map(|stretch| add(self, stretch.clone())).max().unwrap_or(Oddity::None)
    }

    /// Of a move whose parts are not negative and not all smaller than the heap.
    #[cold]
    fn oddity(&self, heap: i64, k: i64, parts: [i64; 2]) -> Oddity {
        match parts {
            _ if (self.is_take && parts[0] > heap) || !self.allows(k) => Oddity::None,
            [0, whole] | [whole, 0] if whole == heap => Oddity::Idle,
            _ => Oddity::Flaw,
        }
    }

    fn add_divisors(
        &self,
        heap: i64,
        stretch: Range<i64>,
        quotients: [i64; 2],
        divisors: &mut Divisors,
        batches: &mut Batches,
    ) -> Oddity {
        if heap == 0 {
            // Every number divides it.
            return Oddity::Flaw;
        }
        let [one, other] =
            [0, 1].map(|part| (self.parts[part].slope, quotients[part], self.parts[part].offset(heap)));
        let parts = |k: i64, quotient: i64| {
            [one.0 * k + one.1 * quotient + one.2, other.0 * k + other.1 * quotient + other.2]
        };
        let (factors, singles) = (divisors.factors(heap as usize), &mut batches.singles);
        let (mut count, mut oddity, is_plain) = (singles.len(), Oddity::None, self.filters.is_empty());
        if is_plain && quotients == [0, 0] {
            let (legal, line) = self.line(0, heap, stretch.clone());

            if legal == line.ks {
                let ks = factors.as_flattened().iter().map(|&k| i64::from(k)).filter(|k| legal.contains(k));
                ks.for_each(|k| singles.push(line.parts_at(k)));
                return Oddity::None;
            }
        }
        singles.resize(count + 2 * factors.len(), [0; 2]);
        for &[small, large] in factors {
            // A square's root comes twice, which does no harm.
            for (k, quotient) in [(small.into(), large.into()), (large.into(), small.into())] {
                let parts = parts(k, quotient);
                let is_tried = stretch.contains(&k);
                if is_tried && (parts[0] as u64) < heap as u64 && (parts[1] as u64) < heap as u64 {
                    singles[count] = parts;
                    count += usize::from(is_plain || self.allows(k));
                } else if is_tried && parts[0] >= 0 && parts[1] >= 0 {
                    oddity = oddity.max(self.oddity(heap, k, parts));
                }
            }
        }
        singles.truncate(count);
        oddity
    }

    /// Where the parts are not negative, and the moves among those that leave only smaller heaps.
    #[inline]
    fn line(&self, item: usize, heap: i64, mut legal: Range<i64>) -> (Range<i64>, Line) {
        let parts = self.parts.each_ref().map(|part| (part.slope, part.offset(heap)));
        for (slope, offset) in parts {
            legal = not_negative(slope, offset, legal);
        }
        if self.is_take {
            legal = not_negative(-parts[0].0, heap - parts[0].1, legal);
        }
        let mut ks = legal.clone();
        for (slope, offset) in parts {
            ks = not_negative(-slope, heap - 1 - offset, ks);
        }
        if ks.is_empty() {
            ks = legal.end..legal.end;
        }
        (legal, Line { item, ks, parts })
    }

    #[inline]
    fn add_stretch(&self, item: usize, heap: i64, stretch: Range<i64>, batches: &mut Batches) -> Oddity {
        let (legal, line) = self.line(item, heap, stretch);
        let (ks, parts) = (line.ks.clone(), line.parts);
        let mut oddity = Oddity::None;
        for k in (legal.start..ks.start).chain(ks.end..legal.end) {
            oddity = oddity.max(self.oddity(heap, k, line.parts_at(k)));
            if oddity == Oddity::Flaw {
                return oddity;
            }
        }
        let (first, last) = (line.parts_at(ks.start), line.parts_at(ks.end - 1));
        let firsts = first[0].min(last[0])..first[0].max(last[0]) + 1;
        match parts {
            _ if ks.is_empty() => {}
            _ if first == last && self.filters.is_empty() => batches.singles.push(first),
            [(1 | -1, _), (0, 0)] if self.filters.is_empty() => batches.runs.push(firsts),
            [(slope @ (1 | -1), offset), (against, _)] if against == -slope => {
                let rest = first[0] + first[1];
                let lesser = firsts.start..firsts.end.min(rest / 2 + 1);
                let greater = rest + 1 - firsts.end..(rest + 1 - firsts.start).min((rest + 1) / 2);
                for (smaller, k) in
                    [(lesser, (slope, -slope * offset)), (greater, (-slope, slope * (rest - offset)))]
                {
                    let is_whole = smaller.start == 0 && !smaller.is_empty();
                    batches.singles.extend((is_whole && self.allows(k.1)).then_some([rest, 0]));
                    let filter = (!self.filters.is_empty()).then_some((item, k));
                    batches.add_cut(Cut { rest, smaller: smaller.start.max(1)..smaller.end, filter });
                }
            }
            _ => batches.lines.push(line),
        }
        oddity
    }
}

/// Bounds on the value, if it has no fault and stays small at each heap that can be listed and each `k`.
fn safe_bounds(expr: &Expr, k: Interval) -> Option<Interval> {
    let parts = expr.children().iter().map(|part| safe_bounds(part, k)).collect::<Option<Vec<_>>>()?;
    let is_safe = match expr {
        Expr::Binary(Op::ExactDiv, ..) => false,
        Expr::Binary(Op::FloorDiv | Op::CeilDiv | Op::Mod, ..) => parts[1].low > 0,
        Expr::Binary(Op::Pow, ..) => parts[1].low >= 0,
        Expr::Unary(Unary::Isqrt, ..) => parts[0].low >= 0,
        _ => true,
    };
    let bounds = match expr {
        Expr::Binary(Op::Gcd, ..) => Interval::new(0, parts[0].abs().high.max(parts[1].abs().high)),
        Expr::Binary(Op::Xor, ..) => {
            let most = 2 * (parts[0].abs().high + parts[1].abs().high);
            Interval::new(-most, most)
        }
        _ => expr.bounds(&|var| if var == K { k } else { Interval::new(0, MOST_VALUES as i128) }),
    };
    Some(bounds).filter(|bounds| is_safe && bounds.abs().high <= LARGEST_NUMBER)
}

fn is_quotient(expr: &Expr) -> bool {
    matches!(expr.as_binary(), Some((Op::FloorDiv | Op::CeilDiv | Op::ExactDiv, heap, k)) if heap.is(Var::Own) && k.is(K))
}

/// With `x // k` for `x / k`, which is the same where `k` divides `x`.
fn rounded(expr: &Expr) -> Expr {
    match expr {
        Expr::Binary(op, operands, span) => {
            let op = if is_quotient(expr) { Op::FloorDiv } else { *op };
            Expr::binary(op, rounded(&operands[0]), rounded(&operands[1]), span)
        }
        _ => expr.clone(),
    }
}

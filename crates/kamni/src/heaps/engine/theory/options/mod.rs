//! What one move can leave of one heap, in batches: a run of heaps, a list of takes, a stretch of splits.
//! The interpreter of the rules is the plain twin, and has the last word on anything odd.

mod divisors;
mod filter;
mod form;
mod ranged;

use std::ops::{ControlFlow, Range};

use self::divisors::Divisors;
use self::form::K;
use self::ranged::{Oddity, Ranged};
use super::family::Family;
use super::takes;
use crate::base::budget::Meter;
use crate::base::error::{ErrorKind, Result};
use crate::heaps::game::Expansion;
use crate::heaps::rules::{HeapGame, MoveItem, Rules, Scope, Values, Var};

/// A larger heap is answered by a period or not at all.
pub(crate) const MOST_VALUES: usize = 1 << 27;
/// An outer `for` with no more values than this is written out.
const MOST_UNROLLED: usize = 16;
/// Takes are listed for heaps this many times as large as the one at hand.
const LISTED_AHEAD: i64 = 16;

/// The moves from one heap. Each leaves smaller heaps, and some may come twice.
#[derive(Default)]
pub(crate) struct Batches {
    /// The two parts that are left, of which one or both may be 0.
    pub singles: Vec<[i64; 2]>,
    /// Each of these heaps can be left.
    pub runs: Vec<Range<i64>>,
    pub cuts: Vec<Cut>,
    pub lines: Vec<Line>,
}

/// Splits of `rest` stones into two heaps.
#[derive(Clone, Debug)]
pub(crate) struct Cut {
    pub rest: i64,
    /// Within `1..=rest / 2`, and not empty.
    pub smaller: Range<i64>,
    /// Where not all are legal: their item, and its `k` as a slope and an offset in the smaller part.
    filter: Option<(usize, (i64, i64))>,
}

/// Candidates that must be tried one by one.
pub(crate) struct Line {
    item: usize,
    pub ks: Range<i64>,
    /// The slope and the offset of each part.
    parts: [(i64, i64); 2],
}

impl Cut {
    pub fn is_filtered(&self) -> bool {
        self.filter.is_some()
    }

    pub fn count(&self) -> usize {
        (self.smaller.end - self.smaller.start) as usize
    }
}

impl Line {
    #[inline]
    pub fn parts_at(&self, k: i64) -> [i64; 2] {
        self.parts.map(|(slope, offset)| slope * k + offset)
    }
}

impl Batches {
    /// Joins it to the last if it can, since `k` and `x - k` give each split twice.
    fn add_cut(&mut self, cut: Cut) {
        let Range { start, end } = cut.smaller;
        match self.cuts.last_mut() {
            _ if start >= end => {}
            Some(Cut { rest, smaller, filter: None })
                if *rest == cut.rest
                    && !cut.is_filtered()
                    && start <= smaller.end
                    && smaller.start <= end =>
            {
                *smaller = smaller.start.min(start)..smaller.end.max(end);
            }
            _ => self.cuts.push(cut),
        }
    }
}

#[derive(Default)]
pub(crate) struct Options {
    pub batches: Batches,
    /// The least and the greatest of each run of constant takes, ascending.
    constant: Vec<(i64, i64)>,
    octal: Vec<u8>,
    ranged: Vec<Ranged>,
    divisors: Divisors,
    /// The items whose takes are the same from every heap that holds them.
    listed: Option<HeapGame>,
    /// Those of their takes that are below `horizon`, ascending.
    takes: Vec<u32>,
    horizon: i64,
    /// The items that only the interpreter understands.
    others: Option<HeapGame>,
}

impl Options {
    /// For a game in normal form. Only [`Family::General`] is confined to heaps below [`MOST_VALUES`].
    pub fn new(game: &HeapGame, family: &Family) -> Self {
        match family {
            Family::Nim => Self { constant: vec![(1, i64::MAX)], ..Self::default() },
            Family::Subtraction(takes) => {
                let runs = takes.chunk_by(|take, next| take + 1 == *next);
                let constant = runs.map(|run| (run[0] as i64, run[run.len() - 1] as i64)).collect();
                Self { constant, ..Self::default() }
            }
            Family::Octal(digits) => Self { octal: digits.clone(), ..Self::default() },
            Family::General => Self::compiled(&game.rules, true),
        }
    }

    fn compiled(rules: &Rules, may_list: bool) -> Self {
        let (mut ranged, mut listed, mut others) = (Vec::new(), Vec::new(), Vec::new());
        for item in &rules.moves {
            let compiled = Ranged::of(item).map(|one| vec![one]);
            let compiled = compiled.or_else(|| unrolled(item)?.iter().map(Ranged::of).collect());
            match compiled {
                Some(compiled) if compiled.iter().all(Ranged::is_brisk) => ranged.extend(compiled),
                _ if may_list && takes::only_gains(item) => listed.push(item.clone()),
                Some(compiled) => ranged.extend(compiled),
                None => others.push(item.clone()),
            }
        }
        let game = |moves: Vec<MoveItem>| {
            (!moves.is_empty()).then(|| Rules { moves, start: Vec::new(), ..rules.clone() }.bind(&[]))
        };
        Self { ranged, listed: game(listed), others: game(others), ..Self::default() }
    }

    /// Lists the takes for `heap`, and for some larger heaps below `wanted`.
    #[inline]
    pub fn prepare(&mut self, game: &HeapGame, heap: i64, wanted: i64, meter: &Meter) -> Result<()> {
        let Some(listed) = self.listed.as_ref().filter(|_| heap >= self.horizon) else { return Ok(()) };
        let least = (heap + 1).max(self.horizon + self.horizon / 2);
        let horizon = wanted.min(LISTED_AHEAD * heap).max(least).min(MOST_VALUES as i64);
        let mut takes = Vec::new();
        if takes::list(listed, horizon - 1, meter, |take| takes.push(take as u32))? {
            takes.sort_unstable();
            takes.dedup();
            (self.takes, self.horizon) = (takes, horizon);
        } else {
            *self = Self::compiled(&game.rules, false);
        }
        Ok(())
    }

    /// The listed takes that a heap can make, ascending: all of them, if it is prepared for.
    #[inline]
    pub fn takes_from(&self, heap: i64) -> &[u32] {
        &self.takes[..self.takes.partition_point(|&take| i64::from(take) <= heap)]
    }

    /// Fills `batches` with the other moves. False if some move has a fault or leaves a heap that is no smaller.
    #[inline]
    pub fn turn_to(&mut self, game: &HeapGame, heap: i64, meter: &Meter) -> Result<bool> {
        let mut oddity = self.add_compiled(game, heap);
        for (item, _) in self.batches.cuts.iter().filter_map(|cut| cut.filter) {
            self.ranged[item].list_allowed(heap);
        }
        if let Some(others) = self.others.as_ref().filter(|_| heap > 0 || !game.splits) {
            let expansion = others.moves(&[heap], meter, |made| {
                let parts = [0, 1].map(|part| made.next.get(part).copied().unwrap_or(0));
                self.batches.singles.push(parts);
                if parts[0].max(parts[1]) < heap {
                    return ControlFlow::Continue(());
                }
                oddity = Oddity::Flaw;
                ControlFlow::Break(())
            });
            match expansion {
                Ok(Expansion::Moves | Expansion::Over(_)) => {}
                Err(error) if error.kind() != ErrorKind::BadInput => return Err(error),
                _ => oddity = Oddity::Flaw,
            }
            oddity = oddity.max(if others.idle_move().is_some() { Oddity::Idle } else { Oddity::None });
        }
        if oddity == Oddity::Idle && game.idle_move().is_none() {
            // The game keeps the note of it.
            game.moves(&[heap], meter, |_| ControlFlow::Continue(()))?;
        }
        Ok(oddity != Oddity::Flaw)
    }

    #[inline]
    fn add_compiled(&mut self, game: &HeapGame, heap: i64) -> Oddity {
        let batches = &mut self.batches;
        batches.singles.clear();
        batches.runs.clear();
        batches.cuts.clear();
        batches.lines.clear();
        if heap == 0 && game.splits {
            return Oddity::None;
        }
        for &(least, greatest) in self.constant.iter().take_while(|&&(least, _)| least <= heap) {
            batches.runs.push((heap - greatest).max(0)..heap - least + 1);
        }
        for (rest, digit) in (0..=heap).rev().zip(&self.octal) {
            batches.singles.extend((digit & if rest == 0 { 1 } else { 2 } != 0).then_some([rest, 0]));
            if digit & 4 != 0 {
                batches.add_cut(Cut { rest, smaller: 1..rest / 2 + 1, filter: None });
            }
        }
        let items = self.ranged.iter_mut().enumerate();
        items.fold(Oddity::None, |worst, (item, ranged)| {
            worst.max(ranged.add(item, heap, &mut self.divisors, batches))
        })
    }

    #[inline]
    pub fn allows_split(&self, cut: &Cut, smaller: i64) -> bool {
        cut.filter.is_none_or(|(item, (slope, offset))| self.ranged[item].allows(slope * smaller + offset))
    }

    /// Visits every legal smaller part among `parts`, which are some of the cut's, and perhaps others.
    #[inline]
    pub fn each_likely_split(&self, cut: &Cut, parts: Range<i64>, mut visit: impl FnMut(i64)) {
        let Some((item, (slope, offset))) = cut.filter else { return parts.for_each(visit) };
        let ks = if slope > 0 {
            offset + parts.start..offset + parts.end
        } else {
            offset + 1 - parts.end..offset + 1 - parts.start
        };
        self.ranged[item].filters[0].each_allowed(ks, |k| visit(slope * (k - offset)));
    }

    #[inline]
    pub fn allows(&self, line: &Line, k: i64) -> bool {
        self.ranged[line.item].allows(k)
    }

    /// Visits the heaps that can be left of the one turned to, but for its runs, in a game without splits.
    #[inline]
    pub fn each_scattered(&self, heap: i64, mut visit: impl FnMut(i64)) {
        self.batches.singles.iter().for_each(|parts| visit(parts[0]));
        self.takes_from(heap).iter().for_each(|&take| visit(heap - i64::from(take)));
        for line in &self.batches.lines {
            line.ks.clone().filter(|&k| self.allows(line, k)).for_each(|k| visit(line.parts_at(k)[0]));
        }
    }

    /// Fills `batches` with the moves that need no interpreter, and tells at least how many candidates the
    /// interpreter would try for the rest.
    pub fn survey(&mut self, game: &HeapGame, heap: i64) -> u64 {
        self.add_compiled(game, heap);
        let scope = Scope { heaps: &[heap], ..Scope::default() };
        let length = |(item, &ends_early): (&MoveItem, &bool)| match &item.loops.first()?.values {
            // The interpreter passes over non-divisors, and a range whose condition fails without reading it.
            Values::Range(low, high)
                if !ends_early
                    && item.dividend().is_none()
                    && item.guard.iter().all(|guard| guard.reads(&|var| var == K)) =>
            {
                u64::try_from(high.value(&scope).ok()??.checked_sub(low.value(&scope).ok()??)?).ok()
            }
            _ => None,
        };
        let others =
            self.others.iter().flat_map(|game| game.rules.moves.iter().zip(&game.overdraws_for_good));
        others.filter_map(length).fold(0, u64::saturating_add)
    }

    /// Whether no long range of candidates has each of them interpreted.
    pub fn is_compiled(&self) -> bool {
        let filters = || self.ranged.iter().flat_map(|ranged| &ranged.filters);
        self.others.iter().flat_map(|game| &game.rules.moves).all(|item| item.loops.is_empty())
            && filters().all(filter::Filter::is_remembered)
    }

    /// Whether a heap without splits takes few steps, however large it is.
    pub fn is_brisk(&self) -> bool {
        self.listed.is_none() && self.is_compiled() && self.ranged.iter().all(Ranged::is_brisk)
    }

    pub fn bytes(&self) -> u64 {
        let filters = self.ranged.iter().flat_map(|ranged| &ranged.filters).map(filter::Filter::bytes);
        (4 * self.takes.capacity() + 16 * self.batches.singles.capacity() + filters.sum::<usize>()) as u64
    }
}

/// The heaps of `run` that are not in `other`.
#[inline]
pub(super) fn outside(run: &Range<i64>, other: &Range<i64>) -> impl Iterator<Item = i64> {
    (run.start..run.end.min(other.start)).chain(run.start.max(other.end)..run.end)
}

/// An item for each value of the first `for`, if those are few and constant.
fn unrolled(item: &MoveItem) -> Option<Vec<MoveItem>> {
    let values: Vec<_> = match &item.loops.first()?.values {
        Values::Range(low, high) => (low.as_const()?..=high.as_const()?).take(MOST_UNROLLED + 1).collect(),
        list => list.expressions().into_iter().map(|value| value.as_const()).collect::<Option<_>>()?,
    };
    let fixed = |&value: &i64| {
        let mut item = MoveItem { loops: item.loops[1..].to_vec(), ..item.clone() };
        for expr in item.expressions_mut() {
            expr.replace(&|var| var == K, Var::Unknown(0));
            expr.bind(&[Some(value)]);
            expr.replace(&|var| var == Var::Loop(1), K);
        }
        item
    };
    (values.len() <= MOST_UNROLLED && item.loops.len() <= 2).then(|| values.iter().map(fixed).collect())
}

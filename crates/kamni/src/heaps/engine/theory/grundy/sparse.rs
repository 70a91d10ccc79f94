//! The least value that no split of a heap reaches, by the sparse-space method.
//!
//! A bit mask sorts heaps into common and rare by the parity of their values, so that two common heaps
//! never add up to a common value. The few splits with a rare part then show every common value that can
//! be reached, and the other splits are searched only for each rare value below the first gap.
//! Any mask gives the right values; a good one gives them fast. Where none is good, every gap is searched for.

use std::ops::Range;

use super::reached::Reached;
use super::rows::{BYTE_VALUES, RUN, Rows};
use crate::heaps::engine::theory::options::{Cut, Options};

/// Splits that a search compares at once.
const BLOCK: usize = 64;
/// Splits that a search passes over in the time that it takes to mark one.
const SEARCHED_PER_STEP: usize = 16;
/// Splits that are marked between two looks at what is still missing.
const MARKED: usize = 32;
/// Until this many are marked for each value, marking finds more values than searching.
const MARKED_PER_VALUE: usize = 3;
/// A search gives up after this many splits that have its value and are not legal.
const MOST_ILLEGAL: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Finding {
    Present,
    Absent,
    /// Among so many illegal splits that marking the legal ones is quicker.
    Hidden,
}

#[derive(Default)]
pub(super) struct Sparse {
    mask: usize,
    /// 1 where the parity of the heap's size counts too. It can while the takes before a split share a parity.
    size_mask: usize,
    /// Whether an even take, and an odd one, has come before a split.
    has_take: [bool; 2],
    /// The rare heaps, ascending, with their values.
    rare: Vec<(u32, u32)>,
    /// No mask leaves fewer heaps rare, now or later.
    fewest_rare: usize,
    next_choice: usize,
    /// The low bytes of the values, and the same from the end of a longer list backwards.
    forwards: Vec<u8>,
    backwards: Vec<u8>,
    ahead: Ahead,
}

/// What splits with a rare part reach from a run of heaps, if each has at least the splits of the first.
#[derive(Default)]
struct Ahead {
    first: usize,
    /// For each cut of the first heap: the places in `rare` of the smaller and of the larger parts that were tried.
    tried: Vec<(Cut, [Range<usize>; 2])>,
    rows: Rows,
}

impl Sparse {
    /// Of the heap that follows `values`, to which `options` has turned. Also gives the steps that it took.
    pub fn gap(&mut self, options: &Options, values: &[u32], reached: &mut Reached) -> (usize, usize) {
        let (heap, cuts) = (values.len(), &options.batches.cuts);
        self.catch_up(cuts, values, reached.bound());
        let full_search = cuts.iter().map(Cut::count).sum::<usize>() / SEARCHED_PER_STEP;
        let is_sparse = self.rare.len() * cuts.len() < full_search;
        let mut steps = 0;
        if is_sparse {
            self.mark_rare(options, values, reached);
            steps += self.rare.len() * cuts.len();
        }
        let (mut gap, mut done) = (reached.gap_from(0), 0);
        let longest = cuts.iter().map(Cut::count).max().unwrap_or(0);
        while gap < reached.bound() && done < longest && !(is_sparse && self.is_common(heap, gap)) {
            let mut count = MARKED.max(done / 4);
            // Values past a byte are too many to search for one by one.
            if reached.bound() <= BYTE_VALUES && done >= MARKED_PER_VALUE * reached.bound() {
                let mut searched = 0;
                let mut findings =
                    cuts.iter().map(|cut| self.search(options, cut, done, gap as u8, &mut searched));
                let finding = findings.find(|&finding| finding != Finding::Absent);
                steps += searched / SEARCHED_PER_STEP;
                count = match finding {
                    None => break,
                    Some(Finding::Present) => {
                        reached.mark(gap as u32);
                        // Marking in proportion keeps the searches from costing many times what marking all would.
                        MARKED.max(searched / SEARCHED_PER_STEP / 4)
                    }
                    Some(_) => longest,
                };
            }
            steps += cuts
                .iter()
                .map(|cut| mark_splits(options, cut, done..done + count, values, reached))
                .sum::<usize>();
            (gap, done) = (reached.gap_from(gap), done + count);
        }
        (gap, steps.max(self.least_steps(cuts)))
    }

    /// For a heap with these cuts, now or later.
    pub fn least_steps(&self, cuts: &[Cut]) -> usize {
        (self.fewest_rare * cuts.len()).min(cuts.iter().map(Cut::count).sum::<usize>() / SEARCHED_PER_STEP)
    }

    fn is_common(&self, heap: usize, value: usize) -> bool {
        let is_odd = (value & self.mask).count_ones() % 2 == 1;
        is_odd != ((heap + usize::from(self.has_take[1])) & self.size_mask != 0)
    }

    fn catch_up(&mut self, cuts: &[Cut], values: &[u32], bound: usize) {
        let known = self.forwards.len();
        if values.len() > self.backwards.len() {
            self.backwards.splice(0..0, std::iter::repeat_n(0, values.len()));
        }
        for (heap, &value) in values.iter().enumerate().skip(known) {
            let place = self.backwards.len() - 1 - heap;
            self.backwards[place] = value as u8;
            self.forwards.push(value as u8);
            if heap > 0 && !self.is_common(heap, value as usize) {
                self.rare.push((heap as u32, value));
            }
        }
        let had_take = self.has_take;
        cuts.iter().for_each(|cut| self.has_take[(values.len() + cut.rest as usize) % 2] = true);
        if values.len() >= self.next_choice || self.has_take != had_take {
            self.choose_mask(values, bound);
        }
    }

    /// Takes the mask that leaves the fewest heaps rare. The Walsh–Hadamard transform counts for all at once.
    fn choose_mask(&mut self, values: &[u32], bound: usize) {
        let take = usize::from(self.has_take[1]);
        let best = |size_mask: usize| {
            let mut excess = vec![0_i32; bound];
            for (heap, &value) in values.iter().enumerate().skip(1) {
                excess[value as usize] += if (heap + take) & size_mask == 0 { 1 } else { -1 };
            }
            for half in (0..excess.len().ilog2()).map(|bit| 1 << bit) {
                for low in (0..excess.len()).filter(|low| low & half == 0) {
                    let (one, other) = (excess[low], excess[low + half]);
                    (excess[low], excess[low + half]) = (one + other, one - other);
                }
            }
            excess.into_iter().enumerate().map(move |(mask, excess)| (excess, mask, size_mask))
        };
        let shares_parity = self.has_take != [true; 2];
        (_, self.mask, self.size_mask) =
            (0..=usize::from(shares_parity)).flat_map(best).min().unwrap_or_default();
        let heaps = (0..).zip(values.iter().copied()).skip(1);
        self.rare = heaps.filter(|&(heap, value)| !self.is_common(heap as usize, value as usize)).collect();
        (self.fewest_rare, self.next_choice) = (self.rare.len(), (values.len() + 1).next_power_of_two());
        self.ahead.tried.clear();
    }

    /// The places in `rare` of the heaps among `parts`, or of where they would be.
    fn places(&self, parts: Range<i64>) -> Range<usize> {
        let below = |heap: i64| self.rare.partition_point(|&(part, _)| i64::from(part) < heap);
        below(parts.start)..below(parts.end.max(parts.start))
    }

    /// Tries each rare part on the run of heaps from `heap`.
    fn look_ahead(&mut self, cuts: &[Cut], heap: usize) {
        (self.ahead.first, self.ahead.rows) = (heap, Rows::default());
        self.ahead.tried.clear();
        for cut in cuts {
            let (Range { start, end }, rest, run) = (cut.smaller.clone(), cut.rest, RUN as i64);
            // Each other part must be known already.
            let least = run + rest - heap as i64;
            let [smaller, larger] = [start.max(least)..end, (rest + run - end).max(least)..rest + 1 - start];
            let tried = [self.places(smaller), self.places(larger)];
            for places in tried.clone() {
                let other = |&(part, value): &(u32, u32)| {
                    (&self.forwards[rest as usize - part as usize..], value as u8)
                };
                self.ahead.rows.add(self.rare[places].iter().map(other));
            }
            self.ahead.tried.push((cut.clone(), tried));
        }
    }

    fn mark_rare(&mut self, options: &Options, values: &[u32], reached: &mut Reached) {
        let (heap, cuts) = (values.len(), &options.batches.cuts);
        let is_plain = !cuts.iter().any(Cut::is_filtered);
        if heap >= self.ahead.first + RUN && is_plain && reached.bound() <= BYTE_VALUES {
            self.look_ahead(cuts, heap);
        }
        let (Ahead { first, tried, rows }, rare) = (&self.ahead, &self.rare[..]);
        let holds = |(cut, (earlier, _)): (&Cut, &(Cut, _))| {
            cut.rest - earlier.rest == (heap - first) as i64
                && cut.smaller.start <= earlier.smaller.start
                && earlier.smaller.end <= cut.smaller.end
        };
        let is_foreseen =
            is_plain && heap < first + RUN && tried.len() == cuts.len() && cuts.iter().zip(tried).all(holds);
        if is_foreseen {
            rows.mark(heap - first, reached);
        }
        for (index, cut) in cuts.iter().enumerate() {
            let (Range { start, end }, rest) = (cut.smaller.clone(), cut.rest);
            for (side, parts) in [start..end, rest + 1 - end..rest + 1 - start].into_iter().enumerate() {
                let mut mark = |&(part, value): &(u32, u32)| {
                    let (part, other) = (i64::from(part), rest - i64::from(part));
                    let value = value ^ values[other as usize];
                    if !reached.is_marked(value) && options.allows_split(cut, part.min(other)) {
                        reached.mark(value);
                    }
                };
                let skipped = if is_foreseen {
                    tried[index].1[side].clone()
                } else {
                    self.places(parts.start..parts.start)
                };
                let (before, after) = (rare[..skipped.start].iter().rev(), rare[skipped.end..].iter());
                let is_part = |&&(part, _): &&(u32, u32)| parts.contains(&part.into());
                before
                    .take_while(|(part, _)| i64::from(*part) >= parts.start)
                    .filter(is_part)
                    .for_each(&mut mark);
                after
                    .take_while(|(part, _)| i64::from(*part) < parts.end)
                    .filter(is_part)
                    .for_each(&mut mark);
            }
        }
    }

    /// Seeks `value` among the cut's splits past the first `done`, and adds those passed over to `searched`.
    fn search(&self, options: &Options, cut: &Cut, done: usize, value: u8, searched: &mut usize) -> Finding {
        let (first, end, rest) =
            (cut.smaller.start as usize + done, cut.smaller.end as usize, cut.rest as usize);
        if first >= end {
            return Finding::Absent;
        }
        let smaller = self.forwards[first..end].as_chunks::<BLOCK>().0;
        let larger = self.backwards[self.backwards.len() - 1 - (rest - first)..].as_chunks::<BLOCK>().0;
        let mut illegal = 0;
        let mut find = |parts: Range<usize>| {
            let mut hits = parts.filter(|&part| self.forwards[part] ^ self.forwards[rest - part] == value);
            hits.find_map(|part| {
                illegal += 1;
                let is_legal = options.allows_split(cut, part as i64);
                if is_legal {
                    Some(Finding::Present)
                } else {
                    (illegal > MOST_ILLEGAL).then_some(Finding::Hidden)
                }
            })
        };
        for (index, (smaller, larger)) in smaller.iter().zip(larger).enumerate() {
            let is_hit = smaller
                .iter()
                .zip(larger)
                .fold(false, |is_hit, (one, other)| is_hit | (one ^ other == value));
            if is_hit && let Some(finding) = find(first + BLOCK * index..first + BLOCK * (index + 1)) {
                *searched += BLOCK * (index + 1);
                return finding;
            }
        }
        *searched += end - first;
        find(first + BLOCK * smaller.len()..end).unwrap_or(Finding::Absent)
    }

    pub fn bytes(&self) -> u64 {
        (8 * self.rare.capacity() + self.forwards.capacity() + self.backwards.len()) as u64
    }
}

/// Marks the splits that have these places in the cut, and counts those that it tries.
fn mark_splits(
    options: &Options,
    cut: &Cut,
    places: Range<usize>,
    values: &[u32],
    reached: &mut Reached,
) -> usize {
    let [first, end] =
        [places.start, places.end].map(|place| cut.smaller.start as usize + place.min(cut.count()));
    let rest = cut.rest as usize;
    if !cut.is_filtered() {
        let larger = values[rest + 1 - end..rest + 1 - first].iter().rev();
        reached.mark_all(values[first..end].iter().zip(larger).map(|(one, other)| one ^ other));
        return end - first;
    }
    let mut tried = 0;
    options.each_likely_split(cut, first as i64..end as i64, |smaller| {
        let value = values[smaller as usize] ^ values[rest - smaller as usize];
        if !reached.is_marked(value) && options.allows_split(cut, smaller) {
            reached.mark(value);
        }
        tried += 1;
    });
    tried
}

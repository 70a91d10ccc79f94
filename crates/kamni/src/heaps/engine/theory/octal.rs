//! Grundy values of an octal game by the sparse-space method.
//!
//! A bit mask sorts heaps into common and rare by the parity of their values, so that two common heaps
//! never add up to a common value. The few splits with a rare part then show every common value that can
//! be reached, and the other splits are tried only until each rare value below the first gap has turned up.
//! Any mask gives the right values; a good one gives them fast.

use std::ops::Range;

/// Splits tried between two looks at what is still missing.
const BLOCK: usize = 32;
/// Heaps whose splits with a rare part are tried together, where values fit a byte.
const AHEAD: usize = 16;
const BYTE_VALUES: usize = 256;

pub(super) struct Sparse {
    digits: Vec<u8>,
    /// The takes after which the heap may be split.
    splitting: Vec<usize>,
    mask: usize,
    /// 1 where the parity of the heap's size counts too. It can if the splitting takes share a parity.
    size_mask: usize,
    /// The rare heaps, ascending, with their values.
    rare: Vec<(usize, u32)>,
    /// By value. Its length is a power of two above every value so far.
    is_reached: Vec<bool>,
    /// By value, for each heap of a run of `AHEAD`: what [`Self::look_ahead`] has reached. Empty where it did not look.
    ahead: Vec<[bool; BYTE_VALUES]>,
}

fn is_odd(bits: usize) -> bool {
    bits.count_ones() % 2 == 1
}

impl Sparse {
    pub fn new(digits: &[u8]) -> Self {
        let splitting = (0..digits.len()).filter(|&take| digits[take] & 4 != 0).collect();
        Self {
            digits: digits.to_vec(),
            splitting,
            mask: 0,
            size_mask: 0,
            rare: Vec::new(),
            is_reached: vec![false],
            ahead: Vec::new(),
        }
    }

    /// The value that follows `values`, and the steps that it took.
    pub fn next(&mut self, values: &[u32]) -> (u32, usize) {
        let heap = values.len();
        if heap.is_power_of_two() && !self.splitting.is_empty() {
            self.choose_mask(values);
        }
        if heap.is_multiple_of(AHEAD) {
            self.look_ahead(values);
        }
        let reached = self
            .ahead
            .get(heap % AHEAD)
            .map_or(&[][..], |row| &row[..self.is_reached.len().min(BYTE_VALUES)]);
        self.is_reached[..reached.len()].copy_from_slice(reached);
        self.is_reached[reached.len()..].fill(false);
        for (take, digit) in self.digits.iter().enumerate().take(heap + 1) {
            if digit & (if take == heap { 1 } else { 2 }) != 0 {
                self.is_reached[values[heap - take] as usize] = true;
            }
        }
        let (value, steps) =
            if self.splitting.is_empty() { (self.gap_from(0), 0) } else { self.split(values) };
        if value == self.is_reached.len() {
            self.is_reached.resize(2 * value, false);
        }
        if heap > 0 && !self.splitting.is_empty() && !self.is_common(heap, value) {
            self.rare.push((heap, value as u32));
        }
        (value as u32, steps + self.digits.len() + value)
    }

    fn is_common(&self, heap: usize, value: usize) -> bool {
        is_odd(value & self.mask) != ((heap + self.splitting[0]) & self.size_mask != 0)
    }

    fn gap_from(&self, value: usize) -> usize {
        value + self.is_reached[value..].iter().take_while(|&&is_reached| is_reached).count()
    }

    /// The places in `rare` of the parts that leave a known heap, not empty, from `rest` and the run after it.
    fn rare_ahead(&self, rest: usize) -> Range<usize> {
        let end = self.rare_below(rest);
        self.rare[..end].iter().take_while(|&&(part, _)| part < AHEAD).count()..end
    }

    /// Counted from the end, where there are few if any.
    fn rare_below(&self, heap: usize) -> usize {
        self.rare.len() - self.rare.iter().rev().take_while(|&&(part, _)| part >= heap).count()
    }

    /// Tries each rare part on a run of heaps at once. The other parts are then neighbours, and no place in a table
    /// needs checking.
    fn look_ahead(&mut self, values: &[u32]) {
        let mut ahead = std::mem::take(&mut self.ahead);
        ahead.clear();
        if self.is_reached.len() <= BYTE_VALUES && self.rare.len() > AHEAD {
            ahead.resize(AHEAD, [false; BYTE_VALUES]);
            let rows = &mut ahead[..AHEAD];
            for rest in self.splitting.iter().filter_map(|&take| values.len().checked_sub(take)) {
                for &(part, value) in &self.rare[self.rare_ahead(rest)] {
                    for (row, other) in rows.iter_mut().zip(&values[rest - part..][..AHEAD]) {
                        row[usize::from((value ^ other) as u8)] = true;
                    }
                }
            }
        }
        self.ahead = ahead;
    }

    fn split(&mut self, values: &[u32]) -> (usize, usize) {
        let heap = values.len();
        let mut steps = 0;
        for rest in self.splitting.iter().filter_map(|&take| heap.checked_sub(take)) {
            let tried =
                if self.ahead.is_empty() { 0..0 } else { self.rare_ahead(rest.saturating_sub(heap % AHEAD)) };
            let (rare, is_reached) = (&self.rare[..self.rare_below(rest)], &mut self.is_reached[..]);
            for untried in [&rare[..tried.start], &rare[tried.end..]] {
                untried
                    .iter()
                    .for_each(|&(part, value)| is_reached[(value ^ values[rest - part]) as usize] = true);
            }
            steps += rare.len();
        }
        let largest_smaller_part = heap.saturating_sub(self.splitting[0]) / 2;
        let (mut gap, mut first) = (self.gap_from(0), 1);
        while first <= largest_smaller_part && gap < self.is_reached.len() && !self.is_common(heap, gap) {
            for rest in self.splitting.iter().filter_map(|&take| heap.checked_sub(take)) {
                let end = (first + BLOCK).min(rest / 2 + 1);
                if first < end {
                    let (larger, is_reached) =
                        (&values[rest + 1 - end..=rest - first], &mut self.is_reached[..]);
                    for (one, other) in values[first..end].iter().zip(larger.iter().rev()) {
                        is_reached[(one ^ other) as usize] = true;
                    }
                    steps += end - first;
                }
            }
            (gap, first) = (self.gap_from(gap), first + BLOCK);
        }
        (gap, steps)
    }

    /// Takes the mask that leaves the fewest heaps rare. The Walsh–Hadamard transform counts for all at once.
    fn choose_mask(&mut self, values: &[u32]) {
        let take = self.splitting[0];
        let shares_parity = self.splitting.iter().all(|other| other % 2 == take % 2);
        let best = |size_mask: usize| {
            let mut excess = vec![0_i64; self.is_reached.len()];
            for (heap, &value) in values.iter().enumerate() {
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
        (_, self.mask, self.size_mask) =
            (0..=usize::from(shares_parity)).flat_map(best).min().unwrap_or_default();
        let heaps = values.iter().copied().enumerate().skip(1);
        self.rare = heaps.filter(|&(heap, value)| !self.is_common(heap, value as usize)).collect();
    }
}

//! The values that a list of takes reaches. While they are small, a long take is made from a block of heaps at once.

use super::reached::Reached;
use super::rows::{BYTE_VALUES, RUN, Rows};

/// Heaps in a block of bits, which fits the vector registers.
const BLOCK: usize = 128;
/// With more values than this, their bits are slower than rows.
const BIT_VALUES: usize = 32;
/// Heaps of a block of bits that count as one step, for each eight values.
const LANES: usize = 64;

#[derive(Default)]
pub(super) struct Listed {
    /// For each eight values, a byte for each heap, with the bit of its value.
    planes: Vec<Vec<u8>>,
    low_bytes: Vec<u8>,
    /// The heaps of the block at hand, and the places in the list of the takes that it has.
    heaps: (usize, usize),
    long: (usize, usize),
    /// What those takes reach: for each plane, or else in rows.
    bits: Vec<[u8; BLOCK]>,
    rows: Rows,
}

impl Listed {
    /// Marks what `takes`, which it holds, reach from the heap that follows `values`. Tells the steps that it took.
    pub fn mark(&mut self, takes: &[u32], values: &[u32], reached: &mut Reached) -> usize {
        let heap = values.len();
        let mut steps =
            if heap >= self.heaps.1 { self.start_block(takes, values, reached.bound()) } else { 0 };
        let (place, (start, end)) = (heap - self.heaps.0, self.long);
        for (plane, bytes) in (0..).zip(&self.bits) {
            reached.mark_all((0..8).filter(|bit| bytes[place] >> bit & 1 != 0).map(|bit| 8 * plane + bit));
        }
        if self.bits.is_empty() && start < end {
            self.rows.mark(place, reached);
        }
        for alone in [&takes[..start], &takes[end..]] {
            reached.mark_all(alone.iter().map(|&take| values[heap - take as usize]));
            steps += alone.len();
        }
        steps
    }

    fn start_block(&mut self, takes: &[u32], values: &[u32], bound: usize) -> usize {
        let (first, length) = (values.len(), if bound <= BIT_VALUES { BLOCK } else { RUN });
        let short = if bound <= BYTE_VALUES {
            takes.partition_point(|&take| (take as usize) < length)
        } else {
            takes.len()
        };
        (self.heaps, self.long) = ((first, first + length), (short, takes.len()));
        let left = takes[short..].iter().map(|&take| first - take as usize);
        self.bits.clear();
        if bound > BIT_VALUES {
            self.planes.clear();
            self.low_bytes.extend(values[self.low_bytes.len()..].iter().map(|&value| value as u8));
            self.rows = Rows::default();
            self.rows.add(left.map(|heap| (&self.low_bytes[heap..], 0)));
            return (takes.len() - short) * RUN;
        }
        self.planes.resize(bound.div_ceil(8), Vec::new());
        for (index, plane) in (0..).zip(&mut self.planes) {
            plane.extend(
                values[plane.len()..].iter().map(|value| u8::from(value / 8 == index) << (value % 8)),
            );
            let mut bytes = [0; BLOCK];
            for heap in left.clone() {
                bytes.iter_mut().zip(&plane[heap..][..BLOCK]).for_each(|(byte, left)| *byte |= left);
            }
            self.bits.push(bytes);
        }
        self.planes.len() * (takes.len() - short) * (BLOCK / LANES)
    }

    /// At the least, for the heaps from `first` to before `end`, given a bound that the values have reached.
    pub fn least_steps(takes: &[u32], first: usize, end: usize, bound: usize) -> u64 {
        // The block at hand is paid for.
        let made = takes.iter().map(|&take| end.saturating_sub((first + BLOCK).max(take as usize)) as u64);
        if bound <= BIT_VALUES {
            made.sum::<u64>() / LANES as u64 * bound.div_ceil(8) as u64
        } else {
            made.sum()
        }
    }

    pub fn bytes(&self) -> u64 {
        self.planes.iter().chain([&self.low_bytes]).map(|bytes| bytes.capacity() as u64).sum()
    }
}

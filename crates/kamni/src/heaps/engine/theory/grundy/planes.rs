//! The values that a list of takes reaches. While they are small, each is a bit, and a take is made from a block of
//! heaps at once.

use super::reached::Reached;

/// Heaps in a block, which fits the vector registers.
const BLOCK: usize = 128;
/// More planes than this are slower than making each take alone.
const MOST_PLANES: usize = 4;
/// Heaps of a block that count as one step.
const LANES: usize = 64;

#[derive(Default)]
pub(super) struct Planes {
    /// For each eight values, a byte for each heap, with the bit of its value.
    planes: Vec<Vec<u8>>,
    /// For each plane, what the long takes reach from each heap of the block that starts at `first`.
    block: Vec<[u8; BLOCK]>,
    first: usize,
    /// The block has the takes from this place to that in the list.
    long: (usize, usize),
}

impl Planes {
    /// Marks what `takes` reach from the heap that follows `values`, and tells the steps that it took.
    pub fn mark(&mut self, takes: &[u32], values: &[u32], reached: &mut Reached) -> usize {
        let heap = values.len();
        let mut steps = 0;
        if heap.is_multiple_of(BLOCK) {
            steps += self.fill_block(takes, values, reached.bound());
        }
        let lane = heap - self.first;
        let (start, end) = if lane < BLOCK { self.long } else { (0, 0) };
        for (plane, bytes) in (0..).zip(&self.block).filter(|_| start < end) {
            reached.mark_all((0..8).filter(|bit| bytes[lane] >> bit & 1 != 0).map(|bit| 8 * plane + bit));
        }
        let takes = &takes[..takes.partition_point(|&take| take as usize <= heap)];
        for alone in [&takes[..start], &takes[end..]] {
            reached.mark_all(alone.iter().map(|&take| values[heap - take as usize]));
            steps += alone.len();
        }
        steps
    }

    fn fill_block(&mut self, takes: &[u32], values: &[u32], bound: usize) -> usize {
        let (first, count) = (values.len(), bound.div_ceil(8));
        if count > MOST_PLANES {
            *self = Self { first, ..Self::default() };
            return 0;
        }
        let below = |heap: usize| takes.partition_point(|&take| (take as usize) < heap);
        (self.first, self.long) = (first, (below(BLOCK.min(first + 1)), below(first + 1)));
        let long = &takes[self.long.0..self.long.1];
        self.planes.resize(count, Vec::new());
        self.block.clear();
        for (index, plane) in (0..).zip(&mut self.planes) {
            plane.extend(
                values[plane.len()..].iter().map(|value| u8::from(value / 8 == index) << (value % 8)),
            );
            let mut bytes = [0; BLOCK];
            for &take in long {
                let left = &plane[first - take as usize..][..BLOCK];
                bytes.iter_mut().zip(left).for_each(|(byte, left)| *byte |= left);
            }
            self.block.push(bytes);
        }
        count * long.len() * (BLOCK / LANES)
    }

    /// At the least, for the heaps from `first` to before `end`, given a bound that the values have reached.
    pub fn least_steps(takes: &[u32], first: usize, end: usize, bound: usize) -> u64 {
        // The block at hand is paid for.
        let made = takes.iter().map(|&take| end.saturating_sub((first + BLOCK).max(take as usize)) as u64);
        match bound.div_ceil(8) {
            count @ ..=MOST_PLANES => made.sum::<u64>() / LANES as u64 * count as u64,
            _ => made.sum(),
        }
    }

    pub fn bytes(&self) -> u64 {
        self.planes.iter().map(|plane| plane.capacity() as u64).sum()
    }
}

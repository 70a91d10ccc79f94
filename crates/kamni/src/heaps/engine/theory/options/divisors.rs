//! The divisors of neighbouring heaps, sieved a block at a time.

const BLOCK: usize = 1 << 10;

#[derive(Default)]
pub(super) struct Divisors {
    first: usize,
    /// For each heap from `first`.
    pairs: Vec<Vec<[u32; 2]>>,
}

impl Divisors {
    /// Each way to write `heap` as a product, the smaller factor first.
    #[inline]
    pub fn factors(&mut self, heap: usize) -> &[[u32; 2]] {
        if heap.wrapping_sub(self.first) >= self.pairs.len() {
            self.sieve(heap - heap % BLOCK);
        }
        &self.pairs[heap - self.first]
    }

    fn sieve(&mut self, first: usize) {
        self.first = first;
        self.pairs.resize(BLOCK, Vec::new());
        self.pairs.iter_mut().for_each(Vec::clear);
        for small in 1..=(first + BLOCK).isqrt() {
            let mut large = first.div_ceil(small).max(small);
            while let Some(pairs) = self.pairs.get_mut(small * large - first) {
                pairs.push([small as u32, large as u32]);
                large += 1;
            }
        }
    }
}

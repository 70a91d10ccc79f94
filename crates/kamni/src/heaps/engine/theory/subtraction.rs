//! The values of a game with constant takes, heap after heap.

/// Outcomes: each losing heap marks as winning the heaps from which it can be left.
pub(super) struct Outcomes {
    takes: Vec<usize>,
    /// A ring, longer than the largest take.
    is_winning: Vec<bool>,
}

impl Outcomes {
    pub fn new(takes: &[usize], is_misere: bool) -> Self {
        let mut is_winning = vec![false; (takes[takes.len() - 1] + 1).next_power_of_two()];
        is_winning[..takes[0]].fill(is_misere);
        Self { takes: takes.to_vec(), is_winning }
    }

    /// 1 if the next heap wins and 0 if it loses, and the steps that it took.
    pub fn next(&mut self, heap: usize) -> (u32, usize) {
        let ring = self.is_winning.len() - 1;
        if std::mem::take(&mut self.is_winning[heap & ring]) {
            return (1, 1);
        }
        self.takes.iter().for_each(|take| self.is_winning[(heap + take) & ring] = true);
        (0, self.takes.len())
    }
}

/// Grundy values: each run of takes, such as `1..100`, is a window that slides over the earlier values.
pub(super) struct Grundy {
    runs: Vec<(usize, usize)>,
    /// How many moves lead to each value, and a bit for each value to which some do.
    counts: Vec<u32>,
    reached: Vec<u64>,
}

impl Grundy {
    pub fn new(takes: &[usize]) -> Self {
        let runs = takes.chunk_by(|take, next| take + 1 == *next).map(|run| (run[0], run[run.len() - 1]));
        Self {
            runs: runs.collect(),
            counts: vec![0; takes.len() + 1],
            reached: vec![0; takes.len() / 64 + 1],
        }
    }

    /// The value that follows `values`, and the steps that it took.
    pub fn next(&mut self, values: &[u32]) -> (u32, usize) {
        let left_by = |take: usize| values.len().checked_sub(take).map(|heap| values[heap] as usize);
        for &(least, greatest) in &self.runs {
            if let Some(value) = left_by(least) {
                self.counts[value] += 1;
                self.reached[value / 64] |= 1 << (value % 64);
            }
            if let Some(value) = left_by(greatest + 1) {
                self.counts[value] -= 1;
                self.reached[value / 64] &= !(u64::from(self.counts[value] == 0) << (value % 64));
            }
        }
        let word = self.reached.iter().take_while(|&&word| word == u64::MAX).count();
        (64 * word as u32 + self.reached[word].trailing_ones(), 4 * self.runs.len() + word)
    }
}

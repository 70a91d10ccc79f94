//! Numbers the positions that may be in play, so that every move leads to a later cell.
//!
//! A coordinate is a heap's distance from the origin, along the way that moves go. Cells are in dictionary
//! order of their coordinates, and each line ends where bounds prove that play has stopped:
//!
//! ```text
//! a=0: 0 1 2 3      starts[0] = [0, 3]          three lines
//! a=1: 4 5 6        starts[1] = [0, 4, 7, 9]    where each begins
//! a=2: 7 8
//! ```

use std::ops::Range;

use crate::heaps::rules::{HeapGame, Interval};

pub(super) struct Grid {
    /// The heap that each axis stands for, the longest last.
    pub heap_of_axis: Vec<usize>,
    origin: Vec<i64>,
    /// Bounds on each heap.
    pub region: Vec<Interval>,
    /// 1 where heaps grow, and -1 where they shrink.
    pub way: i64,
    /// For each axis, where the children of each node before it start. The last axis's children are cells.
    pub starts: Vec<Vec<u32>>,
}

impl Grid {
    /// `None` if more than `most` cells may be in play, or none.
    pub fn new(game: &HeapGame, origin: &[i64], is_upward: bool, most: u32) -> Option<Self> {
        // Keeps a wrapped distance from passing for a small one.
        if origin.iter().any(|heap| heap.unsigned_abs() >= 1 << 62) {
            return None;
        }
        let way = if is_upward { 1 } else { -1 };
        let mut survey = Survey { game, origin, way, most, corner: vec![Interval::ALL; origin.len()] };
        (0..origin.len()).for_each(|heap| survey.place(heap, 0));
        let mut axes = Vec::new();
        for heap in 0..origin.len() {
            if survey.is_dead_from(heap, 0) || !survey.is_dead_from(heap, most) {
                return None;
            }
            axes.push((survey.length(heap, 1, most), heap));
        }
        let sizes = |&(length, heap): &Axis| {
            Interval::point(origin[heap]).hull(Interval::point(origin[heap] + way * i64::from(length - 1)))
        };
        let region = axes.iter().map(sizes).collect();
        axes.sort_unstable();
        let mut starts = vec![vec![0]; axes.len()];
        starts[0].push(axes[0].0);
        survey.add_children(&axes, &mut starts[1..], axes[0].0)?;
        let heap_of_axis = axes.into_iter().map(|(_, heap)| heap).collect();
        Some(Self { heap_of_axis, origin: origin.to_vec(), region, way, starts })
    }

    pub fn cells(&self) -> usize {
        self.starts.last().and_then(|starts| starts.last()).map_or(0, |&cells| cells as usize)
    }

    pub fn bytes(&self) -> u64 {
        self.starts.iter().map(|starts| 4 * starts.len() as u64).sum()
    }

    /// Huge for a size behind the origin.
    #[inline]
    pub fn coordinate(&self, heap: usize, size: i64) -> u64 {
        size.wrapping_sub(self.origin[heap]).wrapping_mul(self.way) as u64
    }

    #[inline]
    pub fn size(&self, heap: usize, coordinate: usize) -> i64 {
        self.origin[heap] + self.way * coordinate as i64
    }

    /// How many stones lie between the origin and these heaps.
    pub fn distance(&self, sizes: &[i64]) -> u64 {
        sizes.iter().enumerate().map(|(heap, &size)| self.coordinate(heap, size)).sum()
    }

    pub fn longest_line(&self) -> u64 {
        let sizes = self.region[self.line_heap()];
        (sizes.high - sizes.low + 1) as u64
    }

    pub fn line_heap(&self) -> usize {
        self.heap_of_axis[self.heap_of_axis.len() - 1]
    }

    /// The cells that share every heap but the last axis's with this position. Empty outside the grid.
    #[inline]
    pub fn line(&self, size: impl Fn(usize) -> i64) -> Range<usize> {
        let mut nodes = 0..self.starts[0][1] as usize;
        for (&heap, starts) in self.heap_of_axis.iter().zip(&self.starts[1..]) {
            let coordinate = self.coordinate(heap, size(heap));
            if coordinate >= nodes.len() as u64 {
                return 0..0;
            }
            let node = nodes.start + coordinate as usize;
            nodes = starts[node] as usize..starts[node + 1] as usize;
        }
        nodes
    }

    #[inline]
    pub fn cell(&self, size: impl Fn(usize) -> i64) -> Option<usize> {
        let (line, heap) = (self.line(&size), self.line_heap());
        let coordinate = self.coordinate(heap, size(heap));
        (coordinate < line.len() as u64).then(|| line.start + coordinate as usize)
    }
}

/// Finds the lines' lengths. Each proof covers a corner and all that lies beyond it on every axis.
struct Survey<'a> {
    game: &'a HeapGame,
    origin: &'a [i64],
    way: i64,
    most: u32,
    corner: Vec<Interval>,
}

/// An axis's greatest length, and its heap.
type Axis = (u32, usize);

impl Survey<'_> {
    fn place(&mut self, heap: usize, coordinate: u32) {
        let edge = i128::from(self.origin[heap] + self.way * i64::from(coordinate));
        self.corner[heap] = if self.way > 0 { Interval::at_least(edge) } else { Interval::at_most(edge) }
            .meet(self.game.legal_sizes());
    }

    fn is_dead_from(&mut self, heap: usize, coordinate: u32) -> bool {
        let before = self.corner[heap];
        self.place(heap, coordinate);
        let is_dead = self.corner[heap].is_empty() || self.game.is_out_of_play(&self.corner);
        self.corner[heap] = before;
        is_dead
    }

    /// The least length from `low` that is proved enough. `high` must be enough.
    fn length(&mut self, heap: usize, mut low: u32, mut high: u32) -> u32 {
        while low < high {
            let middle = low.midpoint(high);
            if self.is_dead_from(heap, middle) { high = middle } else { low = middle + 1 }
        }
        high
    }

    /// Adds all that lies under `count` sibling nodes on the first of `axes`.
    fn add_children(&mut self, axes: &[Axis], starts: &mut [Vec<u32>], count: u32) -> Option<()> {
        let [(_, heap), (longest, next_heap), ..] = *axes else { return Some(()) };
        let first_length = self.length(next_heap, 1, longest);
        self.add_between(axes, starts, (0, first_length), (count, 1))?;
        self.place(heap, 0);
        Some(())
    }

    /// Lengths only fall along an axis, so the nodes between two of known length are found by halving.
    fn add_between(
        &mut self,
        axes: &[Axis],
        starts: &mut [Vec<u32>],
        (first, first_length): (u32, u32),
        (end, end_length): (u32, u32),
    ) -> Option<()> {
        let heap = axes[0].1;
        if end - first > 1 && first_length > end_length {
            let middle = first.midpoint(end);
            self.place(heap, middle);
            let middle = (middle, self.length(axes[1].1, end_length, first_length));
            self.add_between(axes, starts, (first, first_length), middle)?;
            return self.add_between(axes, starts, middle, (end, end_length));
        }
        let (own, deeper) = starts.split_first_mut()?;
        for coordinate in first..end {
            own.push(own.last()?.checked_add(first_length).filter(|&total| total <= self.most)?);
            if !deeper.is_empty() {
                self.place(heap, coordinate);
                self.add_children(&axes[1..], deeper, first_length)?;
            }
        }
        Some(())
    }
}

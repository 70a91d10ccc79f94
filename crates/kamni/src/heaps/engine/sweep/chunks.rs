//! Cuts a grid into runs of neighbouring cells, the last first.

use std::ops::Range;

use smallvec::SmallVec;

use super::batch::Lanes;
use super::grid::Grid;

/// Enough to spread the cost of reading the rules, and few enough to stay in the first cache.
pub(super) const WIDTH: usize = if cfg!(test) { 7 } else { 512 };
/// Shorter lines share a chunk.
const SHORT_LINE: usize = if cfg!(test) { 3 } else { 12 };

pub(super) struct Chunk {
    pub cells: Range<usize>,
    pub heaps: SmallVec<[Lanes; 3]>,
    /// The line that it is part of, unless it has several.
    pub line: Option<Range<usize>>,
}

pub(super) struct Chunks<'a> {
    grid: &'a Grid,
    width: usize,
    end: usize,
    /// For each axis, the node whose children hold the cell last sought.
    parents: Vec<usize>,
    sizes: Vec<i64>,
}

impl<'a> Chunks<'a> {
    pub fn of(grid: &'a Grid) -> Self {
        let parents = grid.starts.iter().map(|starts| starts.len() - 2).collect();
        Self { grid, width: WIDTH, end: grid.cells(), parents, sizes: vec![0; grid.starts.len()] }
    }

    pub fn of_width(self, width: usize) -> Self {
        Self { width, ..self }
    }

    /// Sets `sizes` to the cell's heaps, and gives its line. Cells must be sought in falling order.
    fn seek(&mut self, cell: usize) -> Range<usize> {
        let mut node = cell;
        for (axis, starts) in self.grid.starts.iter().enumerate().rev() {
            let (parent, heap) = (&mut self.parents[axis], self.grid.heap_of_axis[axis]);
            while starts[*parent] as usize > node {
                *parent -= 1;
            }
            self.sizes[heap] = self.grid.size(heap, node - starts[*parent] as usize);
            node = *parent;
        }
        let last = self.parents.len() - 1;
        let (starts, line) = (&self.grid.starts[last], self.parents[last]);
        starts[line] as usize..starts[line + 1] as usize
    }

    /// A cell's heaps. Cells must be sought in falling order.
    pub fn sizes_at(&mut self, cell: usize) -> &[i64] {
        self.seek(cell);
        &self.sizes
    }

    fn part_of_line(&mut self, line: &Range<usize>) -> Chunk {
        let cells = line.start.max(self.end.saturating_sub(self.width))..self.end;
        let mut heaps: SmallVec<_> = self.sizes.iter().map(|&first| Lanes::Line { first, step: 0 }).collect();
        let heap = self.grid.line_heap();
        heaps[heap] =
            Lanes::Line { first: self.grid.size(heap, cells.start - line.start), step: self.grid.way };
        Chunk { cells, heaps, line: Some(line.clone()) }
    }

    fn short_lines(&mut self) -> Chunk {
        let (mut start, line_heap) = (self.end, self.grid.line_heap());
        let mut heaps = Vec::from_iter(self.sizes.iter().map(|_| Vec::with_capacity(self.width)));
        while let Some(line) = start.checked_sub(1).map(|cell| self.seek(cell))
            && line.len() < SHORT_LINE
            && self.end - line.start <= self.width
        {
            for (heap, (sizes, &size)) in heaps.iter_mut().zip(&self.sizes).enumerate() {
                let step = if heap == line_heap { self.grid.way } else { 0 };
                sizes.extend((0..line.len() as i64).map(|back| size - step * back));
            }
            start = line.start;
        }
        heaps.iter_mut().for_each(|sizes| sizes.reverse());
        Chunk { cells: start..self.end, heaps: heaps.into_iter().map(Lanes::Each).collect(), line: None }
    }
}

impl Iterator for Chunks<'_> {
    type Item = Chunk;

    fn next(&mut self) -> Option<Chunk> {
        let line = self.seek(self.end.checked_sub(1)?);
        let is_short = line.len() < SHORT_LINE && self.sizes.len() > 1;
        let chunk = if is_short { self.short_lines() } else { self.part_of_line(&line) };
        self.end = chunk.cells.start;
        Some(chunk)
    }
}

//! A tree of summaries over a row, for the best run within any range and for changing single numbers.

use std::ops::Range;

use crate::base::error::Result;
use crate::base::number::rescale;
use crate::rows::summary::Summary;

/// Numbers under one leaf. Scanning them is as quick as five more levels, and saves their memory.
const LEAF: usize = 32;

#[derive(Clone, Debug)]
pub(crate) struct RangeTree {
    values: Vec<i128>,
    /// Node `i` has the children `2i` and `2i + 1`; the second half are the leaves, `None` past the row.
    nodes: Vec<Option<Summary>>,
}

fn merge(left: Option<Summary>, right: Option<Summary>) -> Result<Option<Summary>> {
    match (left, right) {
        (Some(left), Some(right)) => left.merge(right).map(Some),
        _ => Ok(left.or(right)),
    }
}

impl RangeTree {
    /// The most that one number takes, with its share of the nodes.
    pub const BYTES_A_NUMBER: usize = size_of::<i128>() + 4 * size_of::<Option<Summary>>() / LEAF;

    pub fn new(values: Vec<i128>) -> Result<Self> {
        let leaves = values.len().div_ceil(LEAF).next_power_of_two();
        let mut tree = Self { values, nodes: vec![None; 2 * leaves] };
        (1..2 * leaves).rev().try_for_each(|node| tree.refresh(node))?;
        Ok(tree)
    }

    pub fn get(&self, position: usize) -> i128 {
        self.values[position]
    }

    /// The same row in finer units.
    pub fn rescaled(&self, more_places: u8) -> Result<Self> {
        Self::new(self.values.iter().map(|&value| rescale(value, more_places)).collect::<Result<_>>()?)
    }

    /// Where a sum would overflow, the tree stays as it was.
    pub fn set(&mut self, position: usize, value: i128) -> Result<()> {
        let old = self.values[position];
        self.replace(position, value).or_else(|error| self.replace(position, old).and(Err(error)))
    }

    fn replace(&mut self, position: usize, value: i128) -> Result<()> {
        self.values[position] = value;
        let leaf = self.nodes.len() / 2 + position / LEAF;
        (0..=leaf.ilog2()).try_for_each(|level| self.refresh(leaf >> level))
    }

    fn refresh(&mut self, node: usize) -> Result<()> {
        self.nodes[node] = match node.checked_sub(self.nodes.len() / 2) {
            Some(leaf) => self.scan(leaf * LEAF..self.values.len().min((leaf + 1) * LEAF))?,
            None => merge(self.nodes[2 * node], self.nodes[2 * node + 1])?,
        };
        Ok(())
    }

    fn scan(&self, range: Range<usize>) -> Result<Option<Summary>> {
        let first = range.start as u64;
        (!range.is_empty()).then(|| Summary::of(&self.values[range], first)).transpose()
    }

    /// `None` for an empty range.
    pub(crate) fn summary(&self, range: Range<usize>) -> Result<Option<Summary>> {
        let (first_leaf, end_leaf) = (range.start.div_ceil(LEAF), range.end / LEAF);
        if first_leaf >= end_leaf {
            return self.scan(range);
        }
        let mut left = self.scan(range.start..first_leaf * LEAF)?;
        let mut right = self.scan(end_leaf * LEAF..range.end)?;
        let (mut from, mut to) = (first_leaf + self.nodes.len() / 2, end_leaf + self.nodes.len() / 2);
        while from < to {
            if from % 2 == 1 {
                left = merge(left, self.nodes[from])?;
            }
            if to % 2 == 1 {
                right = merge(self.nodes[to - 1], right)?;
            }
            (from, to) = (from.div_ceil(2), to / 2);
        }
        merge(left, right)
    }
}

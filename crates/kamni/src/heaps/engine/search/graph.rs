//! Verdicts for a graph of positions, worked back from where play stops.

use std::collections::VecDeque;

use super::move_lists::{MoveList, MoveLists};
use crate::heaps::game::{Expansion, Length, Outcome, Verdict};

/// A [`Verdict`] in four bytes: the plies, then three bits that say which kind it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Packed(u32);

impl Packed {
    /// No game is longer than it has positions.
    pub const MOST_POSITIONS: usize = 1 << 29;
    const DRAW: Self = Self(4);
    pub const UNSETTLED: Self = Self(5);
    const WIN: u32 = 1;
    const AT_MOST: u32 = 2;

    fn decided(is_win: bool, plies: u32) -> Self {
        Self((plies << 3) | u32::from(is_win))
    }

    fn is_decided(self) -> bool {
        self.0 & 4 == 0
    }

    fn is_win(self) -> bool {
        self.0 & Self::WIN != 0
    }

    fn plies(self) -> u32 {
        self.0 >> 3
    }

    pub fn unpack(self) -> Verdict {
        let plies = self.plies().into();
        let length = if self.0 & Self::AT_MOST == 0 { Length::Exactly(plies) } else { Length::AtMost(plies) };
        match self {
            Self::DRAW => Verdict::Draw,
            Self::UNSETTLED => Verdict::Unsettled,
            _ if self.is_win() => Verdict::Win(length),
            _ => Verdict::Loss(length),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Node {
    Expanded(Expansion),
    /// Play from here never stops, and is not followed.
    Escaped,
}

/// The positions met since the last complete solution, numbered on from the known ones. Those past
/// `nodes` have not been expanded.
#[derive(Default)]
pub(super) struct Graph {
    pub nodes: Vec<Node>,
    pub moves: MoveLists,
    /// The moves of the first node.
    pub first_moves: MoveList,
}

/// For each new position, those that have a move to it.
struct Parents {
    starts: Vec<u32>,
    parents: Vec<u32>,
}

impl Parents {
    fn of(&self, node: u32) -> &[u32] {
        &self.parents[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }
}

impl Graph {
    /// What solving takes, the graph included.
    pub fn bytes(&self, count: usize) -> u64 {
        (17 * count + self.moves.bytes()) as u64 + 4 * self.moves.total() as u64
    }

    pub fn push(&mut self, node: Node, moves: &[u32]) {
        if self.nodes.is_empty() {
            self.first_moves = MoveList::from_slice(moves);
        }
        self.nodes.push(node);
        self.moves.push(moves);
    }

    fn parents(&self, first_new: u32, count: usize) -> Parents {
        let new = |&child: &u32| child.checked_sub(first_new).map(|child| child as usize);
        let mut starts = vec![0; count + 1];
        self.moves.for_each(|_, moves| moves.iter().filter_map(new).for_each(|child| starts[child] += 1));
        (1..=count).for_each(|node| starts[node] += starts[node - 1]);
        let mut parents = vec![0; starts[count] as usize];
        self.moves.for_each(|parent, moves| {
            for child in moves.iter().filter_map(new) {
                starts[child] -= 1;
                parents[starts[child] as usize] = parent;
            }
        });
        Parents { starts, parents }
    }

    /// Appends the verdicts of `count` new positions to the known ones.
    pub fn solve(&self, verdicts: &mut Vec<Packed>, count: usize) {
        let first_new = verdicts.len();
        verdicts.resize(first_new + count, Packed::DRAW);
        let (known, new) = verdicts.split_at_mut(first_new);
        let parents = self.parents(first_new as u32, count);
        self.work_back(known, new, &parents);
        self.mark_unsettled(known, new, &parents);
        if !self.is_complete(count) {
            self.mark_lengths_in_doubt(new, &parents);
        }
    }

    /// Whether nothing lies beyond the horizon, save positions that are known never to end.
    pub fn is_complete(&self, count: usize) -> bool {
        let is_open =
            |node: &Node| matches!(node, Node::Expanded(Expansion::Overflowing | Expansion::Unknown));
        self.nodes.len() == count && !self.nodes.iter().any(is_open)
    }

    /// Decides positions in order of plies, so that a win is the fastest and a loss the slowest.
    fn work_back(&self, known: &[Packed], new: &mut [Packed], parents: &Parents) {
        let mut queue = VecDeque::new();
        // The moves of each node not yet seen to lose.
        let mut hopes = Vec::with_capacity(self.nodes.len());
        // Moves to known positions: of a node's, only the fastest win and the slowest loss can matter.
        let mut news: Vec<(Packed, u32)> = Vec::new();
        self.moves.for_each(|node, moves| {
            let kind = &self.nodes[node as usize];
            let old = || {
                moves
                    .iter()
                    .filter_map(|&child| known.get(child as usize).copied())
                    .filter(|child| child.is_decided())
            };
            let mut merged = 0;
            if !known.is_empty() {
                let fastest_win = old().filter(|child| !child.is_win()).min_by_key(|child| child.plies());
                let slowest_loss = old().filter(|child| child.is_win()).max_by_key(|child| child.plies());
                news.extend(fastest_win.or(slowest_loss).map(|child| (child, node)));
                merged = old().count().saturating_sub(1) as u32;
            }
            hopes.push(
                moves.len() as u32 - merged + u32::from(*kind == Node::Expanded(Expansion::Overflowing)),
            );
            if let Node::Expanded(Expansion::Over(outcome @ (Outcome::Win | Outcome::Loss))) = *kind {
                new[node as usize] = Packed::decided(outcome == Outcome::Win, 0);
                queue.push_back(node);
            }
        });
        news.sort_unstable_by_key(|(child, _)| std::cmp::Reverse(child.plies()));
        loop {
            let queued = queue.front().map(|&node| (new[node as usize], parents.of(node)));
            let old = news.pop_if(|(old, _)| queued.is_none_or(|(next, _)| old.plies() <= next.plies()));
            let (child, parents) = match (&old, queued) {
                (Some((child, parent)), _) => (*child, std::slice::from_ref(parent)),
                (None, Some(queued)) => queued,
                (None, None) => return,
            };
            if old.is_none() {
                queue.pop_front();
            }
            for &parent in parents {
                let at = parent as usize;
                hopes[at] -= u32::from(child.is_win());
                if !new[at].is_decided() && (!child.is_win() || hopes[at] == 0) {
                    new[at] = Packed::decided(!child.is_win(), child.plies() + 1);
                    queue.push_back(parent);
                }
            }
        }
    }

    /// An undecided position is a draw only if undecided play from it never meets the horizon.
    fn mark_unsettled(&self, known: &[Packed], new: &mut [Packed], parents: &Parents) {
        if !new.contains(&Packed::DRAW) {
            return;
        }
        let (mut stack, count) = (Vec::new(), new.len() as u32);
        let mut spread = |seed: u32| {
            let mut mark = |node: u32, stack: &mut Vec<u32>| {
                if new[node as usize] == Packed::DRAW {
                    new[node as usize] = Packed::UNSETTLED;
                    stack.push(node);
                }
            };
            mark(seed, &mut stack);
            while let Some(node) = stack.pop() {
                parents.of(node).iter().for_each(|&parent| mark(parent, &mut stack));
            }
        };
        self.moves.for_each(|node, moves| {
            if !matches!(self.nodes[node as usize], Node::Expanded(Expansion::Moves | Expansion::Over(_)))
                || moves.iter().any(|&child| known.get(child as usize) == Some(&Packed::UNSETTLED))
            {
                spread(node);
            }
        });
        (self.nodes.len() as u32..count).for_each(spread);
    }

    /// A length is exact only if the horizon is at least that many plies away, or a faster win could lie there.
    fn mark_lengths_in_doubt(&self, new: &mut [Packed], parents: &Parents) {
        let of_kind = |kind| {
            (0..)
                .zip(&self.nodes)
                .filter(move |(_, node)| **node == Node::Expanded(kind))
                .map(|(node, _)| node)
        };
        let mut distances = vec![u32::MAX; new.len()];
        let mut queue: Vec<u32> =
            of_kind(Expansion::Unknown).chain(self.nodes.len() as u32..new.len() as u32).collect();
        queue.iter().for_each(|&node| distances[node as usize] = 0);
        for node in of_kind(Expansion::Overflowing) {
            distances[node as usize] = 1;
            queue.push(node);
        }
        let mut head = 0;
        while let Some(&node) = queue.get(head) {
            head += 1;
            let (distance, verdict) = (distances[node as usize], &mut new[node as usize]);
            if verdict.is_decided() && verdict.plies() > distance {
                verdict.0 |= Packed::AT_MOST;
            }
            for &parent in parents.of(node) {
                if distances[parent as usize] == u32::MAX {
                    distances[parent as usize] = distance + 1;
                    queue.push(parent);
                }
            }
        }
    }
}

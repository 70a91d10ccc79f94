//! `tree`: the winner's strategy against every reply.

mod branches;
mod picture;
#[cfg(test)]
mod tests;
mod wording;

use std::rc::Rc;

use self::wording as text;
use super::game::Player;
use super::heap::Heap;
use super::rules::builder::Rules;
use crate::base::budget::{Budget, Meter};
use crate::base::error::Error;
use crate::document::Language;
use crate::document::answer::heap_answer;

/// What [`tree`] is asked beyond the rules.
///
/// ```
/// let options = kamni::TreeOptions::default();
/// let rules = "heaps: 4\ntake: 1, 2".parse()?;
/// let answer = kamni::tree(&rules, &options, &Default::default())?;
/// assert!(answer.nodes().all(|node| !node.is_cut));
/// # Ok::<(), kamni::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct TreeOptions {
    depth: Option<u64>,
}

impl TreeOptions {
    /// Cuts the tree after this many moves by the two players together.
    ///
    /// ```
    /// let options = kamni::TreeOptions::default().depth(1);
    /// let tree = kamni::tree(&"heaps: 15\ntake: 1, 2".parse()?, &options, &Default::default())?;
    /// assert_eq!(tree.nodes().filter(|node| node.is_cut).count(), 2);
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn depth(mut self, plies: u64) -> Self {
        self.depth = Some(plies);
        self
    }
}

/// The answer of [`tree`].
///
/// ```
/// let rules = "heaps: 4\ntake: 1, 2".parse()?;
/// let answer = kamni::tree(&rules, &Default::default(), &Default::default())?;
/// assert_eq!(answer.nodes().count(), 6);
/// # Ok::<(), kamni::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct TreeAnswer(branches::Tree);

/// One position of a [`tree`].
///
/// ```
/// let rules = "heaps: 4\ntake: 1, 2".parse()?;
/// let answer = kamni::tree(&rules, &Default::default(), &Default::default())?;
/// let reply = answer.nodes().nth(1).unwrap();
/// assert!(reply.heaps == [3] && reply.depth == 1);
/// # Ok::<(), kamni::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TreeNode {
    /// The position.
    pub heaps: Vec<Heap>,
    /// The moves from the start. The parent is the last node before this one with one move fewer.
    pub depth: usize,
    /// Play goes on from here, below the depth that was asked for.
    pub is_cut: bool,
}

/// Builds the strategy tree: one fastest move for the winner (the smallest position among equals), and
/// every reply for the loser. A draw has only its start.
///
/// ```
/// let tree = kamni::tree(&"heaps: 4\ntake: 1, 2".parse()?, &Default::default(), &Default::default())?;
/// assert_eq!(tree.winner(), Some(kamni::Player::First));
/// assert_eq!(tree.nodes().map(|node| node.heaps).collect::<Vec<_>>(), [[4], [3], [1], [0], [2], [0]]);
/// assert!(tree.to_svg(kamni::Language::English)?.starts_with("<svg"));
/// # Ok::<(), kamni::Error>(())
/// ```
///
/// # Errors
/// As [`solve`](crate::solve), and a limit if the tree has more than 100,000 nodes.
pub fn tree(rules: &Rules, options: &TreeOptions, budget: &Budget) -> Result<TreeAnswer, Error> {
    branches::tree(&rules.0, options.depth, &Rc::new(Meter::new(budget))).map(TreeAnswer)
}

impl TreeAnswer {
    /// Whose strategy this is. `None` is a draw.
    ///
    /// ```
    /// let rules = "heaps: 4\ntake: 1, 2".parse()?;
    /// let answer = kamni::tree(&rules, &Default::default(), &Default::default())?;
    /// assert_eq!(answer.winner(), Some(kamni::Player::First));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn winner(&self) -> Option<Player> {
        self.0.winner
    }

    /// Each node before its descendants, and replies in ascending order.
    ///
    /// ```
    /// let rules = "heaps: 4\ntake: 1, 2".parse()?;
    /// let answer = kamni::tree(&rules, &Default::default(), &Default::default())?;
    /// assert_eq!(answer.nodes().map(|node| node.depth).collect::<Vec<_>>(), [0, 1, 2, 3, 2, 3]);
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn nodes(&self) -> impl Iterator<Item = TreeNode> {
        self.0.preorder().map(|index| &self.0.nodes[index]).map(|node| TreeNode {
            heaps: Heap::list(&node.branch.position.heaps),
            depth: node.depth,
            is_cut: node.is_cut,
        })
    }

    /// The tree as an SVG picture, with a legend.
    ///
    /// ```
    /// let rules = "heaps: 4\ntake: 1, 2".parse()?;
    /// let answer = kamni::tree(&rules, &Default::default(), &Default::default())?;
    /// assert!(answer.to_svg(kamni::Language::English)?.starts_with("<svg"));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    ///
    /// # Errors
    /// A limit if the tree has more than 2,000 nodes.
    pub fn to_svg(&self, language: Language) -> Result<String, Error> {
        picture::to_svg(&self.0, language)
    }
}

heap_answer!(TreeAnswer, text::document, text::to_json);

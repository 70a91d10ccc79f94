//! `tree`: the winner's strategy against every reply.

mod branches;
mod picture;
#[cfg(test)]
mod tests;
pub(crate) mod view;
mod wording;

use super::game::Player;
use super::heap::Heap;
use super::rules::builder::Rules;
use crate::base::budget::Budget;
use crate::base::error::Error;
use crate::document::Language;
use crate::document::answer::heap_answer;

/// What [`tree`] is asked beyond the rules.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct TreeOptions {
    depth: Option<u64>,
}

impl TreeOptions {
    /// Cuts the tree after this many moves by the two players together.
    pub fn depth(mut self, plies: u64) -> Self {
        self.depth = Some(plies);
        self
    }
}

/// The answer of [`tree`].
#[derive(Clone, Debug)]
pub struct TreeAnswer(branches::Tree);

/// One position of a [`tree`].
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
/// let options = kamni::TreeOptions::default().depth(1);
/// let tree = kamni::tree(&"heaps: 15\ntake: 1, 2".parse()?, &options, &kamni::Budget::default())?;
/// assert_eq!(tree.nodes().filter(|node| node.is_cut).count(), 2);
/// # Ok::<(), kamni::Error>(())
/// ```
///
/// # Errors
/// As [`solve`](crate::solve), and a limit if the tree has more than 100,000 nodes.
pub fn tree(rules: &Rules, options: &TreeOptions, budget: &Budget) -> Result<TreeAnswer, Error> {
    rules.within(budget, |rules, meter| branches::tree(rules, options.depth, meter)).map(TreeAnswer)
}

impl Rules {
    /// [`tree`] with the default options and budget.
    ///
    /// ```
    /// let tree = "heaps: 4\ntake: 1, 2".parse::<kamni::Rules>()?.tree()?;
    /// assert_eq!(tree.winner(), Some(kamni::Player::First));
    /// assert_eq!(tree.nodes().map(|node| node.heaps).collect::<Vec<_>>(), [[4], [3], [1], [0], [2], [0]]);
    /// assert_eq!(tree.nodes().map(|node| node.depth).collect::<Vec<_>>(), [0, 1, 2, 3, 2, 3]);
    /// assert!(tree.to_svg(kamni::Language::English)?.starts_with("<svg"));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn tree(&self) -> Result<TreeAnswer, Error> {
        tree(self, &TreeOptions::default(), &Budget::default())
    }
}

impl TreeAnswer {
    /// Whose strategy this is. `None` is a draw.
    pub fn winner(&self) -> Option<Player> {
        self.0.winner
    }

    /// Each node before its descendants, and replies in ascending order.
    pub fn nodes(&self) -> impl Iterator<Item = TreeNode> {
        self.0.preorder().map(|index| &self.0.nodes[index]).map(|node| TreeNode {
            heaps: Heap::list(&node.branch.position.heaps),
            depth: node.depth,
            is_cut: node.is_cut,
        })
    }

    /// The tree as an SVG picture, with a legend.
    ///
    /// # Errors
    /// A limit if the tree has more than 2,000 nodes.
    pub fn to_svg(&self, language: Language) -> Result<String, Error> {
        picture::to_svg(&self.0, language)
    }
}

heap_answer!(TreeAnswer, wording::document, wording::to_json);

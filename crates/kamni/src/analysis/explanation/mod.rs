//! The worked solution: positions sorted out from the end of the game, then each answer's moves and replies.
//! Every part is capped, so that it stays about a page long.

mod for_ask;
mod for_solve;
mod layers;
mod proof;
mod sight;

pub(crate) use for_ask::explain_answers;
pub(super) use for_solve::{explain_solution, layers_from};
pub(crate) use layers::{Layer, Layers, Member};
pub(crate) use proof::{Demonstration, Showing};
pub(super) use sight::first_moves;

#[derive(Clone, Debug, Default)]
pub(crate) struct Explanation {
    pub layers: Layers,
    /// For each question, or for the one start, the proofs of some of its values.
    pub proofs: Vec<Vec<Demonstration>>,
}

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

impl Explanation {
    pub fn bytes(&self) -> u64 {
        let Layers { layers, losing, drawn, .. } = &self.layers;
        let members = layers.iter().flat_map(|layer| &layer.members).chain(losing).chain(drawn);
        let lines = self.proofs.iter().flatten().flat_map(|proof| &proof.lines).map(|(steps, _)| steps);
        let steps = lines.chain(layers.iter().map(|layer| &layer.example)).flatten();
        members.map(Member::bytes).chain(steps.map(super::Step::bytes)).sum()
    }
}

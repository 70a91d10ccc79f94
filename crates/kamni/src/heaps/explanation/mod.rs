//! The worked solution: positions sorted out from the end of the game, then each answer's moves and replies.
//! Every part is capped, so that it stays about a page long.

pub(crate) mod layers;
pub(crate) mod proof;
mod proof_wording;
pub(crate) mod sight;
mod wording;

use self::layers::{Layers, Member};
use self::proof::Demonstration;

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
        members.map(Member::bytes).chain(steps.map(super::engine::step::Step::bytes)).sum()
    }
}

//! Positions grouped by how soon the game ends from them.

use super::sight::{Sight, first_moves, steps_to};
use crate::base::error::Result;
use crate::heaps::engine::choose::Engine;
use crate::heaps::engine::position::Position;
use crate::heaps::engine::step::Step;
use crate::heaps::game::{Length, Outcome, State, Verdict};

/// Later layers only repeat the reasoning.
const MOST_LAYERS: usize = 6;
const EXAMPLE_MOVES: usize = 6;

/// A position, and the values of the unknowns that give it.
#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub position: Position,
    pub unknowns: Vec<i64>,
}

impl Member {
    pub fn bytes(&self) -> u64 {
        self.position.bytes() + (size_of_val(&self.unknowns) + size_of_val(&self.unknowns[..])) as u64
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub outcome: Outcome,
    pub plies: u64,
    pub members: Vec<Member>,
    /// For the first member: a winning move, or its first few moves.
    pub example: Vec<Step>,
    pub has_more_moves: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Layers {
    pub layers: Vec<Layer>,
    /// Every losing position, where some come after the layers.
    pub losing: Vec<Member>,
    pub drawn: Vec<Member>,
    /// The unknowns that name the members; none where they are named by their heaps.
    pub unknowns: Vec<usize>,
    /// Only some of the game's positions are sorted out.
    pub is_partial: bool,
}

pub(crate) struct Sample {
    pub state: State,
    pub member: Member,
    pub verdict: Verdict,
}

impl Sample {
    /// Its member is copied into a layer.
    pub fn bytes(&self) -> u64 {
        2 * self.member.bytes() + (size_of::<State>() + size_of_val(&self.state[..])) as u64
    }
}

/// Sorts samples out. `example` finds a sample's moves, since samples may come from different games.
pub(crate) fn sort_out(
    mut samples: Vec<Sample>,
    mut example: impl FnMut(&Sample) -> Result<(Vec<Step>, bool)>,
) -> Result<Layers> {
    samples.sort_by(|one, other| {
        (&one.member.unknowns, &one.member.position.heaps)
            .cmp(&(&other.member.unknowns, &other.member.position.heaps))
    });
    let class = |sample: &Sample| Some((sample.verdict.plies()?, sample.verdict.outcome()? == Outcome::Loss));
    let members = |is_wanted: &dyn Fn(&Sample) -> bool| {
        samples
            .iter()
            .filter(|sample| is_wanted(sample))
            .map(|sample| sample.member.clone())
            .collect::<Vec<_>>()
    };
    let classes = std::collections::BTreeSet::from_iter(samples.iter().filter_map(class));
    let most = MOST_LAYERS + classes.iter().filter(|(plies, _)| *plies == 0).count();
    let mut layers =
        Layers { drawn: members(&|sample| sample.verdict == Verdict::Draw), ..Layers::default() };
    for &(plies, is_loss) in classes.iter().take(most) {
        let is_member = |sample: &Sample| class(sample) == Some((plies, is_loss));
        let (example, has_more_moves) = samples
            .iter()
            .find(|sample| is_member(sample))
            .map(&mut example)
            .transpose()?
            .unwrap_or_default();
        let outcome = if is_loss { Outcome::Loss } else { Outcome::Win };
        layers.layers.push(Layer { outcome, plies, members: members(&is_member), example, has_more_moves });
    }
    if classes.len() > most || samples.iter().any(|sample| sample.verdict.length() == Some(Length::Unknown)) {
        layers.losing = members(&|sample| sample.verdict.outcome() == Some(Outcome::Loss));
    }
    Ok(layers)
}

/// The moves that show why a sample is in its layer.
pub(crate) fn example(engine: &mut Engine, sample: &Sample, sight: Sight) -> Result<(Vec<Step>, bool)> {
    let (states, has_more) = match sample.verdict {
        Verdict::Win(_) => {
            (sight.best_move(engine, &sample.state)?.map(|(next, _)| next).into_iter().collect(), false)
        }
        _ => first_moves(engine, &sample.state, EXAMPLE_MOVES)?,
    };
    Ok((steps_to(engine, &sample.state, &states)?, has_more))
}

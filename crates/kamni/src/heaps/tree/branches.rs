//! The strategy tree: one fastest move for the winner, every reply for the loser.
//! It is kept flat, so that nothing recurses as deep as the game is long.

use std::collections::{BTreeMap, HashMap};
use std::ops::{ControlFlow, Range};
use std::rc::Rc;
use std::sync::Arc;

use crate::base::budget::{Lease, Meter};
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::heaps::engine::action::Action;
use crate::heaps::engine::choose::sole_engine;
use crate::heaps::engine::choose::{Engine, unsettled};
use crate::heaps::engine::legal_move::{BestMove, LegalMove, weigh_moves};
use crate::heaps::engine::position::Position;
use crate::heaps::game::{Outcome, Player, State, Verdict};
use crate::heaps::rules::Rules;

const MOST_NODES: usize = 100_000;
const MOST_NODES_IN_PICTURE: usize = 2_000;
/// A node, its branch, and its share of the text made from them.
const BYTES_PER_NODE: u64 = 400;
const BYTES_PER_HEAP: u64 = 60;

/// A move and the position that it leaves. Nodes that repeat one share it.
#[derive(Clone, Debug)]
pub(crate) struct Branch {
    /// The start has none.
    pub action: Option<Action>,
    pub position: Position,
    /// Another move from the same position leaves the same heaps.
    pub has_twin: bool,
    pub is_over: bool,
    pub state: State,
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub branch: Arc<Branch>,
    /// The plies from the start.
    pub depth: usize,
    pub children: Range<usize>,
    /// The tree goes on below the depth asked for.
    pub is_cut: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    pub rules: Rules,
    pub winner: Option<Player>,
    pub verdict: Verdict,
    /// Level by level, from the start.
    pub nodes: Vec<Node>,
    pub notes: Vec<Message>,
}

impl Tree {
    /// The nodes' indices, each before its descendants.
    pub fn preorder(&self) -> impl Iterator<Item = usize> {
        let mut waiting = vec![0];
        std::iter::from_fn(move || {
            let index = waiting.pop()?;
            waiting.extend(self.nodes[index].children.clone().rev());
            Some(index)
        })
    }

    pub fn check_picture_size(&self) -> Result<()> {
        let Some(first_left_out) = self.nodes.get(MOST_NODES_IN_PICTURE) else { return Ok(()) };
        let cause = msg!("tree-limit-picture", n = self.nodes.len(), most = MOST_NODES_IN_PICTURE);
        Err(Error::limit(cause).hint(msg!("tree-hint-picture", depth = first_left_out.depth - 1)))
    }
}

/// The start, and how it stands.
pub(super) fn root(engine: &mut Engine) -> Result<(Branch, Verdict, Outcome)> {
    let state = engine.start(&[])?;
    let (verdict, _) = weigh_moves(engine, &state, |_, _, _| ())?;
    let position = Position::of(&engine.game, &state);
    let outcome = verdict.outcome().ok_or_else(|| unsettled(Position::text(&position.heaps)))?;
    let start = Branch { action: None, position, has_twin: false, is_over: !engine.can_move(&state)?, state };
    Ok((start, verdict, outcome))
}

pub(crate) fn tree(rules: &Rules, most_depth: Option<u64>, meter: &Rc<Meter>) -> Result<Tree> {
    let mut engine = sole_engine(rules, meter)?;
    let (start, verdict, outcome) = root(&mut engine)?;
    let leaf = |branch, depth| Node { branch, depth, children: 0..0, is_cut: false };
    let mut nodes = vec![leaf(Arc::new(start), 0)];
    let mut known = HashMap::<State, Vec<Arc<Branch>>>::new();
    let (mut index, mut lease) = (0, Lease::new(meter));
    while let Some(Node { branch, depth, .. }) = nodes.get(index).cloned() {
        let goes_on = !branch.is_over && outcome != Outcome::Draw;
        if most_depth == Some(depth as u64) {
            nodes[index].is_cut = goes_on;
        } else if goes_on {
            let bytes = BYTES_PER_NODE + BYTES_PER_HEAP * branch.state.len() as u64;
            if !known.contains_key(&branch.state) {
                let winner_moves = outcome.winner(Player::First) == Some(Player::after(depth));
                let most = (lease.room() / bytes + 1).min(MOST_NODES as u64) as usize;
                known.insert(branch.state.clone(), branches(&mut engine, &branch.state, winner_moves, most)?);
            }
            let first = nodes.len();
            nodes.extend(known[&branch.state].iter().map(|next| leaf(Arc::clone(next), depth + 1)));
            nodes[index].children = first..nodes.len();
            if nodes.len() > MOST_NODES {
                return Err(too_large(&nodes));
            }
            lease.grow(bytes * (nodes.len() - first) as u64)?;
        }
        index += 1;
    }
    let mut notes = rules.warnings.clone();
    notes.extend(engine.notes());
    notes.extend((verdict.plies().is_none() && nodes.len() > 1).then(|| msg!("tree-note-not-fastest")));
    Ok(Tree { rules: rules.clone(), winner: outcome.winner(Player::First), verdict, nodes, notes })
}

fn too_large(nodes: &[Node]) -> Error {
    let [depth, picture_depth] = [MOST_NODES, MOST_NODES_IN_PICTURE].map(|most| nodes[most].depth - 1);
    let hint = msg!("tree-hint", depth = depth, picture_depth = picture_depth, most = MOST_NODES_IN_PICTURE);
    Error::limit(msg!("tree-limit", most = MOST_NODES)).hint(hint)
}

/// Ascending. Replies stop at `most`, which shows that the tree cannot hold them.
pub(super) fn branches(
    engine: &mut Engine,
    state: &[i64],
    winner_moves: bool,
    most: usize,
) -> Result<Vec<Arc<Branch>>> {
    let (mut best, mut replies) = (BestMove::default(), BTreeMap::new());
    let (verdict, _) = weigh_moves(engine, state, |game, made, verdict| {
        if winner_moves {
            best.consider(game, state, made, verdict);
        }
    })?;
    if !winner_moves {
        let game = &engine.game;
        game.moves(state, &engine.meter, |made| {
            let order = (State::from_slice(game.heaps(made.next)), State::from_slice(made.next));
            replies.entry(order).or_insert_with(|| LegalMove::of(game, state, made));
            if replies.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
    }
    let is_proved = best.verdict().is_none_or(|left| left.outcome() == Some(Outcome::Loss));
    if verdict.outcome().is_none() || !is_proved {
        return Err(unsettled(Position::text(engine.game.heaps(state))));
    }
    let steps: Vec<_> = best.into_move().into_iter().chain(replies.into_values()).collect();
    let branch = |(index, step): (usize, &LegalMove)| {
        let is_twin =
            |other| steps.get(other).is_some_and(|twin: &LegalMove| twin.leaves.heaps == step.leaves.heaps);
        Ok(Arc::new(Branch {
            action: Some(step.action.clone()),
            position: step.leaves.clone(),
            has_twin: is_twin(index.wrapping_sub(1)) || is_twin(index + 1),
            is_over: !engine.can_move(&step.state)?,
            state: step.state.clone(),
        }))
    };
    steps.iter().enumerate().map(branch).collect()
}

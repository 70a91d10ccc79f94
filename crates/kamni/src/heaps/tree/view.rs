//! The strategy tree for a screen, which unfolds it. A position's subtree is given once, however it is reached.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use serde::Serialize;

use super::branches::{Branch, branches, root};
use super::wording::position;
use crate::base::budget::Meter;
use crate::base::error::{ErrorKind, Result};
use crate::document::{Language, say};
use crate::heaps::engine::choose::{Engine, sole_engine};
use crate::heaps::engine::position::Position;
use crate::heaps::game::{Player, State};
use crate::heaps::rules::Rules;
use crate::heaps::wording::conditions::Narrator;

/// No fork is begun after this many lines.
const MOST_LINES: usize = 1000;
const MOST_LINES_IN_FORK: usize = 200;

/// A strategy as the loser's choices, each with the winner's reply.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct TreeView {
    title: String,
    /// The start, and the winner's opening if he moves first. A draw has none.
    start: Option<Line>,
    /// Nearest to the start first.
    forks: Vec<Fork>,
    won: String,
    notes: Vec<String>,
}

/// A position at which the loser is to move.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Fork {
    /// The fewest plies that reach it.
    depth: usize,
    lines: Vec<Line>,
    /// Some of its moves, or all, are left out.
    is_cut: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
struct Line {
    plies: Vec<Ply>,
    /// Where play goes on. With none, it is over.
    fork: Option<usize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Ply {
    /// Who moved, and how. The start has none.
    made: Option<String>,
    position: String,
    /// For the player who is to move from it.
    is_lost: bool,
}

struct Unfolding<'a> {
    engine: Engine,
    narrator: &'a Narrator<'a>,
    winner: Player,
    /// Each fork's state and depth.
    found: Vec<(State, usize)>,
    places: HashMap<State, usize>,
}

impl Unfolding<'_> {
    /// `branch`, which is `depth` plies from the start, and the winner's reply to it.
    fn line(&mut self, mut branch: Arc<Branch>, mut depth: usize) -> Result<Line> {
        let mut plies = vec![self.ply(&branch, depth)];
        if !branch.is_over && Player::after(depth) == self.winner {
            branch = branches(&mut self.engine, &branch.state, true, 1)?.remove(0);
            depth += 1;
            plies.push(self.ply(&branch, depth));
        }
        let fork = (!branch.is_over).then(|| {
            *self.places.entry(branch.state.clone()).or_insert_with(|| {
                self.found.push((branch.state.clone(), depth));
                self.found.len() - 1
            })
        });
        Ok(Line { plies, fork })
    }

    fn ply(&self, branch: &Branch, depth: usize) -> Ply {
        let narrator = self.narrator;
        let made = branch.action.as_ref().map(|action| {
            format!("{}: {}", narrator.cast.name(Player::after(depth - 1)), narrator.action(action))
        });
        Ply { made, position: position(branch, narrator), is_lost: Player::after(depth) != self.winner }
    }

    fn fork(&mut self, state: &[i64], depth: usize) -> Result<Fork> {
        let moves = branches(&mut self.engine, state, false, MOST_LINES_IN_FORK + 1)?;
        let is_cut = moves.len() > MOST_LINES_IN_FORK;
        let lines = moves.into_iter().take(MOST_LINES_IN_FORK).map(|branch| self.line(branch, depth + 1));
        Ok(Fork { depth, lines: lines.collect::<Result<_>>()?, is_cut })
    }
}

pub(crate) fn view(rules: &Rules, language: Language, meter: &Rc<Meter>) -> Result<TreeView> {
    let mut engine = sole_engine(rules, meter)?;
    let (start, verdict, outcome) = root(&mut engine)?;
    let mut notes: Vec<_> = rules.warnings.iter().map(|note| say(language, note)).collect();
    let Some(winner) = outcome.winner(Player::First) else {
        let title = say!(language, "tree-draw");
        return Ok(TreeView { title, start: None, forks: Vec::new(), won: String::new(), notes });
    };
    let narrator = &Narrator::new(rules, language);
    let (of, from) = (narrator.cast.of(winner), Position::text(&start.position.heaps));
    let mut tree = Unfolding { engine, narrator, winner, found: Vec::new(), places: HashMap::new() };
    let start = tree.line(Arc::new(start), 0)?;
    let (mut forks, mut room) = (Vec::new(), MOST_LINES);
    while let Some((state, depth)) = tree.found.get(forks.len()).cloned() {
        let fork = match (room > 0).then(|| tree.fork(&state, depth)) {
            Some(Ok(fork)) => fork,
            Some(Err(error)) if error.kind() != ErrorKind::Limit || forks.is_empty() => return Err(error),
            // What lies nearer the start still stands.
            _ => Fork { depth, lines: Vec::new(), is_cut: true },
        };
        room = if fork.lines.is_empty() { 0 } else { room.saturating_sub(fork.lines.len()) };
        forks.push(fork);
    }
    notes.extend(tree.engine.notes().into_iter().map(|note| say(language, &note)));
    notes.extend(verdict.plies().is_none().then(|| say!(language, "tree-note-not-fastest")));
    Ok(TreeView {
        title: say!(language, "tree-title", of = of, position = from),
        start: Some(start),
        forks,
        won: say!(language, "tree-won", player = narrator.cast.name(winner)),
        notes,
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::branches::tree;
    use super::*;
    use crate::heaps::testing::{any_game, meter, rules, seeded};

    const DEPTH: usize = 5;

    fn unfold(view: &TreeView, line: &Line, depth: usize, seen: &mut Vec<(usize, String)>) {
        let plies = (depth..=DEPTH).zip(&line.plies);
        seen.extend(plies.map(|(depth, ply)| (depth, ply.position.clone())));
        let below = depth + line.plies.len();
        for next in line.fork.iter().filter(|_| below <= DEPTH).flat_map(|&fork| &view.forks[fork].lines) {
            unfold(view, next, below, seen);
        }
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn unfolded_it_is_the_whole_tree(random in any_game()) {
            let rules = rules(&random.text());
            let view = view(&rules, Language::English, &meter()).unwrap();
            let plain = tree(&rules, Some(DEPTH as u64), &meter()).unwrap();
            prop_assert_eq!(view.start.is_some(), plain.winner.is_some());
            let is_whole = view.forks.iter().all(|fork| !fork.is_cut || fork.depth >= DEPTH);
            if let Some(start) = view.start.as_ref().filter(|_| is_whole) {
                let (narrator, mut seen) = (Narrator::new(&rules, Language::English), Vec::new());
                unfold(&view, start, 0, &mut seen);
                let nodes = plain.preorder().map(|index| &plain.nodes[index]);
                prop_assert_eq!(seen, Vec::from_iter(nodes.map(|node| (node.depth, position(&node.branch, &narrator)))));
            }
        }
    }

    #[test]
    fn equal_subtrees_are_given_once() {
        let view = view(&rules("heaps: 300\ntake: 1, 2"), Language::English, &meter()).unwrap();
        assert_eq!(view.forks.len(), 100);
        assert!(view.forks.iter().all(|fork| fork.lines.len() == 2 && !fork.is_cut));
    }
}

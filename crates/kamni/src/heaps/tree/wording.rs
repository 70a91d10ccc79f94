//! The answer of `tree` as text and JSON.

use super::branches::{Branch, Tree};
use crate::document::{Document, Language, Section, json};
use crate::heaps::engine::position::Position;
use crate::heaps::game::{Player, winner_name};
use crate::heaps::solve::wording::heaps;
use crate::heaps::wording::conditions::Narrator;

/// Deeper forks are not indented further, or a long game's text would grow as the square of its length.
const MOST_INDENTS: usize = 16;

pub(super) fn document(tree: &Tree, language: Language) -> Document {
    let narrator = Narrator::new(&tree.rules, language);
    let mut document = narrator.restate(std::iter::empty());
    document.section(Section::Answer, say!(language, "tree-heading"));
    let Some(winner) = tree.winner else {
        document.paragraph(say!(language, "tree-draw"));
        return document;
    };
    let (of, other) = (narrator.cast.of(winner), narrator.cast.of(winner.other()));
    let reading = if tree.nodes[0].branch.is_over {
        say!(language, "answer-over")
    } else {
        say!(language, "tree-reading", of = of, other = other)
    };
    document.paragraph(format!("{} {reading}", narrator.announce(winner)));
    let (lines, is_flattened) = outline(tree, winner, &narrator);
    document.verbatim(lines);
    if is_flattened {
        document.paragraph(say!(language, "tree-flattened"));
    }
    if tree.nodes.iter().any(|node| node.is_cut) {
        document.paragraph(format!("… — {}.", say!(language, "tree-cut")));
    }
    document
}

/// The heaps, and whatever else tells them from a sibling's.
pub(super) fn position(branch: &Branch, narrator: &Narrator) -> String {
    let (position, heaps) = (&branch.position, Position::text(&branch.position.heaps));
    if branch.has_twin { format!("{heaps} [{}]", narrator.context(&position.context)) } else { heaps }
}

/// The lines, and whether some are indented less than their place in the tree asks.
fn outline(tree: &Tree, winner: Player, narrator: &Narrator) -> (Vec<String>, bool) {
    let won = say!(narrator.language, "tree-won", player = narrator.cast.name(winner));
    // The guides that run down past each node's descendants, and the forks above it.
    let mut guides = vec![(String::new(), 0); tree.nodes.len()];
    let mut lead_ins = vec![String::new(); tree.nodes.len()];
    let (mut lines, mut is_flattened) = (Vec::new(), false);
    for index in tree.preorder() {
        let (node, (guide, forks)) = (&tree.nodes[index], std::mem::take(&mut guides[index]));
        for child in node.children.clone() {
            let (fork, below) = match child + 1 == node.children.end {
                _ if node.children.len() == 1 || forks > MOST_INDENTS => ("", ""),
                _ if forks == MOST_INDENTS => ("┊ ", "┊ "),
                true => ("└─ ", "   "),
                false => ("├─ ", "│  "),
            };
            lead_ins[child] = format!("{guide}{fork}");
            guides[child] = (format!("{guide}{below}"), forks + usize::from(!fork.is_empty()));
        }
        is_flattened |= forks > MOST_INDENTS;
        let mut line = std::mem::take(&mut lead_ins[index]);
        if let Some(action) = &node.branch.action {
            let mover = narrator.cast.name(Player::after(node.depth - 1));
            line += &format!("{}. {mover}: {} → ", node.depth, narrator.action(action));
        }
        line += &position(&node.branch, narrator);
        if node.branch.is_over {
            line += &format!(" — {won}");
        }
        lines.push(if node.is_cut { line + " …" } else { line });
    }
    (lines, is_flattened)
}

/// Written by hand, since serde would recurse as deep as the game is long.
pub(super) fn to_json(tree: &Tree) -> String {
    let (winner, plies) = (winner_name(tree.winner), json::to_string(&tree.verdict.plies()));
    let (mut text, mut open) = (String::new(), 0);
    for node in tree.preorder().map(|index| &tree.nodes[index]) {
        if open > node.depth {
            text += &"]}".repeat(open - node.depth);
            text.push(',');
        }
        text += &format!("{{\"heaps\":{},", json::to_string(&heaps(&node.branch.position.heaps)));
        if node.depth == 0 {
            text += &format!("\"winner\":\"{winner}\",\"plies\":{plies},");
        }
        if node.is_cut {
            text += "\"cut\":true,";
        }
        text += "\"next\":[";
        open = node.depth + 1;
    }
    text + &"]}".repeat(open)
}

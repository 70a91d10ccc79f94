//! The solution of a game that the caller's code states, in words and as JSON.

use super::search::Solved;
use crate::document::{Document, Language, json};
use crate::heaps::game::Player;

/// Positions in a list.
const MOST_SHOWN: usize = 40;

pub(crate) fn document(
    solved: &Solved,
    winner: Option<Player>,
    mut name: impl FnMut(u32) -> String,
    language: Language,
) -> Document {
    let mut document = Document::default();
    document.paragraph(say!(language, "foreign-winner", winner = json::winner(winner)));
    let mut list = |title: String, positions: &[u32]| {
        let shown = positions.iter().take(MOST_SHOWN).map(|&position| format!("  {}", name(position)));
        document.paragraph(title);
        document.verbatim(shown.chain((positions.len() > MOST_SHOWN).then(|| "  …".to_owned())).collect());
    };
    if !solved.winning_moves.is_empty() {
        list(say!(language, "foreign-winning-moves"), &solved.winning_moves);
    }
    if let Some(line) = &solved.line {
        list(say!(language, "foreign-line", n = line.len() - 1), line);
    }
    document
}

pub(crate) fn json(solved: &Solved, winner: Option<Player>) -> String {
    json::to_string(&serde_json::json!({
        "winner": json::winner(winner),
        "plies": solved.verdict.plies(),
        "winning_moves": solved.winning_moves,
        "complete": solved.is_complete,
        "line": solved.line,
    }))
}

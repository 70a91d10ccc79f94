//! The solution of a game that the caller's code states, in words and as JSON.

use super::search::ForeignAnswer;
use crate::document::answer::{Answer, Sealed};
use crate::document::{Document, Language, json};
use crate::heaps::game::winner_name;

/// Positions in a list.
const MOST_SHOWN: usize = 40;

impl ForeignAnswer {
    /// The answer in words, with each position as `name` writes it.
    pub fn named_document(&self, mut name: impl FnMut(u32) -> String, language: Language) -> Document {
        let mut document = Document::default();
        document.paragraph(say!(language, "foreign-winner", winner = winner_name(self.0.winner)));
        let mut list = |title: String, positions: &[u32]| {
            let shown = positions.iter().take(MOST_SHOWN).map(|&position| format!("  {}", name(position)));
            document.paragraph(title);
            document
                .verbatim(shown.chain((positions.len() > MOST_SHOWN).then(|| "  …".to_owned())).collect());
        };
        if !self.0.winning_moves.is_empty() {
            list(say!(language, "foreign-winning-moves"), &self.0.winning_moves);
        }
        if let Some(line) = &self.0.principal_variation {
            list(say!(language, "foreign-line", n = line.len() - 1), line);
        }
        document
    }
}

impl Sealed for ForeignAnswer {}

impl Answer for ForeignAnswer {
    fn document(&self, language: Language) -> Document {
        self.named_document(|position| position.to_string(), language)
    }

    fn to_json(&self) -> String {
        json::to_string(&serde_json::json!({
            "winner": winner_name(self.0.winner),
            "plies": self.0.plies,
            "winning_moves": self.0.winning_moves,
            "complete": self.0.is_complete,
            "line": self.0.principal_variation,
        }))
    }

    fn notes(&self, language: Language) -> Vec<String> {
        Vec::from_iter((!self.0.is_complete).then(|| say!(language, "foreign-note-unsettled")))
    }
}

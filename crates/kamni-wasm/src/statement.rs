//! A problem's statement, pasted or opened as a file.

use std::io::Read;

use kamni::internal::{MarkedSentence, mark_statement, outline};
use kamni::{Error, Rules};
use serde::{Deserialize, Serialize};

use crate::reply::{Context, Fault};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Pasted {
    /// Without it, the job's file is read.
    text: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Understanding {
    text: String,
    is_statement: bool,
    /// Whether it is the text of a game instead.
    is_rules: bool,
    sentences: Vec<Sentence>,
    rules: String,
    notes: Vec<String>,
    /// With one, the rules are only those read so far.
    refusal: Option<Fault>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Sentence {
    /// Its text before the words that were not understood, those words, and the rest.
    parts: [String; 3],
    roles: Vec<String>,
    lines: Vec<String>,
}

impl Pasted {
    pub fn understand(&self, context: &mut Context) -> Result<Understanding, Error> {
        let mut file = Vec::new();
        // Half a statement is another game, so a file that fails part way counts as empty.
        if context.file.by_ref().take(Rules::MAX_BYTES as u64 + 1).read_to_end(&mut file).is_err() {
            file.clear();
        }
        let marked =
            mark_statement(self.text.as_ref().map_or(&file, |text| text.as_bytes()), context.language)?;
        let sentence = |MarkedSentence { parts, roles, lines }| Sentence { parts, roles, lines };
        let gives_a_game = |key| matches!(key, "heaps" | "move" | "take" | "octal");
        Ok(Understanding {
            is_rules: outline(&marked.text, context.language).iter().any(|line| gives_a_game(line.key)),
            text: marked.text,
            is_statement: marked.is_statement,
            sentences: marked.sentences.into_iter().map(sentence).collect(),
            rules: marked.rules,
            notes: marked.notes,
            refusal: marked.error.map(|error| context.fault(&error)),
        })
    }
}

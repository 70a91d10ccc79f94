//! `read`: the `.game` text of a problem's statement.

use serde::Serialize;

use super::rules::Source;
use super::rules::builder::Rules;
use super::statement::{is_statement, understand};
use crate::base::error::Error;
use crate::base::message::Message;
use crate::document::answer::heap_answer;
use crate::document::{Document, Language, json};
use crate::input::decode;

/// A game in the rules language, as [`read`] gives it.
#[derive(Clone, Debug)]
pub struct ReadAnswer(GameText);

#[derive(Clone, Debug, Serialize)]
struct GameText {
    game: String,
    #[serde(skip)]
    notes: Vec<Message>,
}

heap_answer!(ReadAnswer, document, json::to_string);

impl ReadAnswer {
    /// The text of a `.game` file. Each line stands under the sentences that it came from, as comments.
    pub fn game(&self) -> &str {
        &self.0.game
    }
}

/// Translates a problem's Russian statement into the rules language. A `.game` text is checked and kept as it is.
///
/// The bytes are UTF-8, UTF-16 or Windows-1251, and errors call them `name`.
///
/// ```
/// let statement = "В куче 15 камней. За один ход можно взять 1 или 2 камня. \
///     Проигрывает тот, кто не может сделать ход.";
/// let answer = kamni::read("", statement.as_bytes())?;
/// assert!(answer.game().contains("heaps: 15"));
/// # Ok::<(), kamni::Error>(())
/// ```
///
/// # Errors
/// The first words that were not understood, or the first fault of the rules, with the place.
pub fn read(name: &str, bytes: &[u8]) -> Result<ReadAnswer, Error> {
    let text = text_of(bytes)?;
    let (game, mut notes, origin) = if is_statement(&text) {
        let understanding = understand(name, &text);
        let game = understanding.game(&text);
        (understanding.error.map_or(Ok(game), Err)?, understanding.notes, "")
    } else {
        (text, Vec::new(), name)
    };
    notes.extend_from_slice(&Rules::builder().file(origin, game.as_bytes()).build()?.0.warnings);
    Ok(ReadAnswer(GameText { game, notes }))
}

/// A file's text with plain line ends, and without the Ctrl-Z of a DOS editor.
pub(crate) fn text_of(bytes: &[u8]) -> Result<String, Error> {
    Source::check_size(bytes.len())?;
    Ok(decode(bytes).trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn document(text: &GameText, _: Language) -> Document {
    let mut document = Document::default();
    document.verbatim(text.game.lines().map(str::to_owned).collect());
    document
}

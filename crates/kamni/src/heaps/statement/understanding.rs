//! What was understood of a statement, sentence by sentence.

use std::ops::Range;

use crate::base::error::Error;
use crate::base::message::Message;
use crate::document::terminal_safe;

#[derive(Debug, Default)]
pub(crate) struct Understanding {
    pub passages: Vec<Passage>,
    /// With an error, the rules read so far.
    pub lines: Vec<Line>,
    pub notes: Vec<Message>,
    pub error: Option<Error>,
}

/// A sentence.
#[derive(Clone, Debug)]
pub(crate) struct Passage {
    /// In bytes of the text.
    pub range: Range<usize>,
    /// Empty if it was not understood.
    pub roles: Vec<Role>,
    pub unread: Option<Range<usize>>,
}

/// A line of the `.game` text.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub text: String,
    /// The sentences that it comes from.
    pub passages: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Players,
    Start,
    Moves,
    Restriction,
    End,
    Winner,
    Example,
    Question,
    Boilerplate,
}

impl Role {
    /// Of a clause that the grammar tags so.
    pub(super) fn of(tag: &str) -> Self {
        match tag {
            "players" | "first" => Self::Players,
            "heaps" | "start" | "bound" => Self::Start,
            "moves" | "more" | "counter" | "glossary" => Self::Moves,
            "rounding" | "only" | "repeat" | "limit" | "whole" | "nonnegative" | "negative" => {
                Self::Restriction
            }
            "end" => Self::End,
            "win" | "verdict" | "otherwise" => Self::Winner,
            "example" | "story" => Self::Example,
            "label" | "known" | "ask" | "winner" | "pick" | "order" => Self::Question,
            _ => Self::Boilerplate,
        }
    }
}

impl Understanding {
    /// The `.game` text, with each line under the sentences of `text` that it comes from.
    pub fn game(&self, text: &str) -> String {
        let (mut game, mut quoted) = (String::new(), &[][..]);
        for line in &self.lines {
            if line.passages != quoted && !line.passages.is_empty() {
                game += if game.is_empty() { "" } else { "\n" };
                for &passage in &line.passages {
                    let words: Vec<_> =
                        text[self.passages[passage].range.clone()].split_whitespace().collect();
                    game += &format!("# {}\n", terminal_safe(&words.join(" ")));
                }
                quoted = &line.passages;
            }
            game += &format!("{}\n", line.text);
        }
        game
    }
}

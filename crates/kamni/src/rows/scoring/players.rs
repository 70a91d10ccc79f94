//! The two players' names. Sentences use them only as subjects, so no name needs declining.

use super::outcome::RowWinner;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::document::Language;

const LONGEST_NAME: usize = 40;

/// Alice and Bob, unless the user has named them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Players(Option<[String; 2]>);

impl Players {
    /// `Ann, Bob`, `Ann Bob` or `Ann and Bob`.
    pub fn parse(text: &str) -> Result<Self> {
        let names: Vec<_> = match text.contains([',', ';']) {
            true => text.split([',', ';']).map(str::trim).collect(),
            false => text.split_whitespace().filter(|word| !["and", "и"].contains(word)).collect(),
        };
        let are_short = names.iter().all(|name| (1..=LONGEST_NAME).contains(&name.chars().count()));
        match names[..] {
            [first, second] if are_short && first != second => Ok(Self(Some([first.into(), second.into()]))),
            _ => Err(Error::bad_input(msg!("row-players", n = LONGEST_NAME)).hint(msg!("row-hint-players"))),
        }
    }

    /// Who makes the move of this number, counting from 0.
    pub fn name(&self, turn: usize, language: Language) -> String {
        match (&self.0, turn % 2) {
            (Some(names), at) => names[at].clone(),
            (None, 0) => say!(language, "row-alice"),
            (None, _) => say!(language, "row-bob"),
        }
    }

    /// Contest judges expect these very words, whatever the language.
    pub fn verdict(&self, winner: RowWinner) -> String {
        match winner {
            RowWinner::First => self.name(0, Language::English),
            RowWinner::Second => self.name(1, Language::English),
            RowWinner::Draw => "Tie".to_owned(),
        }
    }

    pub fn result(&self, winner: RowWinner, language: Language) -> String {
        match winner {
            RowWinner::Draw => say!(language, "row-opening-ties"),
            _ => {
                let name = self.name(usize::from(winner == RowWinner::Second), language);
                say!(language, "row-opening-wins", player = name)
            }
        }
    }

    pub fn scores(&self, [one, other]: [String; 2], language: Language) -> Message {
        let [first, second] = [0, 1].map(|turn| self.name(turn, language));
        msg!("row-scores", first = first, second = second, one = one, other = other)
    }
}

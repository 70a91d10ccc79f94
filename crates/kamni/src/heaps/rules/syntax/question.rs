//! `PICK WHAT where CONDITION`, and the terms about who wins.

use num_traits::ToPrimitive;

use super::parser::Parser;
use super::token::{Kind, Symbol};
use super::tree::{Node, Syntax};
use super::words::{Word, spells};
use crate::base::error::Result;
use crate::heaps::game::Player;
use crate::heaps::rules::question::{Claim, Pick};

pub(crate) struct QuestionSyntax {
    pub pick: Pick,
    pub what: Vec<Syntax>,
    pub condition: Syntax,
}

impl Parser {
    /// Lets terms call the players by these names.
    pub fn with_players(&mut self, names: Vec<(String, Player)>) -> &mut Self {
        self.player_names = names;
        self
    }

    pub fn question(&mut self) -> Result<QuestionSyntax> {
        let pick = match self.one_of(&[
            (Word::All, Pick::All),
            (Word::Count, Pick::Count),
            (Word::Sum, Pick::Sum),
            (Word::Min, Pick::Least(1)),
            (Word::Max, Pick::Greatest(1)),
            (Word::Minmax, Pick::Ends),
        ])? {
            Pick::Least(_) => Pick::Least(self.how_many()?),
            Pick::Greatest(_) => Pick::Greatest(self.how_many()?),
            pick => pick,
        };
        self.question_after(pick)
    }

    pub fn question_after(&mut self, pick: Pick) -> Result<QuestionSyntax> {
        let mut what = vec![self.arithmetic()?];
        // Russian puts a comma before «где».
        while self.eat(Symbol::Comma) && self.word_ahead(0) != Some(Word::Where) {
            what.push(self.arithmetic()?);
        }
        self.expect_word(Word::Where)?;
        Ok(QuestionSyntax { pick, what, condition: self.expression()? })
    }

    /// The 2 of `min 2 S`, but not of `min 2*S` or `min 2S`.
    fn how_many(&mut self) -> Result<usize> {
        let (number, next) = (self.peek().clone(), self.ahead(1));
        let starts_a_value =
            matches!(next.kind, Kind::Name(_) | Kind::Number(_) | Kind::Symbol(Symbol::Open));
        match number.kind {
            Kind::Number(count) if starts_a_value && !number.span.touches(&next.span) => {
                self.advance();
                Some(count.to_usize().unwrap_or(usize::MAX))
                    .filter(|&count| count > 0)
                    .ok_or_else(|| number.span.error(msg!("rules-pick-count")))
            }
            _ => Ok(1),
        }
    }

    /// Reads `the first player wins`, `первый не выигрывает` or `выигрывает первый`: who, whether it is denied, and
    /// whether it says `can win`.
    fn who_wins(&mut self) -> Result<Option<(Player, bool, bool)>> {
        let before = self.at;
        let is_verb_first = self.eat_word(Word::Wins);
        let pass_over =
            |parser: &mut Self, words| parser.at += usize::from(spells(parser.peek().span.text(), words));
        pass_over(self, &["the"]);
        if let Some(player) = self.player_ahead() {
            self.at += 1;
            pass_over(self, &["player", "игрок"]);
            if is_verb_first {
                return Ok(Some((player, false, false)));
            }
            let is_denied = self.eat_word(Word::Not);
            if matches!(self.word_ahead(0), Some(Word::Wins | Word::Can)) {
                let allows_blunders = self.eat_word(Word::Can);
                self.expect_word(Word::Wins)?;
                return Ok(Some((player, is_denied, allows_blunders)));
            }
        }
        self.at = before;
        Ok(None)
    }

    /// `first wins in 2` and the like, if that comes next. Russian denies it from inside: `первый не выигрывает`.
    pub(super) fn term(&mut self) -> Result<Option<Syntax>> {
        let start = self.peek().span.clone();
        let Some((player, is_denied, allows_blunders)) = self.who_wins()? else { return Ok(None) };
        // «не позже 2»
        if self.word_ahead(0) == Some(Word::Not) && self.word_ahead(1) == Some(Word::Within) {
            self.advance();
        }
        let claim = match (self.word_ahead(0), allows_blunders) {
            (Some(Word::In), false) => Claim::WinsIn,
            (Some(Word::Within), false) => Claim::WinsWithin,
            (Some(Word::In), true) => Claim::CanWinIn,
            (Some(Word::Within), true) => Claim::CanWinWithin,
            (_, false) => Claim::Wins,
            (_, true) => {
                return Err(self.since(&start).error(msg!("rules-can-win")).hint(msg!("hint-can-win")));
            }
        };
        let mut turn = None;
        if claim != Claim::Wins {
            self.advance();
            turn = Some(self.arithmetic()?);
            self.eat_word(Word::Moves);
        }
        let term = Syntax::new(Node::Term(player, claim, turn), self.since(&start))?;
        if !is_denied {
            return Ok(Some(term));
        }
        // In everyday speech «не может выиграть за 1» denies a strategy, not a lucky play.
        if allows_blunders {
            return Err(term.span.error(msg!("rules-cannot-win")).hint(msg!("hint-cannot-win")));
        }
        Syntax::new(Node::Not(term), self.since(&start)).map(Some)
    }
}

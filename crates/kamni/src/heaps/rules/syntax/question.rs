//! `PICK WHAT where CONDITION`, or the same as an exam words it.

use num_traits::ToPrimitive;

use super::parser::Parser;
use super::token::{Kind, Symbol};
use super::tree::Syntax;
use super::words::Word;
use crate::base::error::Result;
use crate::heaps::game::Player;
use crate::heaps::rules::expr::Op;
use crate::heaps::rules::question::Pick;

const LEAST: &str = "least|smallest|minimum|minimal|наименьш*|минимальн*";
const GREATEST: &str = "greatest|largest|maximum|maximal|наибольш*|максимальн*";
const WHERE: &[&str] =
    &["where|где|when|когда", "при|для котор*", "for which", "such that", "такое|такие|таких что"];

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
        self.eat_phrase(&["find|найдите|найти|укажите|назовите|определите? the?"]);
        // «при каких S выигрывает Петя» needs no «где».
        let is_direct = self.eat_phrase(&["при каких|каком"]);
        let pick = match self.attempt(Self::pick_in_words) {
            Some(pick) => pick,
            None if is_direct => Pick::All,
            None => match self.one_of(&[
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
            },
        };
        self.eat_phrase(&[
            "существует? of? all|всех? the? такое|такие|таких? возможн*? value|values|значени*? of?",
        ]);
        self.sought(pick, is_direct)
    }

    /// «два наименьших», `least and greatest`.
    fn pick_in_words(&mut self) -> Option<Pick> {
        if self.eat_phrase(&["how many", "number of"]) {
            return Some(Pick::Count);
        }
        if self.eat_phrase(&["сумму"]) {
            return Some(Pick::Sum);
        }
        let in_digits =
            |parser: &mut Self| parser.advance().span.text().parse().ok().filter(|&count| count > 0);
        let count = self.cardinal().or_else(|| self.attempt(in_digits));
        if count.is_none() && self.eat_phrase(&[&format!("{LEAST} and|и the? {GREATEST}")]) {
            return Some(Pick::Ends);
        }
        let count = count.unwrap_or(1);
        let least = self.eat_phrase(&[LEAST]).then_some(Pick::Least(count));
        least.or_else(|| self.eat_phrase(&[GREATEST]).then_some(Pick::Greatest(count)))
    }

    pub fn question_after(&mut self, pick: Pick) -> Result<QuestionSyntax> {
        self.sought(pick, false)
    }

    fn sought(&mut self, pick: Pick, is_direct: bool) -> Result<QuestionSyntax> {
        let mut what = vec![self.arithmetic()?];
        while !self.eat_phrase(WHERE) {
            if self.eat(Symbol::Comma) {
                what.push(self.arithmetic()?);
            } else if is_direct {
                break;
            } else {
                return Err(self.expected_word(&[Word::Where]));
            }
        }
        Ok(QuestionSyntax { pick, what, condition: self.clauses()? })
    }

    /// Conditions joined by `but`, which binds more weakly than `or`.
    pub fn clauses(&mut self) -> Result<Syntax> {
        let mut all = self.expression()?;
        // A plain `and` gets here only after a comma.
        while self.eat_phrase(&["but|но|причем|and|и|а при этом", "but|но|причем|and|и|а", "при этом"])
        {
            self.is_after_but = true;
            all = Syntax::binary(Op::And, all, self.expression()?)?;
        }
        Ok(all)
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
}

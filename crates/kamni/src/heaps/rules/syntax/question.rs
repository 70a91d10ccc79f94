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
use crate::heaps::rules::span::Span;

const LEAST: &str = "least|smallest|minimum|minimal|наименьш*|минимальн*";
const GREATEST: &str = "greatest|largest|maximum|maximal|наибольш*|максимальн*";
const WHERE: &[&str] =
    &["where|где|when|когда", "при|для котор*", "for which", "such that", "такое|такие|таких что"];
const DESCENDING: &[&str] = &["in? descending order?", "по убыванию", "в порядке убывания"];

pub(crate) struct QuestionSyntax {
    pub pick: Pick,
    pub what: Vec<Syntax>,
    pub is_descending: bool,
    pub condition: Syntax,
}

/// The `19` of `19) min S where …`, and what follows the bracket. A label is digits, a letter, or both.
pub(crate) fn split_label(line: &Span) -> (Option<Span>, Span) {
    let text = line.text();
    let rest = text.trim_start_matches(|mark: char| mark.is_ascii_digit());
    let rest = rest.strip_prefix(char::is_alphabetic).unwrap_or(rest);
    match text.len() - rest.len() {
        end @ 1.. if rest.starts_with(')') => {
            (Some(line.part(0..end)), line.part(end + 1..text.len()).trimmed())
        }
        _ => (None, line.clone()),
    }
}

impl Parser {
    /// `winner` or «кто выигрывает», if that comes next.
    pub fn eat_who_wins(&mut self) -> bool {
        self.eat_phrase(&["winner|победитель", "who wins", "кто выигрывает|выиграет|побеждает|победит"])
    }

    /// What follows `winner`: nothing, or `from` and a list.
    pub fn given_starts(&mut self) -> Result<Vec<Syntax>> {
        if self.is_at_end() {
            return Ok(Vec::new());
        }
        if !self.eat_phrase(&["from|из|для|при|в позици*?"]) {
            return Err(self.expected(msg!("expected-word", n = 1, english = "`from`", russian = "`из`")));
        }
        self.list(Self::arithmetic)
    }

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
                (Word::Product, Pick::Product),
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
        let mut is_descending = false;
        while !self.eat_phrase(WHERE) {
            if !is_descending && self.eat_phrase(DESCENDING) {
                is_descending = true;
            } else if !is_descending && self.eat(Symbol::Comma) {
                what.push(self.arithmetic()?);
            } else if is_direct {
                break;
            } else {
                return Err(self.expected_word(&[Word::Where]));
            }
        }
        Ok(QuestionSyntax { pick, what, is_descending, condition: self.clauses()? })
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

//! A cursor over the tokens of one value.

use super::token::{Kind, Symbol, Token, tokens};
use super::tree::Subject;
use super::words::{Word, spells};
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::heaps::game::Player;
use crate::heaps::rules::span::Span;

pub(crate) struct Parser {
    pub(super) tokens: Vec<Token>,
    pub(super) at: usize,
    pub(super) nesting: usize,
    /// Names that stand for `first` and `second` in a question.
    pub(super) player_names: Vec<(String, Player)>,
    /// Whom the last term spoke of, for a next one that leaves the name out.
    pub(super) subject: Option<Subject>,
    /// After `but`, a term may leave out its verb too.
    pub(super) is_after_but: bool,
}

impl Parser {
    /// Reads the whole of `value` with `read`.
    pub fn read<T>(value: &Span, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let mut parser = Self {
            tokens: tokens(value)?,
            at: 0,
            nesting: 0,
            player_names: Vec::new(),
            subject: None,
            is_after_but: false,
        };
        let result = read(&mut parser)?;
        if parser.is_at_end() {
            return Ok(result);
        }
        let extra = parser.peek();
        let hint = match extra.kind {
            Kind::Name(Some(Word::Else)) => msg!("hint-bracket-choice"),
            Kind::Symbol(Symbol::Comma) => msg!("hint-join-conditions"),
            Kind::Symbol(Symbol::Close) => msg!("hint-brackets"),
            _ => msg!("hint-comma"),
        };
        Err(extra.span.error(msg!("rules-unexpected", text = extra.span.text())).hint(hint))
    }

    pub(super) fn peek(&self) -> &Token {
        self.ahead(0)
    }

    pub(super) fn ahead(&self, distance: usize) -> &Token {
        &self.tokens[(self.at + distance).min(self.tokens.len() - 1)]
    }

    pub(super) fn advance(&mut self) -> Token {
        let token = self.peek().clone();
        self.at = (self.at + 1).min(self.tokens.len() - 1);
        token
    }

    pub fn is_at_end(&self) -> bool {
        self.peek().kind == Kind::End
    }

    /// From `start` to the last token read.
    pub(super) fn since(&self, start: &Span) -> Span {
        start.through(&self.tokens[self.at.saturating_sub(1)].span)
    }

    pub(super) fn word_ahead(&self, distance: usize) -> Option<Word> {
        match self.ahead(distance).kind {
            Kind::Name(word) => word,
            _ => None,
        }
    }

    pub fn eat(&mut self, symbol: Symbol) -> bool {
        let found = self.peek().kind == Kind::Symbol(symbol);
        self.at += usize::from(found);
        found
    }

    pub fn eat_word(&mut self, word: Word) -> bool {
        let found = self.word_ahead(0) == Some(word);
        self.at += usize::from(found);
        found
    }

    /// Takes a word that `read` knows.
    pub fn eat_label<T>(&mut self, read: impl FnOnce(&Span) -> Option<T>) -> Option<T> {
        let label = read(&self.peek().span)?;
        self.advance();
        Some(label)
    }

    pub fn expect(&mut self, symbol: Symbol, text: &str) -> Result<()> {
        if self.eat(symbol) { Ok(()) } else { Err(self.expected(msg!("expected-text", text = text))) }
    }

    pub fn expect_word(&mut self, word: Word) -> Result<()> {
        if self.eat_word(word) { Ok(()) } else { Err(self.expected_word(&[word])) }
    }

    /// The first of `choices` whose word comes next.
    pub fn one_of<T: Copy>(&mut self, choices: &[(Word, T)]) -> Result<T> {
        let found = choices.iter().find(|(word, _)| self.eat_word(*word)).map(|(_, value)| *value);
        found.ok_or_else(|| self.expected_word(&choices.iter().map(|(word, _)| *word).collect::<Vec<_>>()))
    }

    pub(super) fn expected_word(&self, words: &[Word]) -> Error {
        let spelt = |is_english: bool| {
            let first =
                |word: &Word| word.spellings().iter().find(|spelling| spelling.is_ascii() == is_english);
            words
                .iter()
                .filter_map(first)
                .map(|spelling| format!("`{spelling}`"))
                .collect::<Vec<_>>()
                .join(", ")
        };
        self.expected(msg!("expected-word", n = words.len(), english = spelt(true), russian = spelt(false)))
    }

    pub(super) fn expected(&self, what: Message) -> Error {
        let Token { kind, span } = self.peek();
        span.error(match kind {
            Kind::End => msg!("rules-ends-early", what = what),
            _ => msg!("rules-expected", what = what, text = span.text()),
        })
    }

    pub fn name(&mut self) -> Result<Span> {
        match self.peek().kind {
            Kind::Name(_) => Ok(self.advance().span),
            _ => Err(self.expected(msg!("expected-name"))),
        }
    }

    /// A word after a number that says what is counted, if one comes next.
    pub fn noun(&mut self) -> Option<Span> {
        let ends_a_value = match self.ahead(1).kind {
            Kind::Name(word) => word.is_some_and(Word::joins),
            Kind::Symbol(symbol) => symbol == Symbol::Comma,
            _ => self.ahead(1).kind == Kind::End,
        };
        (self.peek().may_be_a_noun() && ends_a_value).then(|| self.advance().span)
    }

    pub(super) fn player_ahead(&self) -> Option<Player> {
        match self.word_ahead(0) {
            Some(Word::First) => Some(Player::First),
            Some(Word::Second) => Some(Player::Second),
            _ => {
                let typed = self.peek().span.text();
                self.player_names.iter().find(|(name, _)| spells(typed, &[name])).map(|(_, player)| *player)
            }
        }
    }

    /// Items separated by commas. A comma may end the line.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(Symbol::Comma) && !self.is_at_end() {
            items.push(item(self)?);
        }
        Ok(items)
    }
}

//! Expressions, by precedence climbing.

use super::parser::Parser;
use super::token::{Kind, Symbol};
use super::tree::{DEEPEST, Node, Syntax, ValuesSyntax};
use super::words::Word;
use crate::base::error::Result;
use crate::heaps::rules::expr::{Op, Precedence};
use crate::heaps::rules::span::Span;

impl Parser {
    pub fn expression(&mut self) -> Result<Syntax> {
        let then = self.condition()?;
        if !self.eat_word(Word::If) {
            return Ok(then);
        }
        let condition = self.condition()?;
        self.expect_word(Word::Else)?;
        let otherwise = self.nested(Self::expression)?;
        let span = then.span.through(&otherwise.span);
        Syntax::new(Node::Choice { condition, then, otherwise }, span)
    }

    /// An expression that leaves a following `if` alone.
    pub fn condition(&mut self) -> Result<Syntax> {
        self.operand(Precedence::Or)
    }

    /// An expression that leaves a following comparison alone.
    pub fn arithmetic(&mut self) -> Result<Syntax> {
        self.operand(Precedence::Sum)
    }

    pub fn values(&mut self) -> Result<ValuesSyntax> {
        if let Some((low, high)) = self.bounds_in_words()? {
            return Ok(ValuesSyntax::Range(low, high));
        }
        let opens = self.peek().kind == Kind::Symbol(Symbol::Open);
        let first = self.arithmetic()?;
        if self.eat(Symbol::Dots) {
            let is_open = self.is_at_end() || self.word_ahead(0) == Some(Word::If);
            return Ok(if is_open {
                ValuesSyntax::From(first)
            } else {
                ValuesSyntax::Range(first, self.arithmetic()?)
            });
        }
        if let Some((low, high)) = first.dashed_pair() {
            let hint = msg!("hint-write", text = format!("{low}..{high}"));
            return Err(first.span.error(msg!("rules-dash-range")).hint(hint));
        }
        match *first.node {
            Node::List(items) => Ok(ValuesSyntax::List(items)),
            _ if opens => Ok(ValuesSyntax::List(vec![first])),
            _ => Err(first.span.error(msg!("rules-values")).hint(msg!("hint-values"))),
        }
    }

    fn nested(&mut self, read: impl FnOnce(&mut Self) -> Result<Syntax>) -> Result<Syntax> {
        self.nesting += 1;
        if self.nesting > DEEPEST {
            return Err(self.peek().span.limit(msg!("limit-depth", n = DEEPEST)));
        }
        let result = read(self);
        self.nesting -= 1;
        result
    }

    fn operand(&mut self, weakest: Precedence) -> Result<Syntax> {
        let left = self.prefixed(weakest)?;
        self.continued(left, weakest)
    }

    fn prefixed(&mut self, weakest: Precedence) -> Result<Syntax> {
        let start = self.peek().span.clone();
        let node = if weakest <= Precedence::Not && self.eat_word(Word::Not) {
            Node::Not(self.nested(|parser| parser.operand(Precedence::Not))?)
        } else if self.eat(Symbol::Operator(Op::Sub)) {
            Node::Negative(self.nested(|parser| parser.operand(Precedence::Sign))?)
        } else if self.eat(Symbol::Operator(Op::Add)) {
            return self.nested(|parser| parser.operand(Precedence::Sign));
        } else {
            return self.atom();
        };
        Syntax::new(node, self.since(&start))
    }

    fn operator_ahead(&self) -> Option<Op> {
        match self.peek().kind {
            Kind::Symbol(Symbol::Operator(op)) => Some(op),
            Kind::Symbol(Symbol::Assign) => Some(Op::Eq),
            Kind::Name(Some(Word::And)) => Some(Op::And),
            Kind::Name(Some(Word::Or)) => Some(Op::Or),
            _ => None,
        }
    }

    /// `left`, with every following operator at least as strong as `weakest` applied to it.
    pub(super) fn continued(&mut self, mut left: Syntax, weakest: Precedence) -> Result<Syntax> {
        loop {
            left = match self.operator_ahead().filter(|op| op.precedence() >= weakest) {
                Some(op) if op.precedence() == Precedence::Comparison => self.comparison(left)?,
                Some(op) => {
                    self.advance();
                    let right = self.nested(|parser| parser.operand(op.right_precedence()))?;
                    Syntax::binary(op, left, right)?
                }
                None if weakest <= Precedence::Comparison && self.is_membership_ahead() => {
                    self.membership(left)?
                }
                None => return Ok(left),
            };
        }
    }

    fn comparison(&mut self, first: Syntax) -> Result<Syntax> {
        let mut rest = Vec::new();
        while let Some(op) = self.operator_ahead().filter(|op| op.precedence() == Precedence::Comparison) {
            self.advance();
            rest.push((op, self.arithmetic()?));
        }
        let span = self.since(&first.span);
        Syntax::new(Node::Comparison(first, rest), span)
    }

    fn is_membership_ahead(&self) -> bool {
        self.word_ahead(usize::from(self.word_ahead(0) == Some(Word::Not))) == Some(Word::In)
    }

    fn membership(&mut self, value: Syntax) -> Result<Syntax> {
        let is_negated = self.eat_word(Word::Not);
        self.advance();
        let values = self.values()?;
        let span = self.since(&value.span);
        let member = Syntax::new(Node::Member(value, values), span.clone())?;
        if is_negated { Syntax::new(Node::Not(member), span) } else { Ok(member) }
    }

    fn atom(&mut self) -> Result<Syntax> {
        if let Some(term) = self.term()? {
            return Ok(term);
        }
        let start = self.peek().span.clone();
        match self.peek().kind.clone() {
            Kind::Number(value) => self.number(Node::Number(value)),
            Kind::Decimal(digits, scale) => self.number(Node::Decimal(digits, scale)),
            // A single letter may be a name that looks like a Russian preposition.
            Kind::Name(word) if !word.is_some_and(Word::joins) || start.text().chars().count() == 1 => {
                self.advance();
                if !self.eat(Symbol::Open) {
                    return Syntax::new(Node::Name(word), start);
                }
                let arguments = self.bracketed()?;
                Syntax::new(Node::Call(start.clone(), word, arguments), self.since(&start))
            }
            Kind::Symbol(Symbol::Open) => {
                self.advance();
                self.group(&start)
            }
            _ => Err(self.expected(msg!("expected-value"))),
        }
    }

    fn group(&mut self, open: &Span) -> Result<Syntax> {
        let mut items = self.bracketed()?;
        if items.len() > 1 {
            return Syntax::new(Node::List(items), self.since(open));
        }
        let mut only = items.remove(0);
        only.span = self.since(open);
        Ok(only)
    }

    fn bracketed(&mut self) -> Result<Vec<Syntax>> {
        let items = self.list(|parser| parser.nested(Self::expression))?;
        self.expect(Symbol::Close, ")")?;
        Ok(items)
    }

    /// A number, times what touches it: `2S`, `2(x+1)`.
    fn number(&mut self, node: Node) -> Result<Syntax> {
        let number = Syntax::new(node, self.advance().span)?;
        let next = self.peek();
        let is_factor = match next.kind {
            Kind::Name(word) => !word.is_some_and(Word::joins) || next.span.text() == "В",
            _ => next.kind == Kind::Symbol(Symbol::Open),
        };
        if !is_factor || !number.span.touches(&next.span) {
            return Ok(number);
        }
        let factor = self.nested(|parser| parser.operand(Precedence::Power))?;
        Syntax::binary(Op::Mul, number, factor)
    }
}

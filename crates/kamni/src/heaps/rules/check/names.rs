//! What each name means where it is written.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use crate::base::error::{Error, Result};
use crate::heaps::rules::expr::{Expr, Var};
use crate::heaps::rules::model::Rules;
use crate::heaps::rules::source::{Entry, Key};
use crate::heaps::rules::span::Span;
use crate::heaps::rules::syntax::Parser;
use crate::heaps::rules::syntax::words::{Word, canonical, fold, is_capital, nearest};

const MOST_COUNTERS: usize = 64;
const POSITION_WORDS: [(Word, Var); 7] = [
    (Word::Heap, Var::OwnNumber),
    (Word::Sum, Var::Sum),
    (Word::Product, Var::Product),
    (Word::Min, Var::Min),
    (Word::Max, Var::Max),
    (Word::Prev, Var::Prev),
    (Word::Turn, Var::Turn),
];

/// What an expression may read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// Numbers of any length.
    Constants,
    /// Unknowns, and numbers of any length.
    Start,
    Unknowns,
    Position,
    /// The position, with one heap singled out as `x`.
    OneHeap,
}

pub(super) struct Namespace<'a> {
    pub rules: &'a Rules,
    pub reach: Reach,
    pub loops: Vec<String>,
}

/// Whether the rules call their heaps `x` and `y`: they use a `y` that nothing declares.
pub(super) fn are_coordinates(rules: &Rules, entries: &[&Entry]) -> bool {
    let of_play =
        |entry: &&&Entry| matches!(entry.key, Key::Move | Key::Take | Key::End | Key::Limit | Key::Winner);
    let words: Vec<_> =
        entries.iter().filter(of_play).flat_map(|entry| Parser::names(&entry.value)).collect();
    let loops = words.windows(2).filter(|pair| Word::read(&pair[0]) == Some(Word::For)).map(|pair| &pair[1]);
    let declared: Vec<_> = loops
        .chain(rules.memory.iter().map(|counter| &counter.name))
        .chain(rules.unknowns.iter().map(|unknown| &unknown.name))
        .chain(rules.fixed.iter().map(|(name, _)| name))
        .map(|name| canonical(name))
        .collect();
    let is_free_y = |name: String| name.eq_ignore_ascii_case("y") && !declared.contains(&name);
    matches!(rules.heap_count(), 2 | 3) && words.iter().any(|word| is_free_y(canonical(word)))
}

impl<'a> Namespace<'a> {
    pub fn new(rules: &'a Rules, reach: Reach) -> Self {
        Self { rules, reach, loops: Vec::new() }
    }

    pub fn constant(&self, value: &BigInt, span: &Span) -> Result<Expr> {
        match value.to_i64() {
            Some(value) => Ok(Expr::Const(value)),
            None if matches!(self.reach, Reach::Start | Reach::Constants) => {
                Ok(Expr::Huge(Box::new(value.clone())))
            }
            None => Err(span.error(msg!("rules-long-number"))),
        }
    }

    pub fn look_up(&self, span: &Span, word: Option<Word>) -> Result<Expr> {
        let span = &span.unbracketed();
        let name = canonical(span.text());
        if let Some(index) = self.loops.iter().position(|declared| canonical(declared) == name) {
            return Ok(Expr::Var(Var::Loop(index)));
        }
        if let Some((_, value)) = self.rules.fixed.iter().find(|(declared, _)| *declared == name) {
            return self.constant(value, span);
        }
        let unknown = self.rules.unknowns.iter().position(|unknown| unknown.name == name);
        if let Some(index) = unknown.filter(|_| self.reach != Reach::Constants) {
            return Ok(Expr::Var(Var::Unknown(index)));
        }
        let var = self.position_name(&name, word).ok_or_else(|| self.undeclared(span, &name))?;
        let count = self.rules.heap_count();
        match var {
            _ if !matches!(self.reach, Reach::Position | Reach::OneHeap) => {
                let error = span.error(msg!("rules-no-position", name = span.text()));
                Err(match self.likely_unknown(&name) {
                    Some(unknown) => error.hint(msg!("hint-did-you-mean", text = unknown)),
                    None => error.hint(msg!("hint-declare", name = "S")),
                })
            }
            Var::Heap(index) if index >= count => {
                Err(span.error(msg!("rules-no-such-heap", name = span.text(), n = count)))
            }
            // Such a move changes any heap, and `x` has always meant that one.
            Var::Heap(_) if self.reach == Reach::OneHeap && self.coordinate(&name).is_some() => Err(span
                .error(msg!("rules-lone-coordinate", name = span.text()))
                .hint(msg!("hint-coordinates"))),
            Var::Own | Var::OwnNumber if count > 1 && self.reach != Reach::OneHeap => {
                Err(span.error(msg!("rules-which-heap", name = span.text())).hint(msg!("hint-which-heap")))
            }
            _ => Ok(Expr::Var(var)),
        }
    }

    fn coordinate(&self, name: &str) -> Option<usize> {
        let letters = ["x", "y", "z"].iter().take(self.rules.heap_count());
        letters.into_iter().position(|letter| self.rules.has_coordinates && name.eq_ignore_ascii_case(letter))
    }

    fn position_name(&self, name: &str, word: Option<Word>) -> Option<Var> {
        if let Some(index) = self.rules.memory.iter().position(|counter| canonical(&counter.name) == name) {
            return Some(Var::Memory(index));
        }
        if let Some(index) = self.coordinate(name) {
            return Some(Var::Heap(index));
        }
        match name.as_bytes() {
            [b'x' | b'X'] => Some(Var::Own),
            [letter @ b'a'..=b'f'] => Some(Var::Heap(usize::from(letter - b'a'))),
            _ => POSITION_WORDS.iter().find(|(known, _)| Some(*known) == word).map(|(_, var)| *var),
        }
    }

    /// The unknown that a letter most likely stands for. The Cyrillic С is both C's twin and S's sound.
    fn likely_unknown(&self, name: &str) -> Option<&str> {
        let declared = self
            .rules
            .unknowns
            .iter()
            .map(|unknown| &unknown.name)
            .chain(self.rules.fixed.iter().map(|(name, _)| name));
        let upper = name.to_uppercase();
        let rank = |unknown: &&String| (**unknown != upper, !(upper == "C" && *unknown == "S"));
        declared.filter(|_| name.chars().count() == 1).min_by_key(rank).map(String::as_str)
    }

    fn undeclared(&self, span: &Span, name: &str) -> Error {
        let lower = fold(name);
        let reads_position = matches!(self.reach, Reach::Position | Reach::OneHeap);
        let is_heap_letter = matches!(self.position_name(&lower, None), Some(Var::Heap(index)) if index < self.rules.heap_count());
        let own_names = self
            .loops
            .iter()
            .chain(self.rules.memory.iter().map(|counter| &counter.name))
            .map(String::as_str);
        let words = POSITION_WORDS.iter().flat_map(|(word, _)| word.spellings().iter().copied());
        let suggestion = own_names
            .clone()
            .find(|declared| fold(declared) == lower)
            .or((is_heap_letter && reads_position && span.text().is_ascii()).then_some(lower.as_str()))
            .or_else(|| {
                self.likely_unknown(name).filter(|unknown| is_capital(name) || fold(unknown) == lower)
            })
            .or_else(|| nearest(&fold(span.text()), own_names.chain(words)));
        let hint = match suggestion {
            Some(suggestion) => msg!("hint-did-you-mean", text = suggestion),
            None if reads_position && !is_capital(name) => msg!("hint-names"),
            None => msg!(
                "hint-declare",
                name = if lower.chars().count() == 1 { lower.to_uppercase() } else { "S".to_owned() }
            ),
        };
        let cause = match span.text() {
            text if text != name && name.chars().count() == 1 => {
                msg!("rules-undeclared-cyrillic", name = text)
            }
            text => msg!("rules-undeclared", name = text),
        };
        span.error(cause).hint(hint)
    }

    /// A name for a `for` variable. It may hide a heap's letter, but nothing else.
    pub fn fresh_loop(&self, span: &Span) -> Result<String> {
        let name = canonical(span.text());
        let word = Word::read(span.text()).filter(|_| name.chars().count() > 1);
        let is_taken = word.is_some_and(|word| {
            !matches!(word, Word::Count | Word::Moves | Word::Own | Word::PowerOfTwo | Word::LowBit)
        }) || matches!(self.position_name(&name, None), Some(Var::Own | Var::Memory(_)))
            || self.coordinate(&name).is_some()
            || self.loops.iter().any(|declared| canonical(declared) == name)
            || self.rules.unknowns.iter().any(|unknown| unknown.name == name)
            || self.rules.fixed.iter().any(|(declared, _)| *declared == name);
        if is_taken {
            return Err(span
                .error(msg!("rules-name-taken", name = span.text()))
                .hint(msg!("hint-other-name")));
        }
        Ok(if name.chars().count() == 1 { name } else { span.text().to_owned() })
    }

    pub fn fresh_counter(&self, span: &Span) -> Result<String> {
        if self.rules.memory.len() >= MOST_COUNTERS {
            return Err(span.limit(msg!("limit-counters", n = MOST_COUNTERS)));
        }
        let name = self.fresh_loop(span)?;
        match self.position_name(&name, None) {
            Some(Var::Heap(index)) if index < self.rules.heap_count() => {
                Err(span.error(msg!("rules-name-taken", name = span.text())).hint(msg!("hint-other-name")))
            }
            _ => Ok(name),
        }
    }
}

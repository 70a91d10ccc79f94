//! A value's text cut into numbers, words and symbols.

use num_bigint::BigInt;

use super::words::Word;
use crate::base::error::{Error, Result};
use crate::heaps::rules::expr::Op;
use crate::heaps::rules::huge::MOST_DIGITS;
use crate::heaps::rules::span::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    Operator(Op),
    /// A single `=`, which assigns or compares by its place.
    Assign,
    Open,
    Close,
    Comma,
    Dots,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Number(BigInt),
    /// `1.5`: its digits, and the power of ten that divides them.
    Decimal(i64, i64),
    /// Any name, with the word of the language that it spells, if any.
    Name(Option<Word>),
    Symbol(Symbol),
    End,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Span,
}

impl Token {
    pub fn may_be_a_noun(&self) -> bool {
        let letters = self.span.text().chars();
        self.kind == Kind::Name(None)
            && letters.clone().count() > 2
            && letters.into_iter().all(char::is_alphabetic)
    }
}

/// Longer spellings come before their own beginnings.
const SYMBOLS: &[(&[&str], Symbol)] = &[
    (&["**"], Symbol::Operator(Op::Pow)),
    (&["//"], Symbol::Operator(Op::FloorDiv)),
    (&["<=", "≤", "⩽"], Symbol::Operator(Op::Le)),
    (&[">=", "≥", "⩾"], Symbol::Operator(Op::Ge)),
    (&["=="], Symbol::Operator(Op::Eq)),
    (&["!=", "≠", "<>"], Symbol::Operator(Op::Ne)),
    (&["<"], Symbol::Operator(Op::Lt)),
    (&[">"], Symbol::Operator(Op::Gt)),
    (&["+"], Symbol::Operator(Op::Add)),
    (&["-", "−", "–", "—", "‑", "‐"], Symbol::Operator(Op::Sub)),
    (&["*", "×", "·", "⋅", "∙", "∗"], Symbol::Operator(Op::Mul)),
    (&["/", "÷"], Symbol::Operator(Op::ExactDiv)),
    (&["%"], Symbol::Operator(Op::Mod)),
    (&["="], Symbol::Assign),
    (&["("], Symbol::Open),
    (&[")"], Symbol::Close),
    (&[",", ";"], Symbol::Comma),
    (&["...", "..", "…"], Symbol::Dots),
];

/// Habits from other notations, and what to write here.
const HINTS: &[(&[&str], &str)] = &[
    (&["^"], "**"),
    (&["²"], "**2"),
    (&["³"], "**3"),
    (&["=>"], ">="),
    (&["=<"], "<="),
    (&["&&", "&"], "and"),
    (&["||", "|"], "or"),
    (&[":"], "//"),
    (&["[", "{"], "("),
    (&["]", "}"], ")"),
];

/// The tokens of `value`, the last of them `End`.
pub(super) fn tokens(value: &Span) -> Result<Vec<Token>> {
    let text = value.text();
    let mut tokens = Vec::new();
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        // Text copied from a web page brings zero-width characters along.
        if first.is_whitespace()
            || matches!(first, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}')
        {
            at += first.len_utf8();
            continue;
        }
        // So does a sentence its full stop.
        if at > 0 && matches!(&text[at..], "." | "?") && !text[..at].ends_with('.') {
            break;
        }
        let token = next_token(&value.part(at..text.len()), first, value)?;
        at += token.span.text().len();
        tokens.push(token);
    }
    tokens.push(Token { kind: Kind::End, span: value.part(at..at) });
    Ok(tokens)
}

fn next_token(rest: &Span, first: char, value: &Span) -> Result<Token> {
    let text = rest.text();
    if first.is_ascii_digit() {
        return number(rest);
    }
    if first.is_alphabetic() || first == '∈' {
        let inside = |c: char| c.is_alphabetic() || c.is_ascii_digit() || c == '_';
        let length =
            if first == '∈' { first.len_utf8() } else { text.find(|c| !inside(c)).unwrap_or(text.len()) };
        return Ok(Token { kind: Kind::Name(Word::read(&text[..length])), span: rest.part(0..length) });
    }
    let opening =
        |spellings: &[&'static str]| spellings.iter().copied().find(|spelling| text.starts_with(spelling));
    if let Some((typed, right)) =
        HINTS.iter().find_map(|(spellings, right)| Some((opening(spellings)?, right)))
    {
        let corrected = value.text().replace(typed, right);
        let hint = if matches!(first, '^' | '²' | '³' | '=') { corrected.as_str() } else { right };
        return Err(stray(&rest.part(0..typed.len())).hint(msg!("hint-write", text = hint)));
    }
    match SYMBOLS.iter().find_map(|(spellings, symbol)| Some((opening(spellings)?, *symbol))) {
        Some((typed, symbol)) => Ok(Token { kind: Kind::Symbol(symbol), span: rest.part(0..typed.len()) }),
        None => Err(stray(&rest.part(0..first.len_utf8()))),
    }
}

fn stray(span: &Span) -> Error {
    span.error(msg!("rules-stray-symbol", text = span.text()))
}

fn number(rest: &Span) -> Result<Token> {
    let text = rest.text();
    let digits_from = |start: usize| {
        start + text[start..].find(|c: char| !c.is_ascii_digit() && c != '_').unwrap_or(text.len() - start)
    };
    let digit_at = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let whole_end = digits_from(0);
    let is_decimal = text[whole_end..].starts_with('.') && digit_at(whole_end + 1);
    let end = if is_decimal { digits_from(whole_end + 1) } else { whole_end };
    let span = rest.part(0..end);
    let digits = span.text().replace(['_', '.'], "");
    if digits.len() > MOST_DIGITS {
        return Err(span.limit(msg!("limit-digits", n = MOST_DIGITS)));
    }
    if text[end..].starts_with(['e', 'E']) && digit_at(end + 1) {
        let whole = rest.part(0..digits_from(end + 1));
        let hint = format!("{}*10**{}", span.text(), &whole.text()[end + 1..]);
        return Err(whole.error(msg!("rules-whole-numbers")).hint(msg!("hint-write", text = hint)));
    }
    // `1,000` would otherwise be read in silence as two numbers.
    if whole_end > 1 && text.starts_with('0') {
        return Err(span.error(msg!("rules-leading-zero")).hint(msg!("hint-no-separators")));
    }
    let too_long = || span.error(msg!("rules-long-number"));
    let kind = if is_decimal {
        let places = text[whole_end + 1..end].bytes().filter(u8::is_ascii_digit).count();
        Kind::Decimal(
            digits.parse().map_err(|_| too_long())?,
            10_i64.checked_pow(places as u32).ok_or_else(too_long)?,
        )
    } else {
        Kind::Number(digits.parse().map_err(|_| too_long())?)
    };
    Ok(Token { kind, span })
}

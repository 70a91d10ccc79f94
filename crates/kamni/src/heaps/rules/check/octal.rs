//! Octal codes, and the moves that they stand for.

use super::moves::MOST_ITEMS;
use crate::base::error::Result;
use crate::heaps::rules::expr::{Expr, Op, Var};
use crate::heaps::rules::model::{Effect, Loop, MoveItem, Values};
use crate::heaps::rules::span::Span;

/// The digits of `0.77`, the one before the point first, without trailing zeros.
pub(super) fn digits(code: &Span) -> Result<Vec<u8>> {
    let bad = |part: &Span| part.error(msg!("rules-octal")).hint(msg!("hint-octal"));
    let text = code.text();
    let Some((whole @ ("" | "0" | "4"), fraction)) = text.split_once(['.', ',']) else {
        return Err(bad(code));
    };
    if let Some((at, stray)) = fraction.char_indices().find(|(_, digit)| !digit.is_digit(8)) {
        let at = text.len() - fraction.len() + at;
        return Err(bad(&code.part(at..at + stray.len_utf8())));
    }
    let mut digits = vec![if whole == "4" { 4 } else { 0 }];
    digits.extend(fraction.trim_end_matches('0').bytes().map(|digit| digit - b'0'));
    if digits.len() > MOST_ITEMS {
        return Err(code.limit(msg!("limit-moves", n = MOST_ITEMS)));
    }
    if digits == [0] { Err(code.error(msg!("rules-no-moves"))) } else { Ok(digits) }
}

/// The digit at place k lets a player remove k stones and leave no heap (1), one heap (2) or two (4).
pub(super) fn moves(digits: &[u8], span: &Span) -> Vec<MoveItem> {
    let binary = |op, left, right| Expr::binary(op, left, right, span);
    let item = |effect, loops, guard| MoveItem {
        effect,
        is_take: false,
        loops,
        guard,
        sets: Vec::new(),
        by: None,
        once: None,
        span: span.clone(),
    };
    let mut moves = Vec::new();
    for (removed, digit) in (0..).zip(digits) {
        let with_removed = |op| binary(op, Expr::Var(Var::Own), Expr::Const(removed));
        if let Some(comparison) = [None, Some(Op::Eq), Some(Op::Gt), Some(Op::Ge)][usize::from(digit & 3)] {
            moves.push(item(
                Effect::AnyHeap(with_removed(Op::Sub)),
                Vec::new(),
                Some(with_removed(comparison)),
            ));
        }
        if digit & 4 != 0 {
            let smaller = Expr::Var(Var::Loop(0));
            let values =
                Values::Range(Expr::Const(1), binary(Op::FloorDiv, with_removed(Op::Sub), Expr::Const(2)));
            let parts = [smaller.clone(), binary(Op::Sub, with_removed(Op::Sub), smaller)];
            moves.push(item(Effect::Split(parts), vec![Loop { name: "k".to_owned(), values }], None));
        }
    }
    moves
}

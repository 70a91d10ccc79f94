//! Text to syntax trees. The grammar, with `[…]` optional and `…*` repeated:
//!
//! ```text
//! expression = or ["if" or "else" expression]
//! or         = and ("or" and)*
//! and        = not ("and" not)*
//! not        = "not" not | sum (compare sum)* | sum ["not"] "in" values
//! sum        = Python's + - * / // % ** and unary minus, over atoms
//! atom       = number [name] | name ["(" list ")"] | "(" list ")" | term
//! term       = player ("wins" | "can" "win") [("in" | "within") sum] | "draw"
//! values     = sum ".." sum | "(" list ")"
//! move       = ("pass" | [operator] sum [".." sum]) clause*
//! clause     = "for" name "in" values | "if" or | "set" name "=" or | "by" player | "once" ["each"]
//! range      = name "in" values ["if" or]
//! question   = [label ")"] (pick [number] list ["descending"] "where" expression | "winner" ["from" list])
//! ```
//!
//! Takes, ranges, picks and terms also have everyday forms, built of the phrases in `phrase`.

mod expression;
mod fill_in;
mod literals;
mod move_item;
mod outline;
mod parser;
mod phrase;
mod question;
mod range;
mod respell;
mod term;
mod token;
mod tree;
pub(crate) mod words;

pub(crate) use fill_in::{fill_in, unbracketed_divisor};
pub(crate) use literals::{Role, literals};
pub(crate) use move_item::{MoveSyntax, ResultSyntax};
pub(crate) use outline::items;
pub(crate) use parser::Parser;
pub(crate) use question::{QuestionSyntax, split_label};
pub(crate) use respell::{in_russian, renamed};
pub(crate) use token::Symbol;
pub(crate) use tree::{Node, Syntax, ValuesSyntax};

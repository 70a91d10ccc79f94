//! An expression written back out, as it was understood.

use super::expr::{Expr, Op, Precedence, Unary, Var};
use super::model::{Loop, Rules};
use crate::heaps::game::Player;

/// What the variables of an expression are called.
#[derive(Clone, Copy)]
pub(crate) struct Names<'a> {
    pub rules: &'a Rules,
    pub loops: &'a [Loop],
}

impl Names<'_> {
    pub fn of(&self, var: Var) -> String {
        let name = match var {
            Var::Heap(index) if self.rules.has_coordinates => ["x", "y", "z"][index],
            Var::Heap(index) => return char::from(b'a' + index as u8).to_string(),
            Var::Own => "x",
            Var::OwnNumber => "heap",
            Var::Sum => "sum",
            Var::Product => "product",
            Var::Min => "min",
            Var::Max => "max",
            Var::Prev => "prev",
            Var::Turn => "turn",
            Var::Memory(index) => &self.rules.memory[index].name,
            Var::Loop(index) => &self.loops[index].name,
            Var::Unknown(index) => &self.rules.unknowns[index].name,
        };
        name.to_owned()
    }

    /// `expr` in the rules language.
    pub fn formula(&self, expr: &Expr) -> String {
        self.within(expr, Precedence::Choice)
    }

    fn within(&self, expr: &Expr, weakest: Precedence) -> String {
        let (text, precedence) = self.bare(expr);
        if precedence < weakest { format!("({text})") } else { text }
    }

    fn bare(&self, expr: &Expr) -> (String, Precedence) {
        let call = |name: &str| {
            let arguments: Vec<_> = expr.children().iter().map(|argument| self.formula(argument)).collect();
            (format!("{name}({})", arguments.join(", ")), Precedence::Atom)
        };
        match expr {
            Expr::Const(value) => {
                (value.to_string(), if *value < 0 { Precedence::Sum } else { Precedence::Atom })
            }
            Expr::Huge(value) => (value.to_string(), Precedence::Atom),
            Expr::Player(Player::First) => ("first".to_owned(), Precedence::Atom),
            Expr::Player(Player::Second) => ("second".to_owned(), Precedence::Atom),
            Expr::Var(var) => (self.of(*var), Precedence::Atom),
            Expr::Unary(op, inner, _) => match op {
                Unary::Negative => (format!("-{}", self.within(inner, Precedence::Power)), Precedence::Sum),
                Unary::Not => (format!("not {}", self.within(inner, Precedence::Not)), Precedence::Not),
                Unary::Abs => call("abs"),
                Unary::Isqrt => call("isqrt"),
                Unary::Prime => call("prime"),
                Unary::PowerOfTwo => call("power_of_two"),
                Unary::LowBit => call("lowbit"),
            },
            Expr::Binary(op, operands, _) => match op {
                Op::Min | Op::Max | Op::Gcd | Op::Xor => call(symbol(*op)),
                Op::CeilDiv => (format!("ceil({})", self.infix(Op::ExactDiv, operands)), Precedence::Atom),
                _ => (self.infix(*op, operands), op.precedence()),
            },
            Expr::Choice(parts) => {
                let [condition, then, otherwise] =
                    parts.each_ref().map(|part| self.within(part, Precedence::Or));
                (format!("{then} if {condition} else {otherwise}"), Precedence::Choice)
            }
        }
    }

    fn infix(&self, op: Op, [left, right]: &[Expr; 2]) -> String {
        let left_precedence = match op.precedence() {
            Precedence::Power => Precedence::Atom,
            Precedence::Comparison => Precedence::Sum,
            precedence => precedence,
        };
        format!(
            "{}{}{}",
            self.within(left, left_precedence),
            symbol(op),
            self.within(right, op.right_precedence())
        )
    }
}

fn symbol(op: Op) -> &'static str {
    match op {
        Op::Add => " + ",
        Op::Sub => " - ",
        Op::Mul => "*",
        Op::FloorDiv => "//",
        Op::CeilDiv | Op::ExactDiv => "/",
        Op::Mod => " % ",
        Op::Pow => "**",
        Op::Lt => " < ",
        Op::Le => " <= ",
        Op::Gt => " > ",
        Op::Ge => " >= ",
        Op::Eq => " == ",
        Op::Ne => " != ",
        Op::And => " and ",
        Op::Or => " or ",
        Op::Min => "min",
        Op::Max => "max",
        Op::Gcd => "gcd",
        Op::Xor => "xor",
    }
}

//! Expressions as the prover's terms, and back. Its variables are the heaps, then the rest of a state, then `for` names.

use kamni_prover::{Function, Op as TermOp, Term};

use crate::heaps::rules::{Expr, HeapGame, Op, Span, Unary, Var};

#[rustfmt::skip]
const SAME: [(Op, TermOp); 18] = [
    (Op::Add, TermOp::Add), (Op::Sub, TermOp::Sub), (Op::Mul, TermOp::Mul), (Op::FloorDiv, TermOp::Div),
    (Op::Mod, TermOp::Mod), (Op::Pow, TermOp::Pow), (Op::Min, TermOp::Min), (Op::Max, TermOp::Max),
    (Op::Xor, TermOp::Xor), (Op::Gcd, TermOp::Gcd), (Op::Lt, TermOp::Lt), (Op::Le, TermOp::Le), (Op::Gt, TermOp::Gt),
    (Op::Ge, TermOp::Ge), (Op::Eq, TermOp::Eq), (Op::Ne, TermOp::Ne), (Op::And, TermOp::And), (Op::Or, TermOp::Or),
];
const SAME_FUNCTIONS: [(Unary, Function); 4] = [
    (Unary::Not, Function::Not),
    (Unary::Prime, Function::Prime),
    (Unary::PowerOfTwo, Function::PowerOfTwo),
    (Unary::LowBit, Function::LowBit),
];

/// What the names of an expression stand for.
#[derive(Clone, Default)]
pub(crate) struct Terms {
    pub heaps: Vec<Term>,
    pub own: usize,
    pub prev: Option<Term>,
    pub loops: Vec<Term>,
    pub unknowns: Vec<Term>,
    /// What must hold for the expressions read so far to have no fault: that each `/` leaves no remainder.
    pub exact_divisions: Vec<Term>,
}

impl Terms {
    /// For a position of the game.
    pub fn of(game: &HeapGame) -> Self {
        let count = game.rules.heap_count();
        let prev = game.layout.prev.map(|word| Term::Var(count + word));
        Self { heaps: (0..count).map(Term::Var).collect(), prev, ..Self::default() }
    }

    /// A condition that can have no fault.
    pub fn faultless(&self, expr: &Expr) -> Option<Term> {
        let mut terms = Self { exact_divisions: Vec::new(), ..self.clone() };
        terms.condition(expr).filter(|_| terms.exact_divisions.is_empty())
    }

    /// A term that is 0 exactly where the expression is.
    pub fn condition(&mut self, expr: &Expr) -> Option<Term> {
        match expr.as_binary() {
            Some((Op::And, left, right)) => Some(self.condition(left)? & self.condition(right)?),
            Some((Op::Or, left, right)) => Some(self.condition(left)? | self.condition(right)?),
            _ => self.value(expr),
        }
    }

    pub fn value(&mut self, expr: &Expr) -> Option<Term> {
        let all = |op| Term::join(op, self.heaps.clone());
        Some(match expr {
            Expr::Const(value) => Term::Number(*value),
            Expr::Var(Var::Heap(heap)) => self.heaps.get(*heap)?.clone(),
            Expr::Var(Var::Own) => self.heaps.get(self.own)?.clone(),
            Expr::Var(Var::OwnNumber) => Term::Number(self.own as i64 + 1),
            Expr::Var(Var::Sum) => all(TermOp::Add),
            Expr::Var(Var::Product) => all(TermOp::Mul),
            Expr::Var(Var::Min) => all(TermOp::Min),
            Expr::Var(Var::Max) => all(TermOp::Max),
            Expr::Var(Var::Prev) => self.prev.clone()?,
            Expr::Var(Var::Loop(index)) => self.loops.get(*index)?.clone(),
            Expr::Var(Var::Unknown(index)) => self.unknowns.get(*index)?.clone(),
            Expr::Var(Var::Turn | Var::Memory(_)) | Expr::Huge(_) | Expr::Player(_) => return None,
            Expr::Unary(Unary::Negative, inner, _) => Term::Number(0) - self.value(inner)?,
            Expr::Unary(Unary::Abs, inner, _) => {
                self.value(inner).map(|term| term.clone().with(TermOp::Max, Term::Number(0) - term))?
            }
            Expr::Unary(Unary::Not, inner, _) => !self.condition(inner)?,
            Expr::Unary(op, inner, _) => {
                self.value(inner)?.call(SAME_FUNCTIONS.iter().find(|same| same.0 == *op)?.1)
            }
            Expr::Choice(parts) => {
                self.condition(&parts[0])?.choose(self.value(&parts[1])?, self.value(&parts[2])?)
            }
            Expr::Binary(op, operands, _) => {
                let (left, right) = (self.value(&operands[0])?, self.value(&operands[1])?);
                match op {
                    Op::And => left.choose(right, 0),
                    Op::Or => left.clone().choose(left, right),
                    Op::CeilDiv => (left + right.clone() - 1) / right,
                    Op::ExactDiv => {
                        self.exact_divisions.push((left.clone() % right.clone()).with(TermOp::Eq, 0));
                        left / right
                    }
                    _ => left.with(SAME.iter().find(|same| same.0 == *op)?.1, right),
                }
            }
        })
    }
}

/// A guessed term in the rules language, unless it reads a barred move. `and` and `or` must join conditions.
pub(crate) fn expression(term: &Term, game: &HeapGame) -> Option<Expr> {
    let (count, span) = (game.rules.heap_count(), &Span::whole_line("", None, ""));
    let mut parts = term.parts().iter().map(|part| expression(part, game));
    let mut part = || parts.next().flatten();
    Some(match term {
        Term::Number(value) => Expr::Const(*value),
        Term::Var(0) if count == 1 => Expr::Var(Var::Own),
        Term::Var(heap) if *heap < count => Expr::Var(Some(Var::Heap(*heap)).filter(|_| *heap < 6)?),
        Term::Var(var) if *var >= count + game.layout.heaps => {
            Expr::Var(Var::Loop(var - count - game.layout.heaps))
        }
        Term::Var(var) => Expr::Var(Some(Var::Prev).filter(|_| game.layout.prev == Some(var - count))?),
        Term::Call(function, _) => {
            Expr::unary(SAME_FUNCTIONS.iter().find(|same| same.1 == *function)?.0, part()?, span)
        }
        Term::If(_) => Expr::Choice(Box::new([part()?, part()?, part()?])),
        Term::Binary(op @ (TermOp::And | TermOp::Or), _) => {
            let joint = if *op == TermOp::And { Op::And } else { Op::Or };
            let operands = term.operands(*op).into_iter().map(|operand| expression(operand, game));
            operands.reduce(|left, right| Some(Expr::binary(joint, left?, right?, span)))??
        }
        Term::Binary(op, _) => {
            Expr::binary(SAME.iter().find(|same| same.1 == *op)?.0, part()?, part()?, span)
        }
    })
}

//! Expressions in Python. Every name is the program's own, so no user's text becomes code.

use crate::heaps::rules::expr::Precedence;
use crate::heaps::rules::{Expr, Op, Rules, Unary, Values, Var};

pub(super) const HEAPS: [&str; 5] = ["a", "b", "c", "d", "e"];

/// Python text, with the precedence of its weakest operator.
#[derive(Clone)]
pub(super) struct Code(pub String, pub Precedence);

impl Code {
    pub fn atom(text: impl ToString) -> Self {
        Self(text.to_string(), Precedence::Atom)
    }

    /// In brackets, if it is weaker than `weakest`.
    pub fn within(&self, weakest: Precedence) -> String {
        if self.1 < weakest { format!("({})", self.0) } else { self.0.clone() }
    }

    pub fn call(name: &str, arguments: &[Self]) -> Self {
        Self::atom(format!("{name}({})", listed(arguments)))
    }

    /// A single item stands for itself.
    pub fn tuple(items: &[Self]) -> Self {
        if let [item] = items { item.clone() } else { Self::call("", items) }
    }

    pub fn negated(&self) -> Self {
        // `not a + b >= 77` is right, but misleads.
        Self(format!("not {}", self.within(Precedence::Atom)), Precedence::Not)
    }

    pub fn choice(condition: &Self, then: &Self, otherwise: &Self) -> Self {
        let [condition, then, otherwise] =
            [condition, then, otherwise].map(|part| part.within(Precedence::Or));
        Self(format!("{then} if {condition} else {otherwise}"), Precedence::Choice)
    }

    /// `None` if there are no parts.
    pub fn joined(op: Op, parts: impl IntoIterator<Item = Self>) -> Option<Self> {
        parts.into_iter().reduce(|left, right| left.with(op, &right))
    }

    pub fn with(&self, op: Op, right: &Self) -> Self {
        let call = |name| Self::call(name, &[self.clone(), right.clone()]);
        let symbol = match op {
            Op::Min => return call("min"),
            Op::Max => return call("max"),
            Op::Gcd => return call("gcd"),
            Op::Xor => {
                return Self::atom(format!(
                    "({} ^ {})",
                    self.within(Precedence::Sum),
                    right.within(Precedence::Sum)
                ));
            }
            Op::CeilDiv => {
                return match right.0.parse::<u64>() {
                    Ok(divisor @ 1..) => {
                        self.with(Op::Add, &Self::atom(divisor - 1)).with(Op::FloorDiv, right)
                    }
                    _ => self.opposite().with(Op::FloorDiv, right).opposite(),
                };
            }
            Op::Add => "+",
            Op::Sub => "-",
            Op::Mul => "*",
            // The rehearsal has seen that an exact division leaves no remainder.
            Op::FloorDiv | Op::ExactDiv => "//",
            Op::Mod => "%",
            Op::Pow => "**",
            Op::Lt => "<",
            Op::Le => "<=",
            Op::Gt => ">",
            Op::Ge => ">=",
            Op::Eq => "==",
            Op::Ne => "!=",
            Op::And => "and",
            Op::Or => "or",
        };
        let (left_weakest, right_weakest) = match op.precedence() {
            Precedence::Power => (Precedence::Atom, Precedence::Atom),
            Precedence::Comparison => (Precedence::Sum, Precedence::Sum),
            own @ (Precedence::And | Precedence::Or) => (own, own),
            own => (own, op.right_precedence()),
        };
        Self(
            format!("{} {symbol} {}", self.within(left_weakest), right.within(right_weakest)),
            op.precedence(),
        )
    }

    fn opposite(&self) -> Self {
        Self(format!("-{}", self.within(Precedence::Atom)), Precedence::Sum)
    }
}

pub(super) fn listed(items: &[Code]) -> String {
    items.iter().map(|item| item.0.as_str()).collect::<Vec<_>>().join(", ")
}

pub(super) fn loop_name(index: usize) -> String {
    if index == 0 { "k".to_owned() } else { format!("k{}", index + 1) }
}

pub(super) fn counter_name(index: usize) -> String {
    format!("n{}", index + 1)
}

pub(super) fn unknown_name(rules: &Rules, index: usize) -> String {
    match rules.unknowns[index].name.as_bytes() {
        &[letter @ b'A'..=b'Z'] => char::from(letter).to_string(),
        _ => format!("X{}", index + 1),
    }
}

/// What stands for each variable.
#[derive(Clone)]
pub(super) struct Writer<'a> {
    pub rules: &'a Rules,
    pub heaps: Vec<Code>,
    /// Which heap is `x`.
    pub own: usize,
    prev: Code,
    turn: Code,
    memory: Vec<Code>,
}

impl<'a> Writer<'a> {
    /// Inside a function.
    pub fn in_play(rules: &'a Rules) -> Self {
        let names = if rules.heap_count() == 1 { &["s"] } else { &HEAPS[..rules.heap_count()] };
        Self {
            rules,
            heaps: names.iter().map(Code::atom).collect(),
            own: 0,
            prev: Code::atom("prev"),
            turn: Code::atom("turn"),
            memory: (0..rules.memory.len()).map(counter_name).map(Code::atom).collect(),
        }
    }

    /// Before the first move.
    pub fn at_start(rules: &'a Rules) -> Self {
        let plain = Self::in_play(rules);
        Self {
            heaps: rules.start.iter().map(|heap| plain.code(heap)).collect(),
            prev: Code::atom(0),
            turn: Code::atom(0),
            memory: rules.memory.iter().map(|counter| plain.code(&counter.initial)).collect(),
            ..plain
        }
    }

    pub fn var(&self, var: Var) -> Code {
        let joined = |op| Code::joined(op, self.heaps.iter().cloned()).unwrap_or_else(|| Code::atom(0));
        match var {
            Var::Heap(index) => self.heaps[index].clone(),
            Var::Own => self.heaps[self.own].clone(),
            Var::OwnNumber => Code::atom(self.own + 1),
            Var::Min if self.heaps.len() > 1 => Code::call("min", &self.heaps),
            Var::Max if self.heaps.len() > 1 => Code::call("max", &self.heaps),
            Var::Sum | Var::Min | Var::Max => joined(Op::Add),
            Var::Product => joined(Op::Mul),
            Var::Prev => self.prev.clone(),
            Var::Turn => self.turn.clone(),
            Var::Memory(index) => self.memory[index].clone(),
            Var::Loop(index) => Code::atom(loop_name(index)),
            Var::Unknown(index) => Code::atom(unknown_name(self.rules, index)),
        }
    }

    pub fn code(&self, expr: &Expr) -> Code {
        let parts: Vec<_> = expr.children().iter().map(|part| self.code(part)).collect();
        match expr {
            Expr::Const(value @ ..0) => Code(value.to_string(), Precedence::Sum),
            Expr::Const(value) => Code::atom(value),
            Expr::Huge(value) => Code(value.to_string(), Precedence::Sum),
            Expr::Player(player) => Code::atom(*player as u8),
            Expr::Var(var) => self.var(*var),
            Expr::Unary(op, ..) => match op {
                Unary::Negative => parts[0].opposite(),
                Unary::Not => parts[0].negated(),
                Unary::Abs => Code::call("abs", &parts),
                Unary::Isqrt => Code::call("isqrt", &parts),
                Unary::Prime => Code::call("prime", &parts),
                Unary::PowerOfTwo => Code::call("power_of_two", &parts),
                Unary::LowBit => Code::call("lowbit", &parts),
            },
            Expr::Binary(op, ..) => parts[0].with(*op, &parts[1]),
            Expr::Choice(_) => Code::choice(&parts[0], &parts[1], &parts[2]),
        }
    }

    /// What a `for` runs through. An open range stops at `cut`.
    pub fn values(&self, values: &Values, cut: i64) -> String {
        let range = |low: &Expr, high: &Expr| {
            let past = match (high.as_const(), high.as_binary()) {
                (Some(high), _) => Code::atom(i128::from(high) + 1),
                (_, Some((Op::Sub, past, Expr::Const(1)))) => self.code(past),
                _ => self.code(high).with(Op::Add, &Code::atom(1)),
            };
            Code::call("range", &[self.code(low), past]).0
        };
        match values {
            Values::Range(low, high) => range(low, high),
            Values::From(low) => range(low, &Expr::Const(cut)),
            Values::List(items) => {
                format!("[{}]", listed(&items.iter().map(|item| self.code(item)).collect::<Vec<_>>()))
            }
        }
    }
}

/// The lines that give `code` the functions which Python lacks.
pub(super) fn helpers(code: &str) -> impl Iterator<Item = &'static str> {
    const HELPERS: [(&str, &str); 7] = [
        ("lru_cache(", "from functools import lru_cache"),
        ("gcd(", "from math import gcd"),
        ("prod(", "from math import prod"),
        ("isqrt(", "from math import isqrt"),
        ("prime(", "def prime(n): return n > 1 and all(n % d for d in range(2, int(n ** 0.5) + 1))"),
        ("power_of_two(", "def power_of_two(n): return n > 0 and n & (n - 1) == 0"),
        ("lowbit(", "def lowbit(n): return n & -n"),
    ];
    let is_called =
        |call| code.lines().any(|line| !line.trim_start().starts_with('#') && line.contains(call));
    HELPERS.into_iter().filter(move |(call, _)| is_called(*call)).map(|(_, line)| line)
}

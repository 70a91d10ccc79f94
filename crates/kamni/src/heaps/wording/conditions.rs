//! Conditions in words where they are simple, and as formulas with a glossary where they are not.

use std::cell::RefCell;

use super::cast::Cast;
use crate::document::Language;
use crate::heaps::rules::{Expr, Loop, Names, Op, Rules, Unary, Values, Var};

/// Words one game's rules, and remembers which names its formulas have used.
pub(crate) struct Narrator<'a> {
    pub rules: &'a Rules,
    pub language: Language,
    pub cast: Cast,
    /// The words are for a printed problem, not for its solver.
    pub is_exam: bool,
    used: RefCell<Vec<Var>>,
}

impl<'a> Narrator<'a> {
    pub fn new(rules: &'a Rules, language: Language) -> Self {
        Self { rules, language, cast: Cast::new(rules, language), is_exam: false, used: RefCell::default() }
    }

    pub fn for_an_exam(self) -> Self {
        Self { is_exam: true, ..self }
    }

    pub fn has_one_heap(&self) -> bool {
        self.rules.heap_count() == 1 && !self.rules.splits()
    }

    /// A selector for sentences that differ between one heap and several.
    pub fn heaps(&self) -> &'static str {
        if self.has_one_heap() { "single" } else { "several" }
    }

    pub fn formula(&self, expr: &Expr, loops: &[Loop]) -> String {
        let note = |var| {
            let mut used = self.used.borrow_mut();
            if !used.contains(&var) {
                used.push(var);
            }
            false
        };
        expr.reads(&note);
        Names { rules: self.rules, loops }.formula(expr)
    }

    /// A formula that counts something: bracketed where it would run into the words around it.
    pub fn amount(&self, expr: &Expr, loops: &[Loop]) -> String {
        let formula = self.formula(expr, loops);
        if formula.contains(' ') && !formula.ends_with(')') || matches!(expr, Expr::Choice(_)) {
            format!("({formula})")
        } else {
            formula
        }
    }

    /// `k is any whole number from 1 to x`.
    pub fn values(&self, name: &str, values: &Values, loops: &[Loop]) -> String {
        let formulas: Vec<_> =
            values.expressions().into_iter().map(|expr| self.formula(expr, loops)).collect();
        match values {
            Values::Range(..) => {
                say!(self.language, "values-range", name = name, low = &formulas[0], high = &formulas[1])
            }
            Values::From(_) => say!(self.language, "values-from", name = name, low = &formulas[0]),
            Values::List(_) => {
                say!(self.language, "values-list", name = name, values = self.language.list_or(&formulas))
            }
        }
    }

    pub fn condition(&self, condition: &Expr, loops: &[Loop]) -> String {
        self.in_words(condition, None).unwrap_or_else(|| self.formula(condition, loops))
    }

    /// Words cannot show brackets, so they mix no `and` with `or`.
    fn in_words(&self, condition: &Expr, joiner: Option<Op>) -> Option<String> {
        let language = self.language;
        if let Expr::Unary(Unary::PowerOfTwo, counted, ..) = condition {
            let (counted, short) = match counted.as_binary() {
                Some((Op::Add, counted, short)) => (counted, short.as_const().filter(|&short| short > 0)?),
                _ => (&**counted, 0),
            };
            return Some(say!(language, "count-power-of-two", place = self.place(counted)?, n = short));
        }
        let (op, left, right) = condition.as_binary()?;
        if matches!(op, Op::And | Op::Or) && joiner.is_none_or(|outer| outer == op) {
            let parts = [self.in_words(left, Some(op))?, self.in_words(right, Some(op))?];
            return Some(if op == Op::And { language.list_and(&parts) } else { language.list_or(&parts) });
        }
        if right.reads(&|var| !matches!(var, Var::Unknown(_))) {
            return None;
        }
        let n = self.amount(right, &[]);
        if let Some((Op::Mod, counted, divisor)) = left.as_binary().filter(|_| right.as_const() == Some(0)) {
            let (place, divisor) = (self.place(counted)?, divisor.as_const()?);
            return match op {
                Op::Eq => Some(say!(language, "count-divisible", place = place, divisor = divisor)),
                Op::Ne => Some(say!(language, "count-indivisible", place = place, divisor = divisor)),
                _ => None,
            };
        }
        let place = self.place(left)?;
        Some(match op {
            Op::Ge => say!(language, "count-at-least", place = place, n = n),
            Op::Le => say!(language, "count-at-most", place = place, n = n),
            Op::Gt => say!(language, "count-more", place = place, n = n),
            Op::Lt => say!(language, "count-fewer", place = place, n = n),
            Op::Eq => say!(language, "count-exactly", place = place, n = n),
            _ => return None,
        })
    }

    fn place(&self, counted: &Expr) -> Option<String> {
        let (Expr::Var(var), language) = (counted, self.language) else { return None };
        Some(match var {
            Var::Own | Var::Heap(_) | Var::Sum | Var::Max | Var::Min if self.has_one_heap() => {
                say!(language, "in-the-heap")
            }
            Var::Own => say!(language, "in-that-heap"),
            Var::Heap(index) => say!(language, "in-heap-number", n = index + 1),
            Var::Sum => say!(language, "in-all-heaps"),
            Var::Max => say!(language, "in-largest-heap"),
            Var::Min => say!(language, "in-smallest-heap"),
            _ => return None,
        })
    }

    /// What the names in the formulas so far mean.
    pub fn glossary(&self) -> Option<String> {
        let language = self.language;
        let meaning = |&var: &Var| {
            let name = || Names { rules: self.rules, loops: &[] }.of(var);
            Some(match var {
                Var::Product => say!(language, "name-product"),
                Var::OwnNumber => say!(language, "name-heap"),
                Var::Prev => say!(language, "name-prev"),
                Var::Turn => say!(language, "name-turn"),
                _ => self
                    .place(&Expr::Var(var))
                    .map(|place| say!(language, "name-count", name = name(), place = place))?,
            })
        };
        let meanings: Vec<_> = self.used.borrow().iter().filter_map(meaning).collect();
        (!meanings.is_empty()).then(|| say!(language, "glossary", meanings = meanings.join("; ")))
    }
}

//! Conditions in words where they are simple, and as formulas with a glossary where they are not.

use std::cell::RefCell;

use super::cast::{Case, Cast};
use super::spelling::spelt;
use crate::document::Language;
use crate::heaps::rules::{Expr, Loop, Names, Op, Rules, Unary, Values, Var};

/// The heap that a phrase speaks of.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Heap {
    Only,
    Any,
    Chosen,
    /// From 0.
    Nth(usize),
    /// Where heaps have no order, one is known by its size.
    Sized(String),
    Each,
    All,
    Largest,
    Smallest,
}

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

    /// The selector of a heap's phrases, and the number in them.
    fn which(&self, heap: &Heap) -> (&'static str, String) {
        let which = match heap {
            Heap::Only => "only",
            Heap::Any => "any",
            Heap::Chosen => "chosen",
            Heap::Nth(index @ 0..3) => ["first", "second", "third"][*index],
            Heap::Nth(index) => return ("nth", (index + 1).to_string()),
            Heap::Sized(size) => return ("sized", self.cast.things(size, Case::Genitive)),
            Heap::Each => "each",
            Heap::All if self.rules.heap_count() == 2 && !self.rules.splits() => "both",
            Heap::All => "all",
            Heap::Largest => "largest",
            Heap::Smallest => "smallest",
        };
        (which, String::new())
    }

    /// «в первой куче».
    pub fn in_heap(&self, heap: &Heap) -> String {
        let (which, n) = self.which(heap);
        say!(self.language, "heap-in", which = which, n = n)
    }

    /// «в первую кучу» or «из первой кучи». The only heap goes without saying.
    pub(super) fn to_or_from(&self, heap: &Heap, is_added: bool) -> String {
        let (which, n) = self.which(heap);
        match is_added {
            true => say!(self.language, "heap-to", which = which, n = n),
            false => say!(self.language, "heap-from", which = which, n = n),
        }
    }

    /// «число фишек в первой куче», or «первое число» on a board.
    pub fn size_of(&self, heap: &Heap) -> String {
        let (which, n) = self.which(heap);
        match heap {
            _ if self.cast.is_number() => say!(self.language, "number-which", which = which, n = n),
            Heap::Only => self.cast.quantity(),
            _ => format!("{} {}", self.cast.quantity(), self.in_heap(heap)),
        }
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
        spelt(&Names { rules: self.rules, loops }.formula(expr), self.language)
    }

    /// A plain number gets a true minus.
    fn signed_formula(&self, expr: &Expr, loops: &[Loop]) -> String {
        let formula = self.formula(expr, loops);
        if expr.as_const().is_some() { formula.replace('-', "−") } else { formula }
    }

    /// A formula that counts something: bracketed where it would run into the words around it.
    pub fn amount(&self, expr: &Expr, loops: &[Loop]) -> String {
        let formula = self.signed_formula(expr, loops);
        if formula.contains(' ') && !formula.ends_with(')') || matches!(expr, Expr::Choice(_)) {
            format!("({formula})")
        } else {
            formula
        }
    }

    /// `k is any whole number from 1 to x`.
    pub fn values(&self, name: &str, values: &Values, loops: &[Loop]) -> String {
        let formulas: Vec<_> =
            values.expressions().into_iter().map(|expr| self.signed_formula(expr, loops)).collect();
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
        self.in_words(condition, None, loops).unwrap_or_else(|| self.formula(condition, loops))
    }

    /// Words cannot show brackets, so they mix no `and` with `or`.
    fn in_words(&self, condition: &Expr, joiner: Option<Op>, loops: &[Loop]) -> Option<String> {
        let language = self.language;
        if let Expr::Unary(Unary::PowerOfTwo, counted, ..) = condition {
            let (counted, short) = match counted.as_binary() {
                Some((Op::Add, counted, short)) => (counted, short.as_const().filter(|&short| short > 0)?),
                _ => (&**counted, 0),
            };
            return Some(say!(language, "count-power-of-two", measure = self.measure(counted)?, n = short));
        }
        let (op, left, right) = condition.as_binary()?;
        if matches!(op, Op::And | Op::Or) && joiner.is_none_or(|outer| outer == op) {
            let parts = [self.in_words(left, Some(op), loops)?, self.in_words(right, Some(op), loops)?];
            return Some(if op == Op::And { language.list_and(&parts) } else { language.list_or(&parts) });
        }
        let is_given = |expr: &Expr| !expr.reads(&|var| !matches!(var, Var::Unknown(_) | Var::Loop(_)));
        if !is_given(right) {
            return None;
        }
        // Of the measures, only «сумма» is feminine.
        let gender = |counted: &Expr| {
            if self.cast.is_number() && counted.is(Var::Sum) && !self.has_one_heap() {
                "feminine"
            } else {
                "neuter"
            }
        };
        if let Some((Op::Mod, counted, divisor)) = left.as_binary().filter(|(.., divisor)| is_given(divisor))
        {
            let (measure, gender) = (self.measure(counted)?, gender(counted));
            let (by, divisor) = (divisor.as_const(), self.amount(divisor, loops));
            return Some(match (op, by, right.as_const()?) {
                (Op::Eq, Some(2), 0) | (Op::Ne, Some(2), 1) => {
                    say!(language, "count-even", measure = measure, gender = gender)
                }
                (Op::Eq, Some(2), 1) | (Op::Ne, Some(2), 0) => {
                    say!(language, "count-odd", measure = measure, gender = gender)
                }
                (Op::Eq, _, 0) => say!(language, "count-divisible", measure = measure, divisor = divisor),
                (Op::Ne, _, 0) => say!(language, "count-indivisible", measure = measure, divisor = divisor),
                (Op::Eq, _, n @ 1..) => {
                    say!(language, "count-remainder", measure = measure, divisor = divisor, n = n)
                }
                _ => return None,
            });
        }
        let (relation, case) = match op {
            Op::Ge => ("at-least", Case::Genitive),
            Op::Le => ("at-most", Case::Genitive),
            Op::Gt => ("more", Case::Genitive),
            Op::Lt => ("fewer", Case::Genitive),
            Op::Eq => ("exactly", Case::Nominative),
            _ => return None,
        };
        let n = self.amount(right, loops);
        Some(match self.place(left).filter(|_| !self.cast.is_number()) {
            Some(place) => {
                let things = self.cast.things(&n, case);
                say!(language, "count-things", place = place, relation = relation, things = things, n = n)
            }
            None => {
                let (measure, gender) = (self.measure(left)?, gender(left));
                say!(
                    language,
                    "count-measure",
                    measure = measure,
                    relation = relation,
                    gender = gender,
                    n = n
                )
            }
        })
    }

    fn heap_counted(&self, counted: &Expr) -> Option<Heap> {
        let Expr::Var(var) = counted else { return None };
        Some(match var {
            Var::Own | Var::Heap(_) | Var::Sum | Var::Max | Var::Min if self.has_one_heap() => Heap::Only,
            Var::Own => Heap::Chosen,
            Var::Heap(index) => Heap::Nth(*index),
            Var::Sum => Heap::All,
            Var::Max => Heap::Largest,
            Var::Min => Heap::Smallest,
            _ => return None,
        })
    }

    fn place(&self, counted: &Expr) -> Option<String> {
        self.heap_counted(counted).map(|heap| self.in_heap(&heap))
    }

    /// «число камней в первой куче», «сумма чисел».
    fn measure(&self, counted: &Expr) -> Option<String> {
        if counted.is(Var::Product) {
            return Some(say!(self.language, "measure-product", kind = self.cast.kind()));
        }
        self.heap_counted(counted).map(|heap| self.size_of(&heap))
    }

    /// What the names in the formulas so far mean.
    pub fn glossary(&self) -> Option<String> {
        let language = self.language;
        let meaning = |&var: &Var| {
            let name = || Names { rules: self.rules, loops: &[] }.of(var);
            Some(match var {
                Var::OwnNumber => say!(language, "name-heap", kind = self.cast.kind()),
                Var::Prev => say!(
                    language,
                    "name-prev",
                    kind = self.cast.kind(),
                    things = self.cast.thing_plural(Case::Genitive)
                ),
                Var::Turn => say!(language, "name-turn"),
                _ => {
                    let measure = self.measure(&Expr::Var(var))?;
                    say!(language, "name-count", name = name(), measure = measure)
                }
            })
        };
        let meanings: Vec<_> = self.used.borrow().iter().filter_map(meaning).collect();
        (!meanings.is_empty()).then(|| say!(language, "glossary", meanings = meanings.join("; ")))
    }
}

//! Rules that have passed every check.

use num_bigint::BigInt;

use super::eval::Scope;
use super::expr::{Expr, Op, Var};
use super::question::{Question, Requirement};
use super::span::Span;
use super::thing::Thing;
use crate::base::error::Result;
use crate::base::message::Message;
use crate::heaps::game::Player;

#[derive(Clone, Debug, Default)]
pub(crate) struct Rules {
    /// Empty where no start is given; the game then has one heap.
    pub start: Vec<Expr>,
    /// Each one's range reads only those before it.
    pub unknowns: Vec<Unknown>,
    /// The unknowns fixed from outside. Their values are already in the expressions.
    pub fixed: Vec<(String, BigInt)>,
    pub moves: Vec<MoveItem>,
    /// The code that `moves` were made from, the digit before the point first.
    pub octal: Option<Vec<u8>>,
    pub end: Option<Expr>,
    pub winner: WinnerRule,
    pub limit: Option<Expr>,
    pub allows_negative: bool,
    pub no_repeat: Option<NoRepeat>,
    pub memory: Vec<Counter>,
    pub players: Option<[String; 2]>,
    /// The heaps are called `x`, `y` and `z`.
    pub has_coordinates: bool,
    pub thing: Thing,
    pub questions: Vec<Question>,
    /// For each question, the answer that the file states. Empty if it states none.
    pub stated: Vec<Option<Span>>,
    pub requirements: Vec<Requirement>,
    pub warnings: Vec<Message>,
    /// Read as [`Source::is_literal`](super::Source::is_literal) says.
    pub is_literal: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Unknown {
    pub name: String,
    pub values: Values,
    pub condition: Option<Expr>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum Values {
    Range(Expr, Expr),
    /// Only an unknown's range can be open.
    From(Expr),
    List(Vec<Expr>),
}

#[derive(Clone, Debug)]
pub(crate) struct Counter {
    pub name: String,
    pub initial: Expr,
}

#[derive(Clone, Debug)]
pub(crate) struct MoveItem {
    pub effect: Effect,
    /// The effect states amounts removed, not new sizes.
    pub is_take: bool,
    pub loops: Vec<Loop>,
    pub guard: Option<Expr>,
    /// Counters, by index, and their new values.
    pub sets: Vec<(usize, Expr)>,
    pub by: Option<Player>,
    pub once: Option<Once>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum Effect {
    AnyHeap(Expr),
    EveryHeap(Vec<Expr>),
    Split([Expr; 2]),
    Pass,
}

#[derive(Clone, Debug)]
pub(crate) struct Loop {
    pub name: String,
    pub values: Values,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Once {
    InGame,
    ByEach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoRepeat {
    Opponent,
    Own,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Winner {
    Last,
    Other,
    Player(Player),
    Draw,
}

#[derive(Clone, Debug)]
pub(crate) enum WinnerRule {
    Always(Winner),
    /// The condition, then the rule if it holds and the rule if not.
    Choice(Expr, Box<[WinnerRule; 2]>),
}

impl Default for WinnerRule {
    fn default() -> Self {
        Self::Always(Winner::Last)
    }
}

/// Lists a part's expressions once for both shared and exclusive borrows.
macro_rules! expression_lists {
    ($name:ident, $iter:ident $(, $mutable:tt)?) => {
        impl Values {
            pub fn $name(&$($mutable)? self) -> Vec<&$($mutable)? Expr> {
                match self {
                    Self::Range(low, high) => vec![low, high],
                    Self::From(low) => vec![low],
                    Self::List(items) => items.$iter().collect(),
                }
            }
        }

        impl MoveItem {
            pub fn $name(&$($mutable)? self) -> Vec<&$($mutable)? Expr> {
                let mut all = match &$($mutable)? self.effect {
                    Effect::AnyHeap(size) => vec![size],
                    Effect::EveryHeap(sizes) => sizes.$iter().collect(),
                    Effect::Split(parts) => parts.$iter().collect(),
                    Effect::Pass => Vec::new(),
                };
                all.extend(self.loops.$iter().flat_map(|each| each.values.$name()));
                all.extend(self.guard.$iter().chain(self.sets.$iter().map(|(_, value)| value)));
                all
            }
        }

        impl WinnerRule {
            pub fn $name(&$($mutable)? self) -> Vec<&$($mutable)? Expr> {
                match self {
                    Self::Always(_) => Vec::new(),
                    Self::Choice(condition, cases) => {
                        [condition].into_iter().chain(cases.$iter().flat_map(Self::$name)).collect()
                    }
                }
            }
        }

        impl Rules {
            /// The expressions that say how the game is played, from whatever start.
            pub fn $name(&$($mutable)? self) -> Vec<&$($mutable)? Expr> {
                let moves = self.moves.$iter().flat_map(MoveItem::$name);
                moves.chain(self.end.$iter()).chain(self.limit.$iter()).chain(self.winner.$name()).collect()
            }
        }
    };
}

expression_lists!(expressions, iter);
expression_lists!(expressions_mut, iter_mut, mut);

impl Rules {
    /// At the start; a split changes it.
    pub fn heap_count(&self) -> usize {
        self.start.len().max(1)
    }

    pub fn splits(&self) -> bool {
        self.octal.is_some() || self.moves.iter().any(|item| matches!(item.effect, Effect::Split(_)))
    }

    /// Whether play, as opposed to the start, depends on `var`.
    pub fn reads(&self, var: Var) -> bool {
        self.expressions().iter().any(|expr| expr.reads(&|read| read == var))
    }

    /// The expressions of the heaps and counters at the start.
    pub fn start_expressions(&self) -> impl Iterator<Item = &Expr> {
        self.start.iter().chain(self.memory.iter().map(|counter| &counter.initial))
    }

    /// Whether the start or the play depends on an unknown.
    pub fn needs(&self, unknown: usize) -> bool {
        let var = Var::Unknown(unknown);
        self.reads(var) || self.start_expressions().any(|expr| expr.reads(&|read| read == var))
    }
}

impl MoveItem {
    /// The heap that `(k, a-k)` shares out between the two, the other being thrown away.
    pub fn shared_heap(&self) -> Option<usize> {
        let (Effect::EveryHeap(sizes), false) = (&self.effect, self.is_take) else { return None };
        let [one, other] = sizes.as_slice() else { return None };
        [(one, other), (other, one)].into_iter().find_map(|(part, rest)| match (part, rest.as_binary()?) {
            (Expr::Var(part @ Var::Loop(_)), (Op::Sub, Expr::Var(Var::Heap(heap)), taken))
                if taken.is(*part) =>
            {
                Some(*heap)
            }
            _ => None,
        })
    }
}

impl Unknown {
    pub fn is_open(&self) -> bool {
        matches!(self.values, Values::From(_))
    }

    /// Whether the range holds `value`, which `scope` gives this unknown.
    pub fn admits(&self, value: i64, scope: &Scope) -> Result<bool> {
        let is_inside = match &self.values {
            Values::Range(low, high) => (low.required(scope)?..=high.required(scope)?).contains(&value),
            Values::From(low) => low.required(scope)? <= value,
            Values::List(items) => {
                items.iter().any(|item| item.required(scope).is_ok_and(|item| item == value))
            }
        };
        Ok(is_inside && self.condition.as_ref().map_or(Ok(1), |condition| condition.required(scope))? != 0)
    }
}

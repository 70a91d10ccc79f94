//! A position with the unknown in it, such as `(14, S + 1)`, and the moves from it.

use std::cell::OnceCell;

use super::algebra::Algebra;
use super::set::{Set, TOP};
use crate::heaps::game::State;
use crate::heaps::rules::{Effect, Expr, HeapGame, MoveItem, Op, Scope, Values, Var, Winner, WinnerRule};

/// With more moves from one position, a line for each would not fit the page.
const MOST_MOVES: usize = 12;

/// A condition on the unknown, and its solution.
#[derive(Clone)]
pub(super) struct Solved {
    pub condition: Expr,
    pub set: Set,
}

pub(super) struct Family {
    /// The words of a state before its heaps.
    pub context: State,
    pub heaps: Vec<Expr>,
    /// What the move that led here demands.
    pub demands: Vec<Solved>,
    /// The values at which play can come here.
    pub reached: Set,
    /// Play is over, and whoever came here has won.
    pub won: Solved,
    /// Play is over, and whoever came here has overshot.
    pub overshot: Option<Solved>,
    next: OnceCell<Option<Vec<Family>>>,
}

impl Family {
    /// The values at which play goes on from here.
    pub fn live(&self) -> Set {
        self.reached.without(&self.won.set).without(&self.overshot_set())
    }

    pub fn overshot_set(&self) -> Set {
        self.overshot.as_ref().map(|overshot| overshot.set.clone()).unwrap_or_default()
    }

    /// The values at which the move that leads here is allowed.
    pub fn allowed(&self) -> Set {
        self.demands.iter().fold(Set::between(0, TOP), |all, demand| all.and(&demand.set))
    }
}

/// The rules, applied to families.
pub(super) struct Symbolic {
    pub game: HeapGame,
    pub algebra: Algebra,
}

impl Symbolic {
    pub fn start(&self, heaps: Vec<Expr>, values: Set) -> Option<Family> {
        let (rules, layout) = (&self.game.rules, &self.game.layout);
        let has_history = layout.turn.is_some() || layout.prev.is_some() || !layout.memory.is_empty();
        if has_history || rules.allows_negative || rules.splits() || heaps.is_empty() {
            return None;
        }
        self.family(State::from_elem(0, layout.heaps), heaps, Vec::new(), values)
    }

    pub fn next<'a>(&self, from: &'a Family) -> Option<&'a [Family]> {
        from.next.get_or_init(|| self.moves(from)).as_deref()
    }

    fn family(&self, context: State, heaps: Vec<Expr>, demands: Vec<Solved>, values: Set) -> Option<Family> {
        let (rules, algebra) = (&self.game.rules, &self.algebra);
        // If play can also get stuck before the heaps are empty, the solver will disagree.
        let emptied = algebra.join(Op::Eq, Expr::Var(Var::Sum), Expr::Const(0));
        let end = self.at(rules.end.as_ref().unwrap_or(&emptied), &heaps, 0, &[])?;
        let is_fair = match &rules.winner {
            WinnerRule::Always(Winner::Last) => None,
            WinnerRule::Choice(condition, cases) => match &**cases {
                [WinnerRule::Always(Winner::Last), WinnerRule::Always(Winner::Other)] => {
                    Some(self.at(condition, &heaps, 0, &[])?)
                }
                [WinnerRule::Always(Winner::Other), WinnerRule::Always(Winner::Last)] => {
                    Some(algebra.negated(&self.at(condition, &heaps, 0, &[])?))
                }
                _ => return None,
            },
            WinnerRule::Always(_) => return None,
        };
        let (won, overshot) = match is_fair {
            None => (self.solved(end)?, None),
            Some(is_fair) => {
                let unfair = self.solved(algebra.negated(&is_fair))?;
                let overshot = self.solved(algebra.join(Op::And, end.clone(), unfair.condition.clone()))?;
                let overshot = if overshot.set == unfair.set { unfair } else { overshot };
                (self.solved(algebra.join(Op::And, end, is_fair))?, Some(overshot))
            }
        };
        let reached = demands.iter().fold(values, |all, demand| all.and(&demand.set));
        Some(Family { context, heaps, demands, reached, won, overshot, next: OnceCell::new() })
    }

    fn solved(&self, condition: Expr) -> Option<Solved> {
        Some(Solved { set: self.algebra.solve(&condition)?, condition })
    }

    /// An expression of the rules at these heaps.
    fn at(&self, expr: &Expr, heaps: &[Expr], own: usize, loops: &[i64]) -> Option<Expr> {
        let all = |op| heaps.iter().cloned().reduce(|left, right| self.algebra.join(op, left, right));
        self.algebra.substitute(expr, &|var| match var {
            Var::Heap(heap) => heaps.get(heap).cloned(),
            Var::Own => Some(heaps[own].clone()),
            Var::OwnNumber => Some(Expr::Const(own as i64 + 1)),
            Var::Sum => all(Op::Add),
            Var::Product => all(Op::Mul),
            Var::Min => all(Op::Min),
            Var::Max => all(Op::Max),
            Var::Loop(index) => Some(Expr::Const(*loops.get(index)?)),
            _ => None,
        })
    }

    fn moves(&self, from: &Family) -> Option<Vec<Family>> {
        let (layout, mut all) = (&self.game.layout, Vec::new());
        for (index, item) in self.game.rules.moves.iter().enumerate() {
            let choices = if matches!(item.effect, Effect::AnyHeap(_)) { from.heaps.len() } else { 1 };
            for loops in loop_values(item)? {
                if layout.is_used_up(&from.context, index) || layout.is_repeat(&from.context, index, &loops) {
                    continue;
                }
                for own in 0..choices {
                    let next = self.after(from, index, own, &loops)?;
                    if !next.allowed().is_empty() && !all.iter().any(|known| self.are_alike(known, &next)) {
                        all.push(next);
                    }
                }
            }
        }
        (all.len() <= MOST_MOVES).then_some(all)
    }

    fn are_alike(&self, one: &Family, other: &Family) -> bool {
        let text = |heap| self.algebra.text(heap);
        one.heaps.iter().map(text).eq(other.heaps.iter().map(text))
            && (&one.context, one.allowed()) == (&other.context, other.allowed())
    }

    fn after(&self, from: &Family, index: usize, own: usize, loops: &[i64]) -> Option<Family> {
        let (rules, algebra) = (&self.game.rules, &self.algebra);
        let item = &rules.moves[index];
        let changes: Vec<_> = match &item.effect {
            Effect::AnyHeap(size) => vec![(own, size)],
            Effect::EveryHeap(sizes) => sizes.iter().enumerate().collect(),
            Effect::Pass => Vec::new(),
            Effect::Split(_) => return None,
        };
        let (mut heaps, mut demands, mut differences) = (from.heaps.clone(), Vec::new(), Vec::new());
        for (heap, size) in changes {
            let size =
                if item.is_take { &algebra.join(Op::Sub, Expr::Var(Var::Own), size.clone()) } else { size };
            *heaps.get_mut(heap)? = self.at(size, &from.heaps, heap, loops)?;
            demands.push(algebra.join(Op::Ge, heaps[heap].clone(), Expr::Const(0)));
            differences.push(algebra.join(Op::Ne, heaps[heap].clone(), from.heaps[heap].clone()));
        }
        demands.extend(differences.into_iter().reduce(|one, other| algebra.join(Op::Or, one, other)));
        for (condition, heaps) in [(&item.guard, &from.heaps), (&rules.limit, &heaps)] {
            if let Some(condition) = condition {
                demands.push(self.at(condition, heaps, own, loops)?);
            }
        }
        let mut context = from.context.clone();
        self.game.layout.record(&mut context, index, loops);
        let live = from.live();
        // High powers outgrow interval arithmetic, but only where play has long been over.
        let solved = |condition: Expr| {
            let while_live = || algebra.solve_up_to(&condition, live.values().next_back().unwrap_or(0));
            Some(Solved { set: algebra.solve(&condition).or_else(while_live)?, condition })
        };
        let demands = demands.into_iter().map(solved).collect::<Option<_>>()?;
        self.family(context, heaps, demands, live)
    }
}

/// Each choice of the item's `for` values, if they are few and the same at every position.
fn loop_values(item: &MoveItem) -> Option<Vec<Vec<i64>>> {
    let number = |expr: &Expr| (!expr.reads(&|_| true)).then(|| expr.value(&Scope::default()).ok()?)?;
    item.loops.iter().try_fold(vec![Vec::new()], |earlier, each| {
        let values: Vec<_> = match &each.values {
            Values::Range(low, high) => (number(low)?..=number(high)?).take(MOST_MOVES + 1).collect(),
            Values::List(items) => items.iter().map(number).collect::<Option<_>>()?,
            Values::From(_) => return None,
        };
        let longer =
            earlier.iter().flat_map(|some| values.iter().map(|&value| [&some[..], &[value]].concat()));
        Some(longer.collect::<Vec<_>>()).filter(|choices| choices.len() <= MOST_MOVES)
    })
}

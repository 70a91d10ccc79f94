//! `no-repeat: opponent`, spelt with `memory`.

use super::HeapGame;
use crate::heaps::rules::expr::{Expr, Op, Var};
use crate::heaps::rules::model::{Counter, NoRepeat, Rules, Values};

impl HeapGame {
    /// The same game, with the very same states, in which two counters hold the last item and its `for` value.
    pub fn with_repeats_as_counters(&self) -> Option<Self> {
        if self.rules.no_repeat != Some(NoRepeat::Opponent) || self.layout.move_width != 2 {
            return None;
        }
        let mut rules = Rules { no_repeat: None, ..self.rules.clone() };
        let (first, is_alone) = (rules.memory.len(), rules.moves.len() == 1);
        rules
            .memory
            .extend(["item", "value"].map(|name| Counter { name: name.into(), initial: Expr::Const(0) }));
        for (number, item) in (1..).zip(&mut rules.moves) {
            let join = |op, left, right| Expr::binary(op, left, right, &item.span);
            let differs = |counter, value| join(Op::Ne, Expr::Var(Var::Memory(counter)), value);
            let value = if item.loops.is_empty() { Expr::Const(0) } else { Expr::Var(Var::Loop(0)) };
            let (is_other_item, is_other_value) =
                (differs(first, Expr::Const(number)), differs(first + 1, value.clone()));
            let is_new = match item.loops.first().map(|each| &each.values) {
                None => is_other_item,
                // The value is 0 only before the first move, so the item need not be read.
                Some(Values::Range(Expr::Const(1..), _)) if is_alone => is_other_value,
                Some(_) => join(Op::Or, is_other_item, is_other_value),
            };
            item.guard =
                Some(item.guard.take().into_iter().fold(is_new, |is_new, own| join(Op::And, is_new, own)));
            item.sets.extend([(first, Expr::Const(number)), (first + 1, value)]);
        }
        Some(rules.bind(&[]))
    }
}

//! A move item in words.

use super::conditions::Narrator;
use crate::heaps::rules::{Effect, Expr, Loop, MoveItem, Once, Op, Values, Var};

impl Narrator<'_> {
    pub fn moves(&self) -> Vec<String> {
        match &self.rules.octal {
            Some(digits) => (0..)
                .zip(digits)
                .filter(|(_, digit)| **digit != 0)
                .map(|(removed, digit)| self.octal(removed, *digit))
                .collect(),
            None => self.rules.moves.iter().map(|item| self.item(item)).collect(),
        }
    }

    fn octal(&self, removed: usize, digit: u8) -> String {
        match removed {
            0 => say!(self.language, "move-octal-split"),
            _ => say!(self.language, "move-octal", n = removed, digit = format!("d{digit}")),
        }
    }

    fn item(&self, item: &MoveItem) -> String {
        let language = self.language;
        let (mut text, loops_told) = match self.stretch(item) {
            Some(text) => (text, item.loops.len()),
            None => (self.effect(item), 0),
        };
        let ranges: Vec<_> = item.loops[loops_told..]
            .iter()
            .map(|each| self.values(&each.name, &each.values, &item.loops))
            .collect();
        if !ranges.is_empty() {
            text = say!(language, "move-for", move = text, ranges = language.list_and(&ranges));
        }
        if let Some(guard) = &item.guard {
            text = say!(language, "move-if", move = text, condition = self.condition(guard, &item.loops));
        }
        for (counter, value) in &item.sets {
            let name = &self.rules.memory[*counter].name;
            text = say!(language, "move-set", move = text, name = name, value = self.formula(value, &item.loops));
        }
        if let Some(player) = item.by {
            text = say!(language, "move-by", move = text, player = self.cast.name(player));
        }
        match item.once {
            Some(Once::InGame) => say!(language, "move-once", move = text),
            Some(Once::ByEach) => say!(language, "move-once-each", move = text),
            None => text,
        }
    }

    /// The operator and operand of `x + 1`, `x*k` or a take, where the operand alone says it all.
    fn operation(item: &MoveItem) -> Option<(Op, &Expr)> {
        let Effect::AnyHeap(size) = &item.effect else { return None };
        if item.is_take {
            return Some((Op::Sub, size));
        }
        let (op, operand) = match size.as_binary()? {
            (op, left, right) if left.is(Var::Own) => (op, right),
            (op @ (Op::Add | Op::Mul), left, right) if right.is(Var::Own) => (op, left),
            _ => return None,
        };
        let is_plain = match operand {
            Expr::Const(number) => *number > i64::from(!matches!(op, Op::Add | Op::Sub)),
            Expr::Var(var) => matches!(var, Var::Loop(_) | Var::Unknown(_)),
            _ => false,
        };
        (is_plain || op == Op::Sub).then_some((op, operand))
    }

    /// `take 1 to 3 stones`, where no other clause names the amount.
    fn stretch(&self, item: &MoveItem) -> Option<String> {
        let [Loop { values: Values::Range(low, high), .. }] = item.loops.as_slice() else { return None };
        let (op, operand) = Self::operation(item)?;
        let readers = item.expressions().iter().filter(|expr| expr.reads(&|var| var == Var::Loop(0))).count();
        if !operand.is(Var::Loop(0)) || readers > 1 || !matches!(op, Op::Add | Op::Sub) {
            return None;
        }
        let (language, heaps) = (self.language, self.heaps());
        if op == Op::Sub && low.as_const() == Some(1) && high.is(Var::Own) {
            return Some(say!(language, "move-take-any", heaps = heaps));
        }
        let (low, n) = (self.amount(low, &[]), self.amount(high, &[]));
        Some(match op {
            Op::Add => say!(language, "move-add-stretch", heaps = heaps, low = low, n = n),
            _ => say!(language, "move-take-stretch", heaps = heaps, low = low, n = n),
        })
    }

    fn effect(&self, item: &MoveItem) -> String {
        let (language, heaps) = (self.language, self.heaps());
        let formula = |expr: &Expr| self.formula(expr, &item.loops);
        let amount = |expr: &Expr| self.amount(expr, &item.loops);
        match (&item.effect, Self::operation(item)) {
            (_, Some((Op::Add, n))) => say!(language, "move-add", heaps = heaps, n = amount(n)),
            (_, Some((Op::Sub, n))) => say!(language, "move-take", heaps = heaps, n = amount(n)),
            (_, Some((Op::Mul, n))) => say!(language, "move-times", heaps = heaps, n = amount(n)),
            (_, Some((Op::FloorDiv, n))) => {
                say!(language, "move-divide", heaps = heaps, n = amount(n), rounding = "down")
            }
            (_, Some((Op::CeilDiv, n))) => {
                say!(language, "move-divide", heaps = heaps, n = amount(n), rounding = "up")
            }
            (_, Some((Op::ExactDiv, n))) => {
                say!(language, "move-divide", heaps = heaps, n = amount(n), rounding = "none")
            }
            (Effect::AnyHeap(size), _) => say!(language, "move-resize", heaps = heaps, size = formula(size)),
            (Effect::EveryHeap(amounts), _) if item.is_take => {
                say!(
                    language,
                    "move-take-each",
                    amounts = language.list_and(&amounts.iter().map(amount).collect::<Vec<_>>())
                )
            }
            (Effect::EveryHeap(sizes), _) => {
                let letter = |heap: usize| {
                    if heap < 6 { formula(&Expr::Var(Var::Heap(heap))) } else { "…".to_owned() }
                };
                let before: Vec<_> = (0..sizes.len().min(7)).map(letter).collect();
                let after: Vec<_> = sizes.iter().map(formula).collect();
                say!(language, "move-every-heap", before = before.join(", "), after = after.join(", "))
            }
            (Effect::Split([left, right]), _) => {
                say!(language, "move-split", left = amount(left), right = amount(right))
            }
            (Effect::Pass, _) => say!(language, "move-pass"),
        }
    }
}

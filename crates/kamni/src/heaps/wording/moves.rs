//! A move item, or a move that was made, in words.

use num_bigint::BigInt;
use num_traits::{Signed, Zero};

use super::cast::Case;
use super::conditions::{Heap, Narrator};
use crate::heaps::engine::action::Action;
use crate::heaps::rules::{Effect, Expr, Loop, MoveItem, Once, Op, Values, Var};

impl Narrator<'_> {
    pub fn moves(&self) -> Vec<String> {
        match &self.rules.octal {
            Some(digits) => (0..)
                .zip(digits)
                .filter(|(_, digit)| **digit != 0)
                .map(|(removed, digit)| self.octal(removed, *digit))
                .collect(),
            None => {
                // Under `no-repeat` it matters that each item is a move of its own.
                let go_together = |one: &MoveItem, other: &MoveItem| {
                    let op = |item| bare_amount(item).map(|(op, _)| op);
                    self.rules.no_repeat.is_none() && op(one).is_some() && op(one) == op(other)
                };
                self.rules.moves.chunk_by(go_together).map(|items| self.alternatives(items)).collect()
            }
        }
    }

    /// A move from the heaps `from` to the heaps `to`, as an infinitive: «взять 2 фишки из первой кучи».
    pub fn move_in_words(&self, action: &Action, from: &[BigInt], to: &[BigInt]) -> String {
        let sized = |size: &BigInt| if from.len() == 1 { Heap::Only } else { Heap::Sized(size.to_string()) };
        let heap = if self.rules.splits() {
            let count = |heaps: &[BigInt], size| heaps.iter().filter(|&heap| heap == size).count();
            from.iter().find(|&size| count(from, size) > count(to, size)).map_or(Heap::Any, sized)
        } else if self.has_one_heap() {
            Heap::Only
        } else {
            from.iter().zip(to).position(|(old, new)| old != new).map_or(Heap::Any, Heap::Nth)
        };
        match action {
            Action::Changes(changes) => self.changes(&Vec::from_iter(changes.iter().map(signed))),
            Action::Each(actions) => self.changes(&Vec::from_iter(actions.iter().map(of_one_heap))),
            Action::Split(whole, parts) if !self.rules.splits() => {
                let heap = from.iter().position(|size| size == whole).unwrap_or(0);
                self.sharing(
                    heap,
                    &self.language.list_and(&Vec::from_iter(parts.iter().map(BigInt::to_string))),
                )
            }
            Action::Split(whole, parts) => {
                let taken = whole - parts.iter().sum::<BigInt>();
                let (take, kind) =
                    (self.change(Op::Sub, &taken.to_string(), &sized(whole)), self.cast.kind());
                let [left, right] = parts.as_slice() else { return take };
                match taken.is_zero() {
                    true => {
                        let whole = self.cast.things(whole, Case::Genitive);
                        say!(
                            self.language,
                            "move-split-made",
                            kind = kind,
                            whole = whole,
                            left = left,
                            right = right
                        )
                    }
                    false => say!(self.language, "move-split-rest", take = take, left = left, right = right),
                }
            }
            _ => match of_one_heap(action) {
                Some((op, n)) => self.change(op, &n, &heap),
                None => say!(self.language, "move-pass"),
            },
        }
    }

    /// «убрать вторую кучу, а первую разбить на 3 и 4».
    fn sharing(&self, heap: usize, parts: &str) -> String {
        let which = if heap == 0 { "first" } else { "second" };
        say!(self.language, "move-share", kind = self.cast.kind(), which = which, parts = parts)
    }

    /// «взять 1 или 2 фишки».
    fn alternatives(&self, items: &[MoveItem]) -> String {
        let amounts: Vec<_> = items.iter().filter_map(bare_amount).map(|(_, n)| n.to_string()).collect();
        match bare_amount(&items[0]) {
            Some((op, _)) => self.change(op, &self.language.list_or(&amounts), &self.any_heap()),
            None => self.item(&items[0]),
        }
    }

    fn any_heap(&self) -> Heap {
        if self.has_one_heap() { Heap::Only } else { Heap::Any }
    }

    fn change(&self, op: Op, n: &str, heap: &Heap) -> String {
        let (language, kind, size) = (self.language, self.cast.kind(), self.size_of(heap));
        let rounding = match op {
            Op::Add | Op::Sub if *heap == Heap::Each && !self.cast.is_number() => {
                return self.shift(
                    op,
                    &say!(language, "amount-each", things = self.cast.things_each(n)),
                    heap,
                );
            }
            Op::Add | Op::Sub => return self.shift(op, &self.cast.things(n, Case::Accusative), heap),
            Op::Mul => return say!(language, "move-times", kind = kind, size = size, n = n),
            Op::FloorDiv => "down",
            Op::CeilDiv => "up",
            _ => "none",
        };
        say!(language, "move-divide", kind = kind, size = size, n = n, rounding = rounding)
    }

    /// Adds or takes `amount`, which is already in words.
    fn shift(&self, op: Op, amount: &str, heap: &Heap) -> String {
        let way = if op == Op::Add { "add" } else { "take" };
        match self.cast.is_number() {
            true => say!(
                self.language,
                "move-shift-number",
                way = way,
                size = self.size_of(heap),
                amount = amount
            ),
            false => {
                let place = self.to_or_from(heap, op == Op::Add);
                say!(self.language, "move-shift", way = way, amount = amount, place = place)
                    .trim_end()
                    .to_owned()
            }
        }
    }

    /// What one move does to each heap, if anything.
    fn changes(&self, changes: &[Option<(Op, String)>]) -> String {
        let changed: Vec<_> =
            changes.iter().enumerate().filter_map(|(at, change)| Some((at, change.as_ref()?))).collect();
        if let [(from, (Op::Sub, taken)), (to, (Op::Add, added))]
        | [(to, (Op::Add, added)), (from, (Op::Sub, taken))] = changed[..]
            && taken == added
            && !self.cast.is_number()
        {
            let (from, to) =
                (self.to_or_from(&Heap::Nth(from), false), self.to_or_from(&Heap::Nth(to), true));
            return say!(
                self.language,
                "move-transfer",
                things = self.cast.things(taken, Case::Accusative),
                from = from,
                to = to
            );
        }
        match changes {
            [Some((op, n)), rest @ ..] if rest.iter().all(|other| *other == changes[0]) => {
                self.change(*op, n, &Heap::Each)
            }
            _ => self.language.list_and(&Vec::from_iter(
                changed.iter().map(|(at, (op, n))| self.change(*op, n, &Heap::Nth(*at))),
            )),
        }
    }

    fn octal(&self, removed: usize, digit: u8) -> String {
        match removed {
            0 => say!(self.language, "move-octal-split"),
            _ => {
                let things = self.cast.things(removed, Case::Accusative);
                say!(self.language, "move-octal", things = things, digit = format!("d{digit}"))
            }
        }
    }

    fn item(&self, item: &MoveItem) -> String {
        let language = self.language;
        if let Some(text) = self.any_split(item) {
            return text;
        }
        let shares_anyhow = |&heap: &usize| {
            matches!(item.loops.as_slice(), [Loop { values: Values::Range(low, high), .. }]
                if item.expressions().len() == 4 && low.as_const() == Some(1)
                    && matches!(operation_on(Var::Heap(heap), high), Some((Op::Sub, one)) if one.as_const() == Some(1)))
        };
        let sharing = item.shared_heap().filter(shares_anyhow);
        let sharing =
            sharing.map(|heap| self.sharing(heap, &say!(language, "any-two-parts", kind = self.cast.kind())));
        let (mut text, loops_told) = match sharing.or_else(|| self.stretch(item)) {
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
            // Where every move takes something, only the start has no previous amount.
            let is_opening = matches!(guard.as_binary(), Some((Op::Eq, prev, zero)) if prev.is(Var::Prev) && zero.as_const() == Some(0))
                && self
                    .rules
                    .moves
                    .iter()
                    .all(|item| item.is_take && matches!(item.effect, Effect::AnyHeap(_)));
            let condition =
                if is_opening { say!(language, "first-move") } else { self.condition(guard, &item.loops) };
            text = say!(language, "move-if", move = text, condition = condition);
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

    /// `split(k, x-k) for k in 1..x-1`, perhaps `if k != x-k`.
    fn any_split(&self, item: &MoveItem) -> Option<String> {
        let (Effect::Split([left, right]), [Loop { values: Values::Range(low, high), .. }]) =
            (&item.effect, item.loops.as_slice())
        else {
            return None;
        };
        let are_parts = |left: &Expr, right: &Expr| {
            left.is(Var::Loop(0))
                && matches!(operation_on(Var::Own, right), Some((Op::Sub, part)) if part.is(Var::Loop(0)))
        };
        let top = operation_on(Var::Own, high).map(|(op, n)| (op, n.as_const()));
        let is_whole_range =
            low.as_const() == Some(1) && matches!(top, Some((Op::Sub, Some(1)) | (Op::FloorDiv, Some(2))));
        let (language, kind) = (self.language, self.cast.kind());
        match item.guard.as_ref().map(Expr::as_binary) {
            _ if !is_whole_range || !are_parts(left, right) => None,
            None => Some(say!(language, "move-split-any", kind = kind)),
            Some(Some((Op::Lt | Op::Ne, left, right))) if are_parts(left, right) => {
                Some(say!(language, "move-split-unequal", kind = kind))
            }
            Some(_) => None,
        }
    }

    /// `take 1 to 3 stones`, where no other clause names the amount.
    fn stretch(&self, item: &MoveItem) -> Option<String> {
        let [Loop { values: Values::Range(low, high), .. }] = item.loops.as_slice() else { return None };
        let readers = item.expressions().iter().filter(|expr| expr.reads(&|var| var == Var::Loop(0))).count();
        let (language, kind) = (self.language, self.cast.kind());
        let changes = operation(item).map(|only| vec![Some(only)]).or_else(|| operations(item))?;
        let changed: Vec<_> = (0..).zip(&changes).filter_map(|(at, change)| Some((at, (*change)?))).collect();
        let (at, (op, _)) = *changed.first()?;
        if readers > changed.len()
            || changed.iter().any(|(_, (other, n))| *other != op || !n.is(Var::Loop(0)))
        {
            return None;
        }
        let (heap, whole) = match (&item.effect, changed.len()) {
            (Effect::AnyHeap(_), _) => (self.any_heap(), Var::Own),
            (_, 1) => (Heap::Nth(at), Var::Heap(at)),
            (_, count)
                if count == changes.len()
                    && op == Op::Sub
                    && low.as_const() == Some(1)
                    && high.is(Var::Min) =>
            {
                let things = self.cast.thing_plural(Case::Genitive);
                return Some(say!(language, "move-take-equally", kind = kind, things = things));
            }
            _ => return None,
        };
        if !matches!(op, Op::Add | Op::Sub) {
            let (low, high) = (self.amount(low, &[]), self.amount(high, &[]));
            let any = say!(language, "amount-stretch", kind = "number", low = low, high = high);
            return (op == Op::Mul)
                .then(|| say!(language, "move-times", kind = "number", size = self.size_of(&heap), n = any));
        }
        let is_half = matches!(high.as_binary(), Some((Op::FloorDiv, whole, two))
            if whole.is(Var::Own) && two.as_const() == Some(2));
        let things = self.cast.thing_plural(Case::Genitive);
        let takes_from_one = op == Op::Sub && low.as_const() == Some(1) && !self.cast.is_number();
        let amount = if takes_from_one && high.is(whole) {
            say!(language, "amount-any", things = things)
        } else if takes_from_one && is_half && self.has_one_heap() {
            say!(language, "amount-half", things = things)
        } else {
            let high = self.cast.things(self.amount(high, &[]), Case::Genitive);
            say!(language, "amount-stretch", kind = kind, low = self.amount(low, &[]), high = high)
        };
        Some(self.shift(op, &amount, &heap))
    }

    fn effect(&self, item: &MoveItem) -> String {
        let (language, kind) = (self.language, self.cast.kind());
        let formula = |expr: &Expr| self.formula(expr, &item.loops);
        let amount = |expr: &Expr| self.amount(expr, &item.loops);
        if let Some((op, n)) = operation(item) {
            return self.change(op, &amount(n), &self.any_heap());
        }
        match &item.effect {
            Effect::AnyHeap(Expr::Choice(parts)) => say!(
                language,
                "move-resize-by-case",
                size = self.size_of(&self.any_heap()),
                condition = self.condition(&parts[0], &item.loops),
                new = formula(&parts[1]),
                other = formula(&parts[2])
            ),
            Effect::AnyHeap(size) => {
                say!(language, "move-resize", size = self.size_of(&self.any_heap()), new = formula(size))
            }
            Effect::EveryHeap(sizes) => {
                if let Some(heap) = item.shared_heap() {
                    return self.sharing(heap, &language.list_and(&Vec::from_iter(sizes.iter().map(amount))));
                }
                if let Some(changes) = operations(item) {
                    let in_words = |change: Option<(Op, &Expr)>| change.map(|(op, n)| (op, amount(n)));
                    return self.changes(&Vec::from_iter(changes.into_iter().map(in_words)));
                }
                let letter = |heap: usize| {
                    if heap < 6 { formula(&Expr::Var(Var::Heap(heap))) } else { "…".to_owned() }
                };
                let before: Vec<_> = (0..sizes.len().min(7)).map(letter).collect();
                let after: Vec<_> = sizes.iter().map(formula).collect();
                say!(language, "move-every-heap", before = before.join(", "), after = after.join(", "))
            }
            Effect::Split([left, right]) => {
                let (whole, left, right) =
                    (self.cast.things("x", Case::Genitive), amount(left), amount(right));
                say!(language, "move-split", kind = kind, whole = whole, left = left, right = right)
            }
            Effect::Pass => say!(language, "move-pass"),
        }
    }
}

/// The number that an item with no clauses adds or takes.
pub(super) fn bare_amount(item: &MoveItem) -> Option<(Op, i64)> {
    let is_bare = item.expressions().len() == 1 && item.by.is_none() && item.once.is_none();
    let (op, amount) = operation(item).filter(|(op, _)| is_bare && matches!(op, Op::Add | Op::Sub))?;
    Some((op, amount.as_const().filter(|&amount| amount > 0)?))
}

/// The operator and operand of `x + 1`, `x*k` or a take, where the operand alone says it all.
fn operation(item: &MoveItem) -> Option<(Op, &Expr)> {
    let Effect::AnyHeap(size) = &item.effect else { return None };
    if item.is_take { Some((Op::Sub, size)) } else { operation_on(Var::Own, size) }
}

/// The same for each heap of a joint move. A heap that stays as it is has none.
fn operations(item: &MoveItem) -> Option<Vec<Option<(Op, &Expr)>>> {
    let Effect::EveryHeap(sizes) = &item.effect else { return None };
    let changes = sizes.iter().enumerate().map(|(heap, size)| match item.is_take {
        true => Some((size.as_const() != Some(0)).then_some((Op::Sub, size))),
        false if size.is(Var::Heap(heap)) => Some(None),
        false => operation_on(Var::Heap(heap), size).map(Some),
    });
    changes.collect::<Option<Vec<_>>>().filter(|changes| changes.iter().any(Option::is_some))
}

fn signed(change: &BigInt) -> Option<(Op, String)> {
    (!change.is_zero())
        .then(|| (if change.is_negative() { Op::Sub } else { Op::Add }, change.abs().to_string()))
}

fn of_one_heap(action: &Action) -> Option<(Op, String)> {
    match action {
        Action::Change(change) => signed(change),
        Action::Times(factor) => Some((Op::Mul, factor.to_string())),
        Action::Divide(divisor) => Some((Op::ExactDiv, divisor.to_string())),
        _ => None,
    }
}

fn operation_on(heap: Var, size: &Expr) -> Option<(Op, &Expr)> {
    let (op, operand) = match size.as_binary()? {
        (op, left, right) if left.is(heap) => (op, right),
        (op @ (Op::Add | Op::Mul), left, right) if right.is(heap) => (op, left),
        _ => return None,
    };
    let is_plain = match operand {
        Expr::Const(number) => *number > i64::from(!matches!(op, Op::Add | Op::Sub)),
        Expr::Var(var) => matches!(var, Var::Loop(_) | Var::Unknown(_)),
        _ => false,
    };
    let has_words = matches!(op, Op::Add | Op::Mul | Op::FloorDiv | Op::CeilDiv | Op::ExactDiv);
    (is_plain && has_words || op == Op::Sub).then_some((op, operand))
}

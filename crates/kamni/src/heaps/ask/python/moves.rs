//! A position as the program's parameters, and each move as their new values.

use super::formula::{Code, Writer, loop_name};
use super::rehearsal::{Checks, changes};
use crate::base::message::Message;
use crate::heaps::rules::expr::Precedence;
use crate::heaps::rules::{Effect, NoRepeat, Once, Op, Rules, Var};

#[derive(Clone, Copy)]
pub(super) enum Parameter {
    /// A heap, a counter, an unknown that play reads, `prev` or `turn`.
    Var(Var),
    /// The opponent's last move.
    LastMove,
    /// The last move of the player to move.
    OwnMove,
    /// Whether the player to move may no longer use this item.
    Used(usize),
    UsedByOpponent(usize),
}

impl Parameter {
    pub fn all(rules: &Rules) -> Vec<Self> {
        let is_partisan = rules.bind(&vec![0; rules.unknowns.len()]).features.are_partisan();
        let vars = (0..rules.heap_count())
            .map(Var::Heap)
            .chain((0..rules.memory.len()).map(Var::Memory))
            .chain(
                (0..rules.unknowns.len())
                    .map(Var::Unknown)
                    .chain([Var::Prev])
                    .filter(|&var| rules.reads(var)),
            )
            .chain(is_partisan.then_some(Var::Turn));
        let mut all: Vec<_> = vars.map(Self::Var).collect();
        all.extend(rules.no_repeat.map(|_| Self::LastMove));
        all.extend((rules.no_repeat == Some(NoRepeat::Own)).then_some(Self::OwnMove));
        for (index, item) in rules.moves.iter().enumerate() {
            all.extend(item.once.map(|_| Self::Used(index)));
            all.extend((item.once == Some(Once::ByEach)).then_some(Self::UsedByOpponent(index)));
        }
        all
    }

    pub fn name(self, writer: &Writer) -> Code {
        match self {
            Self::Var(var) => writer.var(var),
            Self::LastMove => Code::atom("last"),
            Self::OwnMove => Code::atom("own"),
            Self::Used(item) => Code::atom(format!("used{}", item + 1)),
            Self::UsedByOpponent(item) => Code::atom(format!("other{}", item + 1)),
        }
    }

    pub fn at_start(self, start: &Writer) -> Code {
        if let Self::Var(var) = self { start.var(var) } else { Code::atom(0) }
    }

    /// `None` for a heap.
    pub fn meaning(self, rules: &Rules) -> Option<Message> {
        Some(match self {
            Self::Var(Var::Memory(index)) => msg!("python-counter", name = &rules.memory[index].name),
            Self::Var(Var::Unknown(_)) => msg!("python-unknown"),
            Self::Var(Var::Prev) => msg!("python-prev"),
            Self::Var(Var::Turn) => msg!("python-turn"),
            Self::Var(_) => return None,
            Self::LastMove => msg!("python-last"),
            Self::OwnMove => msg!("python-own"),
            Self::Used(item) => msg!("python-used", text = rules.moves[item].span.text()),
            Self::UsedByOpponent(_) => msg!("python-used-by-opponent"),
        })
    }
}

/// An item of the rules, made on one heap.
pub(super) struct Candidate {
    /// The parameters afterwards.
    pub next: Vec<Code>,
    /// Each `for`, after a space.
    pub loops: String,
    pub condition: Option<Code>,
}

pub(super) fn candidates(rules: &Rules, parameters: &[Parameter], checks: &[Checks]) -> Vec<Candidate> {
    let of_item = |index: usize| {
        let heaps =
            if matches!(rules.moves[index].effect, Effect::AnyHeap(_)) { rules.heap_count() } else { 1 };
        (0..heaps).map(move |own| {
            let mut writer = Writer::in_play(rules);
            writer.own = own;
            candidate(&writer, parameters, index, checks[index])
        })
    };
    (0..rules.moves.len()).flat_map(of_item).collect()
}

fn candidate(writer: &Writer, parameters: &[Parameter], index: usize, checks: Checks) -> Candidate {
    let (item, zero) = (&writer.rules.moves[index], Code::atom(0));
    let name = |parameter: Parameter| parameter.name(writer);
    let loop_names = (0..item.loops.len()).map(loop_name);
    let identity =
        Code::tuple(&Vec::from_iter([Code::atom(index + 1)].into_iter().chain(loop_names.map(Code::atom))));

    let mut conditions =
        Vec::from_iter(item.by.map(|by| writer.var(Var::Turn).with(Op::Eq, &Code::atom(by as u8))));
    conditions.extend(item.once.map(|_| name(Parameter::Used(index)).negated()));
    conditions.extend(writer.rules.no_repeat.map(|whose| {
        name(if whose == NoRepeat::Own { Parameter::OwnMove } else { Parameter::LastMove })
            .with(Op::Ne, &identity)
    }));
    conditions.extend(item.guard.iter().map(|guard| writer.code(guard)));
    let mut after = writer.clone();
    for (heap, expr) in changes(item, writer.own) {
        let (old, stated) = (&writer.heaps[heap], writer.code(expr));
        after.heaps[heap] = if item.is_take { old.with(Op::Sub, &stated) } else { stated.clone() };
        conditions.extend(checks.negative_take.then(|| stated.with(Op::Ge, &zero)));
        conditions.extend(checks.negative_heap.then(|| after.heaps[heap].with(Op::Ge, &zero)));
    }
    conditions
        .extend(checks.idle.then(|| Code::tuple(&after.heaps).with(Op::Ne, &Code::tuple(&writer.heaps))));

    let next = |&parameter: &Parameter| match parameter {
        Parameter::Var(Var::Heap(heap)) => after.heaps[heap].clone(),
        Parameter::Var(Var::Memory(counter)) => {
            let set = item.sets.iter().rfind(|(set, _)| *set == counter);
            set.map_or_else(|| name(parameter), |(_, value)| writer.code(value))
        }
        Parameter::Var(Var::Prev) => match &item.effect {
            Effect::AnyHeap(amount) if item.is_take => writer.code(amount),
            _ => Code::call("abs", &[after.var(Var::Sum).with(Op::Sub, &writer.var(Var::Sum))]),
        },
        Parameter::Var(Var::Turn) => Code("1 - turn".to_owned(), Precedence::Sum),
        Parameter::LastMove => identity.clone(),
        Parameter::OwnMove => name(Parameter::LastMove),
        Parameter::Used(used) if writer.rules.moves[used].once == Some(Once::ByEach) => {
            name(Parameter::UsedByOpponent(used))
        }
        Parameter::Used(used) | Parameter::UsedByOpponent(used) if used == index => Code::atom(1),
        Parameter::UsedByOpponent(used) => name(Parameter::Used(used)),
        Parameter::Var(_) | Parameter::Used(_) => name(parameter),
    };
    let each_loop = item.loops.iter().enumerate();
    Candidate {
        next: parameters.iter().map(next).collect(),
        loops: each_loop
            .map(|(at, each)| format!(" for {} in {}", loop_name(at), writer.values(&each.values, 0)))
            .collect(),
        condition: Code::joined(Op::And, conditions),
    }
}

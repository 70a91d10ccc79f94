//! Why one start is won or lost, in words: the move and every reply, or one lucky game.

use num_bigint::BigInt;

use super::proof::{Demonstration, Showing};
use crate::document::{Align, Document};
use crate::heaps::engine::action::Action;
use crate::heaps::engine::position::Position;
use crate::heaps::engine::step::Step;
use crate::heaps::game::{Player, Verdict};
use crate::heaps::rules::{Case, Context, Effect, Expr, Op, Var};
use crate::heaps::wording::conditions::Narrator;

impl Narrator<'_> {
    /// `first` is who moves at the proof's start; `unknowns` name that start.
    pub fn proof(&self, document: &mut Document, proof: &Demonstration, first: Player, unknowns: &[usize]) {
        let language = self.language;
        let values: Vec<_> = unknowns.iter().map(|&unknown| proof.unknowns[unknown]).collect();
        let position = Position::text(&proof.start.heaps);
        let start = match values.as_slice() {
            [] => say!(language, "proof-start", position = position),
            [value] if value.to_string() == position => {
                say!(language, "proof-start-value", names = self.unknown_names(unknowns), values = position)
            }
            _ => say!(
                language,
                "proof-start-named",
                names = self.unknown_names(unknowns),
                values = Position::text(&values),
                position = position
            ),
        };
        let mover = |ply: usize| if ply.is_multiple_of(2) { first } else { first.other() };
        if let (Showing::Lucky, [(steps, verdict)]) = (proof.kind, proof.lines.as_slice()) {
            let moves: Vec<_> = steps
                .iter()
                .enumerate()
                .map(|(ply, step)| format!("{}: {}", self.cast.name(mover(ply)), self.step(step)))
                .collect();
            let ending = self.verdict(*verdict, mover(steps.len()));
            return document.paragraph(say!(
                language,
                "proof-lucky",
                start = start,
                moves = moves.join("; "),
                ending = ending
            ));
        }
        document.paragraph(format!("{start} {}", self.argument(proof, first)));
        if proof.lines.is_empty() {
            return;
        }
        let depth = proof.lines.iter().map(|(steps, _)| steps.len()).max().unwrap_or(0);
        let titles = (0..depth)
            .map(|ply| self.cast.name(mover(ply)).to_owned())
            .chain([say!(language, "column-verdict")]);
        let winner = proof.verdict.outcome().and_then(|outcome| outcome.winner(first));
        let mut earlier: &[Step] = &[];
        let rows = proof.lines.iter().map(|(steps, verdict)| {
            let shared = steps
                .iter()
                .zip(std::mem::replace(&mut earlier, steps))
                .take_while(|(one, other)| one == other)
                .count();
            let cell = |ply: usize| {
                let Some(step) = steps.get(ply).filter(|_| ply >= shared) else { return String::new() };
                // A ban shortens the list of replies only where every reply is listed.
                let are_all_listed = ply + 1 < steps.len() && Some(mover(ply + 1)) != winner;
                let ban = are_all_listed.then(|| self.ban_in_brackets(&step.leaves.context));
                self.step(step) + &ban.unwrap_or_default()
            };
            let context = steps
                .last()
                .filter(|_| verdict.plies() != Some(0))
                .map(|step| self.context(&step.leaves.context));
            let context = context
                .filter(|context| !context.is_empty())
                .map(|context| format!(" [{context}]"))
                .unwrap_or_default();
            (0..depth).map(cell).chain([self.verdict(*verdict, mover(steps.len())) + &context]).collect()
        });
        document.aligned_table(Align::Left, titles, rows.collect());
        if proof.has_more_lines {
            document.paragraph(say!(language, "proof-more-lines"));
        }
    }

    pub fn step(&self, step: &Step) -> String {
        format!("{} → {}", self.action(&step.action), Position::text(&step.leaves.heaps))
    }

    /// The moves that the player to move may not make now, after a space; nothing if there are none.
    pub fn ban_in_brackets(&self, context: &Context) -> String {
        let label = |item: usize, values: &[i64]| {
            let made = &self.rules.moves[item];
            let size = match &made.effect {
                Effect::Pass => return self.action(&Action::Pass),
                Effect::AnyHeap(size) => Some(size),
                _ => None,
            };
            let number =
                |expr: &Expr| values.first().copied().filter(|_| expr.is(Var::Loop(0))).or(expr.as_const());
            let action = size.and_then(|size| match size.as_binary() {
                _ if made.is_take => Some(Action::Change(-BigInt::from(number(size)?))),
                Some((op, Expr::Var(Var::Own), by)) => match op {
                    Op::Add => Some(Action::Change(number(by)?.into())),
                    Op::Sub => Some(Action::Change(-BigInt::from(number(by)?))),
                    Op::Mul => Some(Action::Times(number(by)?)),
                    Op::FloorDiv | Op::CeilDiv | Op::ExactDiv => Some(Action::Divide(number(by)?)),
                    _ => None,
                },
                _ => None,
            });
            let named =
                made.loops.iter().zip(values).map(|(each, value)| format!(", {} = {value}", each.name));
            action.map_or_else(
                || made.span.text().to_owned() + &named.collect::<String>(),
                |action| self.action(&action),
            )
        };
        let used_up = context.used_up[0].iter().map(|&item| label(item, &[]));
        let barred: Vec<_> =
            context.barred[0].iter().map(|(item, values)| label(*item, values)).chain(used_up).collect();
        match barred.is_empty() {
            true => String::new(),
            false => {
                format!(" ({})", say!(self.language, "proof-ban", moves = self.language.list_and(&barred)))
            }
        }
    }

    /// «оставить 6 камней», «получить позицию (3, 5)».
    fn leave(&self, position: &Position) -> String {
        let (form, position) = self.position_as_object(position);
        say!(self.language, "proof-leaves", form = form, position = position)
    }

    /// A selector (`things`, `number` or `heaps`), and what a move leaves.
    pub fn position_as_object(&self, position: &Position) -> (&'static str, String) {
        match &position.heaps[..] {
            [heap] if self.has_one_heap() => (self.cast.kind(), self.cast.things(heap, Case::Accusative)),
            heaps => ("heaps", Position::text(heaps)),
        }
    }

    fn argument(&self, proof: &Demonstration, first: Player) -> String {
        let (language, cast) = (self.language, &self.cast);
        let (player, other, other_of, of) =
            (cast.name(first), cast.name(first.other()), cast.of(first.other()), cast.of(first));
        let Some((steps, _)) = proof.lines.first() else {
            return crate::heaps::wording::rules::sentence(&self.verdict(proof.verdict, first));
        };
        let leaves = |steps: &[Step]| Position::text(&steps[0].leaves.heaps);
        match (proof.verdict, proof.verdict.plies()) {
            (Verdict::Win(_), Some(1)) => say!(language, "proof-win-at-once", player = player),
            (Verdict::Win(_), Some(_)) => say!(
                language,
                "proof-win-not-at-once",
                player = player,
                other_of = other_of,
                leave = self.leave(&steps[0].leaves)
            ),
            (Verdict::Win(_), None) => {
                say!(
                    language,
                    "proof-win",
                    player = player,
                    other_of = other_of,
                    leave = self.leave(&steps[0].leaves)
                )
            }
            (Verdict::Loss(_), plies) => {
                let is_slow = |(steps, verdict): &&(Vec<Step>, Verdict)| {
                    verdict.plies().map(|left| left + steps.len() as u64) == plies
                };
                let slowest = proof.lines.iter().find(is_slow).filter(|_| matches!(plies, Some(3 | 4)));
                let reason = slowest.map(|(steps, _)| {
                    say!(language, "proof-not-at-once", other = other, of = &of, leaves = leaves(steps))
                });
                [say!(language, "proof-loss", of = &of, player = player, other = other)]
                    .into_iter()
                    .chain(reason)
                    .collect::<Vec<_>>()
                    .join(" ")
            }
            _ => say!(language, "proof-draw", player = player),
        }
    }
}

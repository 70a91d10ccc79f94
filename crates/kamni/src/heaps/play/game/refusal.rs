//! Why a typed move is illegal, found by lifting one restriction of the rules at a time.

use super::Play;
use super::typed::Typed;
use crate::base::error::Error;
use crate::base::message::Message;
use crate::heaps::engine::action::Action;
use crate::heaps::engine::position::Position;
use crate::heaps::rules::Rules;

impl Play {
    pub(super) fn refusal(&self, typed: &Typed) -> Error {
        let heaps = self.engine.game.heaps(&self.now().state);
        let from = Position::text(heaps);
        let cause = self.restriction(typed).unwrap_or_else(|| match (&typed.position, &typed.action) {
            (Some(to), _) if to.len() != heaps.len() && !self.rules.splits() => {
                msg!("play-heap-count", n = heaps.len(), from = from)
            }
            (Some(to), _) if to == heaps => msg!("play-no-change"),
            (_, Some(Action::Pass)) => msg!("play-no-pass"),
            (_, Some(Action::Change(change))) if self.overdraws(change) => {
                msg!("play-overdrawn", n = -change)
            }
            (Some(to), None) => msg!("after-illegal", from = from, to = Position::text(to)),
            _ => msg!("play-no-such-move", from = from),
        });
        match self.amount_meant(typed) {
            Some(hint) => Error::bad_input(cause).hint(hint),
            None => self.with_legal_moves(Error::bad_input(cause)),
        }
    }

    fn overdraws(&self, change: &num_bigint::BigInt) -> bool {
        !self.rules.allows_negative && self.now().position.heaps.iter().all(|heap| heap + change < 0.into())
    }

    /// People often type the number of stones where the position is expected.
    fn amount_meant(&self, typed: &Typed) -> Option<Message> {
        let (Some(&[number]), None) = (typed.position.as_deref(), &typed.action) else { return None };
        let legal = [format!("-{number}"), format!("+{number}")].into_iter().find(|signed| {
            Typed::read(signed, &self.rules).is_some_and(|change| {
                let change = Typed { position: None, ..change };
                self.item_giving(&change, &self.now().state, |_| ()).is_some()
            })
        })?;
        Some(msg!("play-hint-bare-number", typed = legal))
    }

    fn restriction(&self, typed: &Typed) -> Option<Message> {
        let (state, context) = (&self.now().state, &self.now().position.context);
        let text = |item: usize| self.rules.moves[item].span.text();
        if self.item_giving(typed, state, |rules| rules.limit = None).is_some() {
            return Some(msg!("play-breaks-limit"));
        }
        let for_anyone = |rules: &mut Rules| rules.moves.iter_mut().for_each(|item| item.by = None);
        if let Some(item) = self.item_giving(typed, state, for_anyone) {
            return Some(msg!("play-not-yours", item = text(item)));
        }
        let always = |rules: &mut Rules| rules.moves.iter_mut().for_each(|item| item.guard = None);
        if let Some(item) = self.item_giving(typed, state, always) {
            return Some(msg!("play-condition-fails", item = text(item)));
        }
        let afresh = self.engine.game.start_at(self.engine.game.heaps(state), &[]).ok()?;
        match self.item_giving(typed, &afresh, for_anyone)? {
            item if context.used_up[0].contains(&item) => Some(msg!("play-used-up", item = text(item))),
            item if context.barred[0].as_ref().is_some_and(|(barred, _)| *barred == item) => {
                Some(msg!("play-repeats", item = text(item)))
            }
            _ => None,
        }
    }

    /// The move item that would do what was typed under eased rules.
    fn item_giving(&self, typed: &Typed, state: &[i64], ease: impl Fn(&mut Rules)) -> Option<usize> {
        // Eased after binding, so that the state keeps its layout.
        let mut game = self.rules.bind(&[]);
        ease(&mut game.rules);
        let mut item = None;
        // Eased rules may divide by zero, which is no fault of the real ones.
        let _ = typed.visit_meant(Typed::describes, (&game, state), &self.engine.meter, &mut |made| {
            item.get_or_insert(made.item);
        });
        item
    }
}

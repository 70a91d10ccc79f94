//! The engines of a game with unknowns.

use std::rc::Rc;

use super::choose::Engine;
use crate::base::budget::Meter;
use crate::base::message::Message;
use crate::heaps::rules::{Rules, Var};

/// The engine for each choice of the unknowns. Starts share one, unless an unknown is in the rules of play.
pub(crate) struct Engines<'a> {
    rules: &'a Rules,
    meter: Rc<Meter>,
    in_play: Vec<usize>,
    current: Option<(Vec<i64>, Engine)>,
    earlier_note: Option<Message>,
    earlier_games_used_theorems: bool,
}

impl<'a> Engines<'a> {
    pub fn new(rules: &'a Rules, meter: &Rc<Meter>) -> Self {
        let in_play =
            (0..rules.unknowns.len()).filter(|&unknown| rules.reads(Var::Unknown(unknown))).collect();
        Self {
            rules,
            meter: Rc::clone(meter),
            in_play,
            current: None,
            earlier_note: None,
            earlier_games_used_theorems: false,
        }
    }

    pub fn has_one_game(&self) -> bool {
        self.in_play.is_empty()
    }

    pub fn of(&mut self, unknowns: &[i64]) -> &mut Engine {
        let is_stale = |(bound, _): &mut (Vec<i64>, Engine)| {
            self.in_play.iter().any(|&unknown| bound[unknown] != unknowns[unknown])
        };
        if let Some((_, engine)) = self.current.take_if(is_stale) {
            self.earlier_note = self.earlier_note.take().or_else(|| engine.notes());
            self.earlier_games_used_theorems |= engine.theorem_note().is_some();
        }
        &mut self
            .current
            .get_or_insert_with(|| (unknowns.to_vec(), Engine::new(self.rules.bind(unknowns), &self.meter)))
            .1
    }

    /// The rules' own warnings, and those that play has brought up.
    pub fn notes(self) -> Vec<Message> {
        let theorem = match self.earlier_games_used_theorems {
            true => Some(msg!("note-by-theorems")),
            false => self.current.as_ref().and_then(|(_, engine)| engine.theorem_note()),
        };
        let from_play = self.earlier_note.or_else(|| self.current?.1.notes());
        self.rules.warnings.iter().cloned().chain(from_play).chain(theorem).collect()
    }
}

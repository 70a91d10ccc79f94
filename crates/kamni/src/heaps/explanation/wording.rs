//! The worked solution, as a teacher would write it.

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

use super::Explanation;
use super::layers::{Layer, Layers, Member};
use crate::document::Document;
use crate::heaps::engine::action::Action;
use crate::heaps::engine::position::Position;
use crate::heaps::game::{Outcome, Player};
use crate::heaps::rules::{Case, Context};
use crate::heaps::wording::conditions::Narrator;

const MEMBERS_SHOWN: usize = 10;
/// A position with counters or barred moves takes most of a line.
const LONG_MEMBERS_SHOWN: usize = 3;
const TUPLES_SHOWN: usize = 6;

impl Narrator<'_> {
    pub fn layers(&self, document: &mut Document, explanation: &Explanation) {
        let (language, layers) = (self.language, &explanation.layers);
        if layers.layers.is_empty() && layers.drawn.is_empty() {
            return;
        }
        document.heading(say!(language, "heading-from-the-end"));
        let mut opening = vec![say!(language, "explain-method")];
        opening.extend(layers.is_partial.then(|| say!(language, "explain-partial")));
        document.paragraph(opening.join(" "));
        let mut items: Vec<_> = layers.layers.iter().map(|layer| self.layer(layer, layers)).collect();
        let positions = |members: &[Member]| self.members(members, layers);
        items.extend(
            (!layers.losing.is_empty())
                .then(|| say!(language, "explain-and-so-on", positions = positions(&layers.losing))),
        );
        items.extend(
            (!layers.drawn.is_empty())
                .then(|| say!(language, "explain-drawn", positions = positions(&layers.drawn))),
        );
        document.list(items);
    }

    fn layer(&self, layer: &Layer, layers: &Layers) -> String {
        let language = self.language;
        let (positions, n) =
            (self.members(&layer.members, layers), if layer.members.len() == 1 { 1 } else { 2 });
        let from = self.position(&layer.members[0].position);
        let turn = layer.outcome.winner(Player::First).map_or(0, |winner| winner.turn_of_ply(layer.plies));
        let leaves: Vec<_> = layer.example.iter().map(|step| Position::text(&step.leaves.heaps)).collect();
        let claim = match (layer.outcome, layer.plies) {
            (Outcome::Win, 0) => return say!(language, "explain-over-won", positions = positions, n = n),
            (_, 0) => {
                let why = if self.rules.end.is_none() { "stuck" } else { "ended" };
                return say!(language, "explain-over-lost", positions = positions, n = n, why = why);
            }
            (Outcome::Win, 1) => say!(language, "explain-win-at-once", positions = positions, n = n),
            // Where the loser makes the last move, counting the winner's moves would only confuse.
            (Outcome::Win, plies) if plies % 2 == 0 => {
                say!(language, "explain-win-untimed", positions = positions, n = n)
            }
            (Outcome::Loss, plies) if plies % 2 == 1 && plies > 1 => {
                say!(language, "explain-loss-untimed", positions = positions, n = n)
            }
            (Outcome::Win, _) => say!(language, "explain-win", n = n, positions = positions, turn = turn),
            (_, 1) => say!(language, "explain-loss-at-once", positions = positions, n = n),
            _ => say!(language, "explain-loss", n = n, positions = positions, turn = turn),
        };
        let example = match (layer.outcome, layer.example.first()) {
            (_, None) => return claim,
            (Outcome::Win, Some(step))
                if self.has_one_heap()
                    && !self.cast.is_number()
                    && step.leaves.context == Context::default()
                    && matches!(&step.action, Action::Change(change) if change.is_negative()) =>
            {
                self.taking(&layer.members[0].position.heaps[0], &step.leaves.heaps[0], n)
            }
            (Outcome::Win, Some(step)) => say!(
                language,
                "explain-example-move",
                n = n,
                from = from,
                action = self.action(&step.action),
                to = &leaves[0]
            ),
            _ if layer.has_more_moves => {
                say!(language, "explain-example-some", n = n, from = from, to = leaves.join(", "))
            }
            _ => say!(language, "explain-example-all", n = n, from = from, to = language.list_or(&leaves)),
        };
        format!("{claim} {example}")
    }

    /// «Если камень один, его можно взять», for one of `n` positions.
    fn taking(&self, from: &BigInt, left: &BigInt, n: usize) -> String {
        let (language, cast) = (self.language, &self.cast);
        if from.is_one() && left.is_zero() {
            let (thing, gender) = (cast.thing(Case::Nominative), cast.thing_gender());
            return say!(language, "explain-example-take-one", n = n, thing = thing, gender = gender);
        }
        let (things, rest) =
            (cast.things(from, Case::Nominative), if left.is_zero() { "none" } else { "some" });
        say!(
            language,
            "explain-example-take",
            n = n,
            things = things,
            taken = (from - left).to_string(),
            left = left.to_string(),
            rest = rest
        )
    }

    fn some_of(&self, items: impl Iterator<Item = String>, most: usize) -> String {
        let items: Vec<_> = items.take(most + 1).collect();
        let list = items[..most.min(items.len())].join(", ");
        if items.len() > most { say!(self.language, "explain-and-others", list = list) } else { list }
    }

    pub fn unknown_names(&self, unknowns: &[usize]) -> String {
        Position::text(
            &unknowns.iter().map(|&unknown| &self.rules.unknowns[unknown].name).collect::<Vec<_>>(),
        )
    }

    /// `S = 3, 35..69` or `1, 2`.
    fn members(&self, members: &[Member], layers: &Layers) -> String {
        let has_context = layers.unknowns.is_empty()
            && members.iter().any(|member| !self.context(&member.position.context).is_empty());
        if has_context {
            return self
                .some_of(members.iter().map(|member| self.position(&member.position)), LONG_MEMBERS_SHOWN);
        }
        let numbers = |member: &Member| match layers.unknowns.as_slice() {
            [] => member.position.heaps.clone(),
            unknowns => unknowns.iter().map(|&unknown| member.unknowns[unknown].into()).collect(),
        };
        let values: Vec<Vec<BigInt>> = members.iter().map(numbers).collect();
        let follows = |one: &Vec<_>, next: &Vec<_>| {
            one.split_last().zip(next.split_last()).is_some_and(|((last, rest), (next_last, next_rest))| {
                rest == next_rest && last + 1 == *next_last
            })
        };
        let texts = values.chunk_by(follows).flat_map(|run| match run {
            [first, _, _, .., last] => {
                let mut parts: Vec<_> = first.iter().map(ToString::to_string).collect();
                parts
                    .last_mut()
                    .into_iter()
                    .zip(last.last())
                    .for_each(|(part, end)| *part += &format!("..{end}"));
                vec![Position::text(&parts)]
            }
            _ => run.iter().map(|value| Position::text(value)).collect(),
        });
        let list = self.some_of(texts, if values[0].len() > 1 { TUPLES_SHOWN } else { MEMBERS_SHOWN });
        if layers.unknowns.is_empty() {
            list
        } else {
            format!("{} = {list}", self.unknown_names(&layers.unknowns))
        }
    }
}

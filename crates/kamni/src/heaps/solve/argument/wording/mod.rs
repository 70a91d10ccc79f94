//! An argument in words: the strategy, why it works, and how one might come to it.

mod cases;
mod classics;
mod numbers;

use num_bigint::BigInt;

use super::line::Finish;
use super::{Argument, Kind};
use crate::document::{Document, Language};
use crate::heaps::engine::position::Position;
use crate::heaps::game::Player;
use crate::heaps::wording::cast::Case;
use crate::heaps::wording::conditions::Narrator;

/// Longer lists of numbers lose their middle.
const NUMBERS_SHOWN: usize = 12;

struct Teller<'a> {
    narrator: &'a Narrator<'a>,
    language: Language,
    argument: &'a Argument,
    start: &'a [BigInt],
    /// The winner and the loser, and their names after «ход».
    player: &'a str,
    other: &'a str,
    of: String,
    other_of: String,
    document: &'a mut Document,
}

/// The proof by positions that only the winner leaves.
struct Special {
    definition: String,
    /// Why no move leads from one to another.
    stays: String,
    /// How to reach one from any other position.
    enters: String,
    /// What `enters` refers to.
    table: Document,
    ending: String,
}

impl Narrator<'_> {
    pub(in crate::heaps::solve) fn argue(
        &self,
        document: &mut Document,
        argument: &Argument,
        start: &[BigInt],
    ) {
        let winner = if argument.opening.is_some() { Player::First } else { Player::Second };
        let [player, other] = [winner, winner.other()].map(|player| self.cast.name(player));
        let [of, other_of] = [winner, winner.other()].map(|player| self.cast.of(player));
        let mut teller = Teller {
            narrator: self,
            language: self.language,
            argument,
            start,
            player,
            other,
            of,
            other_of,
            document,
        };
        match &argument.kind {
            Kind::Complement(complement) => teller.complement(complement),
            Kind::Residues(table) => teller.residues(table),
            Kind::UnboundedTakes(takes) => teller.unbounded_takes(takes),
            Kind::Sequence(sequence) => teller.sequence(sequence),
            Kind::Bands(bands) => teller.bands(bands),
            Kind::Classic(classic) => teller.classic(classic),
            Kind::Replies(table) => teller.replies(table),
        }
    }
}

impl Teller<'_> {
    fn strategy(&mut self, sentences: impl IntoIterator<Item = String>) {
        self.document.heading(say!(self.language, "heading-strategy"));
        self.document.paragraph(Vec::from_iter(sentences).join(" "));
        self.document.heading(say!(self.language, "heading-why"));
    }

    fn opening(&self) -> Option<String> {
        let (language, opening) = (self.language, self.argument.opening.as_ref()?);
        let position = match &opening.leaves[..] {
            [heap] if self.narrator.has_one_heap() => self.narrator.cast.things(heap, Case::Nominative),
            heaps => Position::text(heaps),
        };
        Some(match &opening.action {
            Some(action) => {
                let made = self.narrator.move_in_words(action, self.start, &opening.leaves);
                say!(language, "argue-opening-move", of = &self.of, move = made, position = position)
            }
            None => say!(language, "strategy-opening", player = self.player, position = position),
        })
    }

    fn special(&mut self, proof: Special) {
        let (language, player) = (self.language, self.player);
        let plan = match self.opening() {
            Some(opening) => format!("{opening} {}", say!(language, "argue-special-opened", player = player)),
            None => say!(language, "argue-special-start", player = player, other_of = &self.other_of),
        };
        self.strategy([proof.definition, plan]);
        self.document.list(vec![
            format!("{} {}", say!(language, "argue-stays"), proof.stays),
            format!("{} {}", say!(language, "argue-enters"), proof.enters),
        ]);
        self.document.append(proof.table);
        let answers = say!(language, "argue-always-answers", of = &self.of, other_of = &self.other_of);
        self.document.paragraph(format!("{answers} {}", proof.ending));
    }

    /// For a game in which every move takes something, and that is played until no move is left.
    fn runs_out(&self, is_misere: bool) -> String {
        let (language, cast) = (self.language, &self.narrator.cast);
        let total = say!(
            language,
            "argue-total",
            kind = cast.kind(),
            heaps = self.narrator.heaps(),
            quantity = cast.quantity()
        );
        match is_misere {
            true => say!(
                language,
                "argue-runs-out-misere",
                total = total,
                player = self.player,
                other = self.other
            ),
            false => say!(language, "argue-runs-out", total = total, other = self.other),
        }
    }

    fn finish(&self, finish: Finish, last: i128, direction: i128) -> String {
        let (language, cast, player, other) = (self.language, &self.narrator.cast, self.player, self.other);
        match finish {
            Finish::Ended | Finish::Stuck if last == 0 && direction < 0 && !cast.is_number() => {
                let (gender, thing) = (cast.thing_gender(), cast.thing(Case::Accusative));
                say!(language, "argue-takes-last", gender = gender, thing = thing, player = player)
            }
            Finish::Ended => say!(language, "argue-ended", last = last, player = player),
            Finish::Stuck => say!(language, "argue-stuck", last = last, other = other),
            Finish::EveryMoveLoses => say!(language, "argue-every-move-loses", last = last, other = other),
        }
    }
}

/// `1, 3, 7, …, 63`.
fn listed(numbers: &[impl ToString]) -> String {
    let texts: Vec<_> = numbers.iter().map(ToString::to_string).collect();
    match &texts[..] {
        [.., before, last] if texts.len() > NUMBERS_SHOWN => {
            format!("{}, …, {before}, {last}", texts[..5].join(", "))
        }
        _ => texts.join(", "),
    }
}

//! The answer of `check` about a guess.

use serde::Serialize;

use super::{Broken, Guess};
use crate::document::{Document, Language, Section, json};
use crate::heaps::solve::wording::{Heaps, heaps};
use crate::heaps::wording::conditions::Narrator;

pub(crate) fn document(guess: &Guess, language: Language) -> Document {
    let narrator = Narrator::new(&guess.rules, language);
    let mut document = narrator.restate(0..guess.rules.unknowns.len());
    document.section(Section::Answer, say!(language, "heading-check"));
    let Some(flaw) = &guess.flaw else {
        let mut sentences = vec![say!(language, "losing-holds", guess = &guess.text)];
        let is_cut = guess.rules.end.is_some() || guess.rules.limit.is_some();
        sentences.extend(is_cut.then(|| say!(language, "pattern-playable")));
        document.paragraph(sentences.join(" "));
        document.paragraph(say!(language, "pattern-by-machine"));
        return document;
    };
    let (position, side) =
        (narrator.position(&flaw.position), if flaw.is_guessed { "loses" } else { "wins" });
    let cause = match &flaw.kind {
        Broken::AtStop => say!(language, "losing-at-stop", position = position, side = side),
        Broken::MoveStays(next) => {
            say!(language, "losing-move-stays", position = position, next = narrator.position(next))
        }
        Broken::NoMoveEnters => say!(language, "losing-no-move-enters", position = position),
        Broken::Outcome => say!(language, "losing-outcome", position = position, side = side),
    };
    document.paragraph(format!("{} {cause}", say!(language, "losing-fails", guess = &guess.text)));
    document
}

#[derive(Serialize)]
struct Json<'a> {
    holds: bool,
    position: Option<Heaps<'a>>,
    counterexample: Option<Vec<Heaps<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
}

pub(crate) fn to_json(guess: &Guess) -> String {
    let flaw = guess.flaw.as_ref();
    json::to_string(&Json {
        holds: flaw.is_none(),
        position: flaw.map(|flaw| heaps(&flaw.position.heaps)),
        counterexample: flaw.map(|flaw| flaw.positions().map(heaps).collect()),
        reason: flaw.map(|flaw| match flaw.kind {
            Broken::AtStop => "wrong-at-stop",
            Broken::MoveStays(_) => "move-stays",
            Broken::NoMoveEnters => "no-move-enters",
            Broken::Outcome => "wrong-outcome",
        }),
    })
}

//! A game against the solver in words: its opening, each move, hints, and the review at its end.

use serde::Serialize;

use super::game::Play;
use crate::document::{Document, Language, json};
use crate::heaps::engine::legal_move::LegalMove;
use crate::heaps::engine::position::Position;
use crate::heaps::game::{Outcome, Player, winner_name};
use crate::heaps::solve::wording::{Heaps, heaps};
use crate::heaps::wording::conditions::Narrator;

pub(super) fn introduction(play: &Play, language: Language) -> Document {
    let narrator = Narrator::new(&play.rules, language);
    let mut document = narrator.restate(std::iter::empty());
    document.heading(say!(language, "play-heading"));
    let (you, other) = (narrator.cast.name(play.user), narrator.cast.name(play.user.other()));
    let side = winner_name(Some(play.user));
    document.paragraph(say!(language, "play-sides", you = you, other = other, side = side));
    document
}

/// `−2 → 13`.
pub(super) fn label(play: &Play, step: &LegalMove, language: Language) -> String {
    let action = Narrator::new(&play.rules, language).action(&step.action);
    format!("{action} → {}", Position::text(&step.leaves.heaps))
}

pub(super) fn name(play: &Play, player: Player, language: Language) -> String {
    Narrator::new(&play.rules, language).cast.name(player).to_owned()
}

pub(super) fn hint(play: &Play, language: Language) -> Option<String> {
    let (verdict, step) = (play.now().verdict, play.now().best.as_ref()?);
    let (from, to) = (&play.now().position.heaps, &step.leaves.heaps);
    let words = Narrator::new(&play.rules, language).move_in_words(&step.action, from, to);
    let best = format!("{} ({words})", label(play, step, language));
    let advice = match (verdict.outcome(), verdict.plies()) {
        (Some(Outcome::Win), _) => say!(language, "play-hint-win", best = best),
        (Some(Outcome::Loss), Some(_)) => say!(language, "play-hint-resist", best = best),
        (Some(Outcome::Loss), None) => say!(language, "play-hint-loss", best = best),
        (Some(Outcome::Draw), _) => say!(language, "play-hint-draw", best = best),
        (None, _) => say!(language, "play-hint-unsettled", best = best),
    };
    let length = verdict.plies().map(|n| say!(language, "play-length-left", n = n));
    Some([advice].into_iter().chain(length).collect::<Vec<_>>().join(" "))
}

pub(super) fn review(play: &Play, language: Language) -> Document {
    let mut document = Document::default();
    let opponent = name(play, play.user.other(), language);
    let result = match play.prospect(play.plies()).filter(|_| play.is_over()) {
        Some(Outcome::Win) => say!(language, "play-won"),
        Some(Outcome::Loss) => say!(language, "play-lost", player = opponent),
        Some(Outcome::Draw) => say!(language, "play-drawn"),
        None => say!(language, "play-unfinished"),
    };
    document.heading(say!(language, "play-heading-review"));
    document.paragraph(result);
    if play.plies() == 0 {
        return document;
    }
    let positions: Vec<_> = play.stages.iter().map(|stage| Position::text(&stage.position.heaps)).collect();
    document.paragraph(say!(language, "play-record", positions = positions.join(" → ")));
    let turns = play.turning_points();
    for &ply in &turns {
        let (before, after) = (&play.stages[ply - 1], &play.stages[ply]);
        let [made, best] = [&after.reached_by, &before.best]
            .map(|step| step.as_ref().map(|step| label(play, step, language)).unwrap_or_default());
        let lost = if before.verdict.outcome() == Some(Outcome::Win) { "win" } else { "draw" };
        let from = &positions[ply - 1];
        document.paragraph(say!(
            language,
            "play-turned",
            n = ply,
            from = from,
            made = made,
            lost = lost,
            best = best
        ));
    }
    if turns.is_empty() {
        let is_settled = (0..=play.plies()).all(|plies| play.prospect(plies).is_some());
        document.paragraph(match play.prospect(0) {
            _ if !is_settled => say!(language, "play-unsettled"),
            Some(Outcome::Loss) => say!(language, "play-lost-from-start"),
            _ => say!(language, "play-no-mistake"),
        });
    }
    document
}

#[derive(Serialize)]
struct Json<'a> {
    player: Player,
    finished: bool,
    winner: Option<&'static str>,
    positions: Vec<Heaps<'a>>,
    turning_points: Vec<TurnJson<'a>>,
}

#[derive(Serialize)]
struct TurnJson<'a> {
    ply: usize,
    before: Option<Outcome>,
    after: Option<Outcome>,
    better: Option<Heaps<'a>>,
}

pub(super) fn to_json(play: &Play) -> String {
    let outcome = play.now().verdict.outcome().filter(|_| play.is_over());
    let turn = |ply: usize| TurnJson {
        ply,
        before: play.prospect(ply - 1),
        after: play.prospect(ply),
        better: play.stages[ply - 1].best.as_ref().map(|step| heaps(&step.leaves.heaps)),
    };
    json::to_string(&Json {
        player: play.user,
        finished: play.is_over(),
        winner: outcome.map(|outcome| winner_name(outcome.winner(play.to_move()))),
        positions: play.stages.iter().map(|stage| heaps(&stage.position.heaps)).collect(),
        turning_points: play.turning_points().into_iter().map(turn).collect(),
    })
}

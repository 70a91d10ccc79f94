//! The answer of `check`.

use serde::Serialize;

use super::strategy::{Blame, Check, Checked, Counterexample, Failure};
use crate::document::{Align, Document, Language, Section, Table, json};
use crate::heaps::engine::position::Position;
use crate::heaps::game::Player;
use crate::heaps::solve::wording::{Heaps, heaps};
use crate::heaps::wording::conditions::Narrator;

/// Of a long game, this many moves are shown at each end and around the mistake.
const MOVES_AROUND: usize = 10;

pub(super) fn document(check: &Check, language: Language) -> Document {
    let narrator = Narrator::new(&check.rules, language);
    let mut document = narrator.restate(std::iter::empty());
    document.section(Section::Answer, say!(language, "heading-check"));
    let (of, other_of, strategy) =
        (narrator.cast.of(check.player), narrator.cast.of(check.player.other()), &check.strategy);
    match &check.result {
        Checked::Holds { positions } => {
            document.paragraph(say!(
                language,
                "check-holds",
                of = of,
                other_of = other_of,
                strategy = strategy,
                n = positions
            ));
        }
        Checked::Proved => {
            document.paragraph(say!(
                language,
                "check-proved",
                of = of,
                other_of = other_of,
                strategy = strategy
            ));
        }
        Checked::Fails(found) => {
            let start = Position::text(&check.start.heaps);
            document.paragraph(say!(
                language,
                "check-fails",
                of = of,
                strategy = strategy,
                start = start,
                n = found.steps.len()
            ));
            if !found.steps.is_empty() {
                document.table(game(found, &narrator));
            }
            document.paragraph(causes(check, found, &narrator).join(" "));
        }
    }
    document
}

fn lost_at(found: &Counterexample) -> Option<usize> {
    if let Some(Blame::Move { plies, .. }) = found.blame { Some(plies) } else { None }
}

fn game(found: &Counterexample, narrator: &Narrator) -> Table {
    let language = narrator.language;
    let is_shown = |ply: usize| {
        [0, found.steps.len()].into_iter().chain(lost_at(found)).any(|at| ply.abs_diff(at) <= MOVES_AROUND)
    };
    let row = |ply: usize| {
        if !is_shown(ply) {
            return is_shown(ply - 1).then(|| vec!["…".to_owned()]);
        }
        let (step, player) = (&found.steps[ply], narrator.cast.name(Player::after(ply)).to_owned());
        let mark =
            if lost_at(found) == Some(ply) { say!(language, "played-threw-win") } else { String::new() };
        Some(vec![
            (ply + 1).to_string(),
            player,
            narrator.action(&step.action),
            Position::text(&step.leaves.heaps),
            mark,
        ])
    };
    let titles = [
        say!(language, "column-player"),
        say!(language, "column-move"),
        say!(language, "column-leaves"),
        String::new(),
    ];
    let columns =
        [(String::new(), Align::Right)].into_iter().chain(titles.map(|title| (title, Align::Left))).collect();
    Table { columns, rows: (0..found.steps.len()).filter_map(row).collect() }
}

fn causes(check: &Check, found: &Counterexample, narrator: &Narrator) -> Vec<String> {
    let language = narrator.language;
    let after = |plies: usize| {
        Position::text(&plies.checked_sub(1).map_or(&check.start, |ply| &found.steps[ply].leaves).heaps)
    };
    let (position, player) = (after(found.steps.len()), narrator.cast.name(check.player));
    let failure = match found.failure {
        Failure::Loss => say!(
            language,
            "check-loss",
            position = position,
            player = narrator.cast.name(check.player.other())
        ),
        Failure::Draw => say!(language, "check-draw", position = position),
        Failure::NoMove => say!(language, "check-no-move", position = position),
        Failure::Loop => say!(language, "check-loop", position = position),
        Failure::Escape => say!(language, "check-escape", position = position),
    };
    let blame = found.blame.as_ref().map(|blame| match blame {
        Blame::Start => {
            say!(language, "check-hopeless", player = player, of = narrator.cast.of(check.player))
        }
        Blame::Move { plies, better } => {
            let (action, leaves) = (narrator.action(&better.action), Position::text(&better.leaves.heaps));
            say!(
                language,
                "check-better",
                n = plies + 1,
                position = after(*plies),
                action = action,
                leaves = leaves
            )
        }
    });
    let refused = found.refused.as_ref().map(|step| {
        let (action, leaves) = (narrator.action(&step.action), Position::text(&step.leaves.heaps));
        say!(language, "check-refused", action = action, leaves = leaves)
    });
    let misread = found.doubtful_size.as_ref().map(|item| say!(language, "check-new-size", item = item));
    [failure].into_iter().chain(refused).chain(misread).chain(blame).collect()
}

#[derive(Serialize)]
struct Json<'a> {
    holds: bool,
    counterexample: Option<Vec<Heaps<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lost_at_ply: Option<usize>,
}

pub(super) fn to_json(check: &Check) -> String {
    let found = if let Checked::Fails(found) = &check.result { Some(&**found) } else { None };
    json::to_string(&Json {
        holds: found.is_none(),
        counterexample: check.counterexample().map(|positions| positions.map(heaps).collect()),
        reason: found.map(|found| match found.failure {
            Failure::Loss => "loss",
            Failure::Draw => "draw",
            Failure::NoMove => "no-move",
            Failure::Loop | Failure::Escape => "endless",
        }),
        lost_at_ply: found.and_then(lost_at).map(|plies| plies + 1),
    })
}

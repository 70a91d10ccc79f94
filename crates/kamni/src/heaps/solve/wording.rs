//! The answer of `solve`.

use num_bigint::BigInt;
use serde::Serialize;

use super::lesson::Lesson;
use super::solution::Solution;
use crate::document::json::Exact;
use crate::document::{Align, Document, Language, Section, json};
use crate::heaps::engine::choices::Choice;
use crate::heaps::engine::position::Position;
use crate::heaps::game::{Length, Outcome, Player, winner_name};
use crate::heaps::wording::conditions::Narrator;
use crate::heaps::wording::positions::some_of;

const MOVES_SHOWN: usize = 24;

pub(crate) fn document(lesson: &Lesson, language: Language) -> Document {
    let solution = &lesson.solution;
    let narrator = Narrator::new(&solution.rules, language);
    let mut document = narrator.restate(std::iter::empty());
    if !solution.played.is_empty() {
        played(&mut document, solution, &narrator);
    }
    document.section(Section::Answer, say!(language, "heading-answer"));
    document.paragraph(headline(solution, &narrator));
    if let Some(ground) = solution.ground() {
        document.paragraph(say!(language, "answer-by-theorem", theorem = ground));
    }
    if !solution.is_over {
        choices(&mut document, solution, &narrator);
    }
    if let Some(explanation) = &lesson.explanation {
        narrator.layers(&mut document, explanation);
        for proof in explanation.proofs.iter().flatten().filter(|_| !solution.is_over) {
            document.heading(say!(language, "heading-proof"));
            narrator.proof(&mut document, proof, solution.to_move(), &[]);
        }
    }
    narrator.nim_sums(&mut document, &lesson.nim_sums);
    narrator.strategy(&mut document, lesson);
    document
}

fn headline(solution: &Solution, narrator: &Narrator) -> String {
    let (language, to_move) = (narrator.language, solution.to_move());
    let Some(winner) = solution.outcome.winner(to_move) else {
        return if solution.is_over {
            say!(language, "answer-over-draw")
        } else {
            say!(language, "answer-draw")
        };
    };
    let (player, side) = (narrator.cast.name(winner), winner_name(Some(winner)));
    let mut sentences = vec![say!(language, "answer-wins", player = player, side = side)];
    let made = solution.played.len() as u64;
    sentences.extend(solution.verdict.length().map(|length| match length {
        Length::Exactly(0) => say!(language, "answer-over"),
        Length::Exactly(n) if made > 0 => say!(language, "answer-length-left", n = n),
        Length::Exactly(n) if Player::after(n as usize) != winner => {
            say!(
                language,
                "answer-length-own",
                n = n,
                player = player,
                of = narrator.cast.of(winner),
                turn = winner.turn_of_ply(n)
            )
        }
        Length::Exactly(n) => {
            say!(language, "answer-length-other", n = n, player = narrator.cast.name(winner.other()))
        }
        Length::AtMost(n) => say!(language, "answer-length-at-most", n = n),
        Length::Unknown => say!(language, "answer-length-unknown"),
    }));
    let winning = solution.winning_heaps();
    if !winning.is_empty() {
        let positions = some_of(winning.iter().map(|heaps| Position::text(heaps)), MOVES_SHOWN);
        sentences.push(say!(language, "answer-winning-moves", n = winning.len(), positions = positions));
    }
    sentences.join(" ")
}

fn played(document: &mut Document, solution: &Solution, narrator: &Narrator) {
    let language = narrator.language;
    let titles = [
        say!(language, "column-player"),
        say!(language, "column-move"),
        say!(language, "column-leaves"),
        say!(language, "column-verdict"),
        String::new(),
    ];
    let rows = solution.played.iter().enumerate().map(|(ply, played)| {
        let mark = match (played.before.outcome(), played.choice.verdict.outcome()) {
            _ if played.threw_away_a_win() => say!(language, "played-threw-win"),
            (Some(Outcome::Draw), Some(Outcome::Win)) => say!(language, "played-threw-draw"),
            _ => String::new(),
        };
        let player = Player::after(ply);
        [vec![narrator.cast.name(player).to_owned()], cells(&played.choice, ply, narrator), vec![mark]]
            .concat()
    });
    document.heading(say!(language, "heading-played"));
    document.aligned_table(Align::Left, titles, rows.collect());
}

fn cells(choice: &Choice, ply: usize, narrator: &Narrator) -> Vec<String> {
    vec![
        narrator.action(&choice.action),
        Position::text(&choice.leaves.heaps),
        narrator.verdict_after(ply + 1, choice.verdict, Player::after(ply + 1)),
    ]
}

fn choices(document: &mut Document, solution: &Solution, narrator: &Narrator) {
    let (language, mover, choices) = (narrator.language, solution.to_move(), &solution.choices);
    let mut shown: Vec<_> = choices.winning.best().iter().chain(&choices.others).collect();
    shown.sort_by_key(|choice| choice.verdict.preference());
    let listed = choices.winning.heaps().len() + choices.others.len();
    let left_out = choices.left_out + listed.saturating_sub(MOVES_SHOWN) as u64;
    let titles =
        [say!(language, "column-move"), say!(language, "column-leaves"), say!(language, "column-verdict")];
    let rows =
        shown.iter().take(MOVES_SHOWN).map(|choice| cells(choice, solution.played.len(), narrator)).collect();
    document.section(
        Section::Moves,
        say!(
            language,
            "heading-moves",
            of = narrator.cast.of(mover),
            position = Position::text(&solution.position.heaps)
        ),
    );
    document.aligned_table(Align::Left, titles, rows);
    if left_out > 0 && solution.ground().is_some() {
        document.paragraph(say!(language, "moves-not-all"));
    } else if left_out > 0 {
        document.paragraph(say!(language, "moves-left-out", n = left_out));
    }
    if choices.some_overflow {
        document.paragraph(say!(language, "moves-overflow"));
    }
    if choices.too_many_win && solution.theorem.is_none() {
        document.paragraph(say!(language, "moves-first-winning"));
    } else if choices.too_many_win {
        document.paragraph(say!(language, "moves-too-many-win"));
    } else if !solution.is_complete() {
        document.paragraph(say!(language, "moves-incomplete"));
    }
}

pub(crate) type Heaps<'a> = Vec<Exact<&'a BigInt>>;

pub(crate) fn heaps(heaps: &[BigInt]) -> Heaps<'_> {
    heaps.iter().map(Exact).collect()
}

#[derive(Serialize)]
struct Json<'a> {
    winner: &'static str,
    plies: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plies_at_most: Option<u64>,
    winning_moves: Vec<Heaps<'a>>,
    complete: bool,
    heaps: Heaps<'a>,
    to_move: Player,
    #[serde(skip_serializing_if = "Option::is_none")]
    strategy: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    played: Vec<PlayedJson<'a>>,
}

#[derive(Serialize)]
struct PlayedJson<'a> {
    heaps: Heaps<'a>,
    threw_away_win: bool,
}

pub(crate) fn to_json(lesson: &Lesson) -> String {
    let solution = &lesson.solution;
    let played = solution.played.iter();
    json::to_string(&Json {
        winner: winner_name(solution.outcome.winner(solution.to_move())),
        plies: solution.verdict.plies(),
        plies_at_most: if let Some(Length::AtMost(plies)) = solution.verdict.length() {
            Some(plies)
        } else {
            None
        },
        winning_moves: solution.winning_heaps().into_iter().map(heaps).collect(),
        complete: solution.is_complete(),
        heaps: heaps(&solution.position.heaps),
        to_move: solution.to_move(),
        strategy: lesson.strategy.as_ref().and_then(|strategy| strategy.written.as_deref()),
        played: played
            .map(|played| PlayedJson {
                heaps: heaps(&played.choice.leaves.heaps),
                threw_away_win: played.threw_away_a_win(),
            })
            .collect(),
    })
}

//! The answer of `solve`.

use num_bigint::BigInt;
use serde::Serialize;

use super::argument::Argument;
use super::lesson::Lesson;
use super::solution::Solution;
use crate::document::json::Exact;
use crate::document::{Align, Document, Language, Section, json};
use crate::heaps::engine::choices::Choice;
use crate::heaps::engine::position::Position;
use crate::heaps::explanation::proof::Demonstration;
use crate::heaps::game::{Length, Outcome, Player, winner_name};
use crate::heaps::wording::conditions::Narrator;
use crate::heaps::wording::positions::some_of;

const MOVES_SHOWN: usize = 24;
const MOVES_BESIDE_A_PROOF: usize = 10;
const WINNING_BESIDE_A_PROOF: usize = 4;

pub(crate) fn document(lesson: &Lesson, language: Language) -> Document {
    let solution = &lesson.solution;
    let narrator = Narrator::new(&solution.rules, language);
    let mut document = narrator.restate(std::iter::empty());
    if !solution.played.is_empty() {
        played(&mut document, solution, &narrator);
    }
    document.section(Section::Answer, say!(language, "heading-answer"));
    reasoned_answer(&mut document, lesson, &narrator);
    document
}

/// All that follows the rules.
pub(crate) fn reasoned_answer(document: &mut Document, lesson: &Lesson, narrator: &Narrator) {
    let (language, solution) = (narrator.language, &lesson.solution);
    document.paragraph(headline(solution, lesson.argument.is_some(), narrator));
    if let Some(ground) = solution.ground() {
        document.paragraph(say!(language, "answer-by-theorem", theorem = ground));
    }
    if let Some(winner) = solution.outcome.winner(solution.to_move()).filter(|_| solution.needs_a_strategy())
    {
        strategy(document, lesson, winner, narrator);
    }
    working(document, lesson, narrator);
    if !solution.is_over {
        let most = if lesson.argument.is_some() { MOVES_BESIDE_A_PROOF } else { MOVES_SHOWN };
        choices(document, solution, most, narrator);
    }
}

fn strategy(document: &mut Document, lesson: &Lesson, winner: Player, narrator: &Narrator) {
    match &lesson.argument {
        Some(argument) => {
            narrator.argue(document, argument, &lesson.solution.position.heaps);
            lesson.strategy.iter().for_each(|strategy| narrator.general_rule(document, strategy));
        }
        None => narrator.strategy(document, lesson.strategy.as_ref(), winner),
    }
    lesson.strategy.iter().for_each(|strategy| narrator.written_strategy(document, strategy, winner));
}

/// How one finds the answer, and in want of an argument, the first moves and their replies.
fn working(document: &mut Document, lesson: &Lesson, narrator: &Narrator) {
    let (language, solution) = (narrator.language, &lesson.solution);
    let discovery = lesson.argument.as_ref().and_then(|argument| argument.discovery(language));
    if let Some(discovery) = discovery.filter(|_| lesson.explains) {
        document.heading(say!(language, "heading-discovery"));
        return document.paragraph(discovery);
    }
    if !lesson.argument.as_ref().is_some_and(Argument::works_back) {
        lesson.explanation.iter().for_each(|explanation| narrator.layers(document, explanation));
    }
    if lesson.argument.is_some() || solution.is_over {
        return;
    }
    // A second winning move beside the strategy's would read as a contradiction.
    let opening = lesson.strategy.as_ref().and_then(|strategy| strategy.opening.as_ref());
    let follows = |proof: &&Demonstration| {
        opening.is_none_or(|opening| proof.lines.iter().all(|(steps, _)| steps[0].leaves.heaps == *opening))
    };
    for proof in
        lesson.explanation.iter().flat_map(|explanation| &explanation.proofs).flatten().filter(follows)
    {
        document.heading(say!(language, "heading-proof"));
        narrator.proof(document, proof, solution.to_move(), &[]);
    }
    if !lesson.nim_sums.is_empty() {
        document.heading(say!(language, "heading-nim-sum"));
        narrator.nim_sums(document, &lesson.nim_sums);
    }
}

pub(crate) fn headline(solution: &Solution, is_beside_a_proof: bool, narrator: &Narrator) -> String {
    let language = narrator.language;
    let Some(winner) = solution.outcome.winner(solution.to_move()) else {
        return if solution.is_over {
            say!(language, "answer-over-draw")
        } else {
            say!(language, "answer-draw")
        };
    };
    let mut sentences = vec![narrator.announce(winner)];
    let made = solution.played.len() as u64;
    sentences.extend(solution.verdict.length().map(|length| match length {
        Length::Exactly(0) => say!(language, "answer-over"),
        Length::Exactly(n) if made > 0 => say!(language, "answer-length-left", n = n),
        Length::Exactly(n) => {
            let mover = Player::after(n as usize).other();
            let (player, last) =
                (narrator.cast.name(mover), if mover == winner { "winner" } else { "loser" });
            say!(
                language,
                "answer-length-own",
                player = player,
                last = last,
                nth = msg!("own-move-number", n = n.div_ceil(2))
            )
        }
        Length::AtMost(n) => say!(language, "answer-length-at-most", n = n),
        Length::Unknown => say!(language, "answer-length-unknown"),
    }));
    let winning = solution.winning_heaps();
    if !winning.is_empty() && (!is_beside_a_proof || winning.len() <= WINNING_BESIDE_A_PROOF) {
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

fn choices(document: &mut Document, solution: &Solution, most: usize, narrator: &Narrator) {
    let (language, mover, choices) = (narrator.language, solution.to_move(), &solution.choices);
    let mut shown: Vec<_> = choices.winning.best().iter().chain(&choices.others).collect();
    shown.sort_by_key(|choice| choice.verdict.preference());
    let listed = choices.winning.heaps().len() + choices.others.len();
    let left_out = choices.left_out + listed.saturating_sub(most) as u64;
    let titles =
        [say!(language, "column-move"), say!(language, "column-leaves"), say!(language, "column-verdict")];
    let rows = shown.iter().take(most).map(|choice| cells(choice, solution.played.len(), narrator)).collect();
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
pub(crate) struct Json<'a> {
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
    json::to_string(&fields(lesson))
}

pub(crate) fn fields(lesson: &Lesson) -> Json<'_> {
    let solution = &lesson.solution;
    let played = solution.played.iter();
    Json {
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
    }
}

//! The answer of `ask`.

use serde::Serialize;

use super::answers::{Answers, Reply};
use super::derivation::Strategies;
use super::grading::grade::{Grade, Graded};
use crate::document::{Document, Language, Section, json};
use crate::heaps::engine::position::Position;
use crate::heaps::explanation::proof::Demonstration;
use crate::heaps::game::Player;
use crate::heaps::rules::Pick;
use crate::heaps::wording::conditions::Narrator;

/// A longer answer is written with stretches, such as `21..61`.
const LONGEST_PLAIN_LIST: usize = 12;
/// In characters. A longer answer is not said again at the head of its solution.
const LONGEST_REPEATED_ANSWER: usize = 80;

pub(crate) fn document(answers: &Answers, grades: &[Option<Graded>], language: Language) -> Document {
    let rules = &answers.rules;
    let narrator = Narrator::new(rules, language);
    let mut document = narrator.restate(0..rules.unknowns.len());
    document.section(Section::Answer, say!(language, "heading-answers"));
    for (number, (question, reply)) in (1_usize..).zip(rules.questions.iter().zip(&answers.replies)) {
        document.paragraph(format!("{number}. {}", narrator.question(question)));
        let mut lines = vec![match reply.values.as_slice() {
            [] => say!(language, "reply-none"),
            _ => say!(language, "reply", values = values(reply)),
        }];
        if let Pick::Least(wanted) | Pick::Greatest(wanted) = question.pick
            && (1..wanted).contains(&reply.values.len())
        {
            lines.push(say!(language, "reply-fewer"));
        }
        if let Some((unknown, edge)) =
            rules.unknowns.iter().find(|unknown| unknown.is_open()).zip(reply.searched_to)
        {
            lines.push(say!(language, "reply-incomplete", name = &unknown.name, edge = edge));
        }
        lines.extend(stated(answers, grades, number - 1, &narrator));
        document.list(lines);
    }
    if let Some(explanation) = &answers.explanation {
        let mut strategies = Strategies::new(&narrator);
        for (task, proofs) in explanation.proofs.iter().enumerate() {
            solution(&mut document, &mut strategies, answers, task, (proofs, &explanation.layers.unknowns));
        }
        narrator.layers(&mut document, explanation);
    }
    document
}

/// One question's answer, the strategy, and why no other value fits. `unknowns` name a proof's start.
fn solution(
    document: &mut Document,
    strategies: &mut Strategies,
    answers: &Answers,
    task: usize,
    (proofs, unknowns): (&[Demonstration], &[usize]),
) {
    let narrator = strategies.narrator;
    let (language, reply, pick) =
        (narrator.language, &answers.replies[task], answers.rules.questions[task].pick);
    let derivation = answers.derivations[task].as_ref();
    if proofs.is_empty() && derivation.is_none() {
        return;
    }
    document.heading(say!(language, "heading-question-proof", n = task + 1));
    if !reply.values.is_empty() && values(reply).len() <= LONGEST_REPEATED_ANSWER {
        document.paragraph(say!(language, "derived-answer", values = values(reply)));
    }
    if let Some(derivation) = derivation {
        proofs.iter().for_each(|proof| strategies.write(document, proof, derivation.unknown));
        let is_first = answers.derivations[..task].iter().all(Option::is_none);
        return derivation.write(document, narrator, pick, &values(reply), is_first);
    }
    proofs.iter().for_each(|proof| narrator.proof(document, proof, Player::First, unknowns));
    match pick {
        Pick::Least(_) => document.paragraph(say!(language, "proof-no-smaller")),
        Pick::Greatest(_) if reply.searched_to.is_none() => {
            document.paragraph(say!(language, "proof-no-larger"))
        }
        Pick::All | Pick::Count | Pick::Sum | Pick::Ends if reply.searched_to.is_none() => {
            document.paragraph(say!(language, "proof-no-other"))
        }
        _ => {}
    }
}

/// How the answer that the file states to a question stands.
fn stated(answers: &Answers, grades: &[Option<Graded>], task: usize, narrator: &Narrator) -> Option<String> {
    let (Graded { typed, grade }, language) = (grades.get(task)?.as_ref()?, narrator.language);
    Some(match grade {
        Grade::Wrong(objections) => {
            let reasons = narrator.objections(objections, answers.rules.questions.get(task));
            [vec![say!(language, "stated-wrong", typed = typed)], reasons].concat().join(" ")
        }
        _ if grade.is_right().is_none() => say!(language, "stated-unsure", typed = typed),
        _ if answers.replies[task].values.len() > 1 && typed.bytes().all(|byte| byte.is_ascii_digit()) => {
            say!(language, "stated-right-if-parted", typed = typed, values = values(&answers.replies[task]))
        }
        _ => say!(language, "stated-right"),
    })
}

pub(crate) fn summary(
    name: &str,
    answers: &Answers,
    grades: &[Option<Graded>],
    language: Language,
) -> Document {
    let narrator = Narrator::new(&answers.rules, language);
    let brief = |reply: &Reply| match (values(reply), reply.searched_to) {
        (values, Some(_)) => {
            say!(language, "summary-incomplete", values = if values.is_empty() { "—" } else { &values })
        }
        (values, None) if values.is_empty() => say!(language, "summary-none"),
        (values, None) => values,
    };
    let verdicts: Vec<_> =
        grades.iter().map(|graded| graded.as_ref().map(|graded| graded.grade.is_right())).collect();
    let verdict = [(Some(false), "wrong"), (None, "unsure"), (Some(true), "right")]
        .into_iter()
        .find(|(verdict, _)| verdicts.contains(&Some(*verdict)));
    let replies = answers.replies.iter().map(brief).collect::<Vec<_>>().join("; ");
    let mut document = Document::default();
    document.paragraph(say!(
        language,
        "summary-file",
        name = name,
        answers = replies,
        verdict = verdict.map_or("none", |(_, word)| word)
    ));
    let doubts =
        (0..verdicts.len()).filter(|&task| verdicts[task].is_some_and(|verdict| verdict != Some(true)));
    let told = |task: usize| {
        Some(format!(
            "{}. {}",
            say!(language, "heading-question-proof", n = task + 1),
            stated(answers, grades, task, &narrator)?
        ))
    };
    document.list(doubts.filter_map(told).collect());
    document
}

pub(crate) fn values(reply: &Reply) -> String {
    let is_long = reply.values.len() > LONGEST_PLAIN_LIST;
    let runs = reply.values.chunk_by(|one, next| is_long && one.len() == 1 && one[0] + 1 == next[0]);
    let texts = runs.flat_map(|run| match run {
        [first, _, _, .., last] => vec![format!("{}..{}", first[0], last[0])],
        _ => run.iter().map(|value| Position::text(value)).collect(),
    });
    texts.collect::<Vec<_>>().join(", ")
}

#[derive(Serialize)]
#[serde(untagged)]
enum Value<'a> {
    Number(i128),
    List(&'a [i128]),
}

#[derive(Serialize)]
pub(crate) struct ReplyJson<'a> {
    values: Vec<Value<'a>>,
    complete: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    searched_to: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stated: Option<StatedJson<'a>>,
}

#[derive(Serialize)]
struct StatedJson<'a> {
    typed: &'a str,
    correct: Option<bool>,
}

impl<'a> ReplyJson<'a> {
    pub fn of(reply: &'a Reply) -> Self {
        let value = |value: &'a [i128]| {
            if let [number] = *value { Value::Number(number) } else { Value::List(value) }
        };
        let values = reply.values.iter().map(|numbers| value(numbers)).collect();
        Self { values, complete: reply.searched_to.is_none(), searched_to: reply.searched_to, stated: None }
    }
}

#[derive(Serialize)]
struct Json<'a> {
    answers: Vec<ReplyJson<'a>>,
}

pub(crate) fn to_json(answers: &Answers, grades: &[Option<Graded>]) -> String {
    let replies = answers.replies.iter().enumerate().map(|(task, reply)| {
        let stated = grades.get(task).and_then(Option::as_ref);
        let stated = stated.map(|Graded { typed, grade }| StatedJson { typed, correct: grade.is_right() });
        ReplyJson { stated, ..ReplyJson::of(reply) }
    });
    json::to_string(&Json { answers: replies.collect() })
}

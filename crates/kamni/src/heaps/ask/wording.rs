//! The answer of `ask`.

use num_bigint::BigInt;
use serde::Serialize;

use super::abridged::{Abridged, values};
use super::answers::{Answers, Reply};
use super::derivation::{Derivation, Strategies};
use super::grading::grade::{Grade, Graded};
use crate::document::json::Exact;
use crate::document::{Document, Language, Section, json};
use crate::heaps::engine::position::Position;
use crate::heaps::explanation::proof::Demonstration;
use crate::heaps::game::Player;
use crate::heaps::rules::{Pick, Question};
use crate::heaps::solve::lesson::Lesson;
use crate::heaps::solve::wording as solved;
use crate::heaps::wording::conditions::Narrator;

/// In characters. A longer answer is not said again at the head of its solution.
const LONGEST_REPEATED_ANSWER: usize = 80;

/// How a reply's values are written: whole, or abridged.
type Listing = fn(&Reply, Language) -> Abridged;

pub(crate) fn document(answers: &Answers, grades: &[Option<Graded>], language: Language) -> Document {
    document_by(answers, grades, Abridged::whole, language)
}

pub(crate) fn document_by(
    answers: &Answers,
    grades: &[Option<Graded>],
    list: Listing,
    language: Language,
) -> Document {
    let rules = &answers.rules;
    let narrator = Narrator::new(rules, language);
    let mut document = narrator.restate(0..rules.unknowns.len());
    document.section(Section::Answer, say!(language, "heading-answers"));
    for (task, (question, reply)) in rules.questions.iter().zip(&answers.replies).enumerate() {
        document.paragraph(format!("{}. {}", question.name(task), narrator.question(question)));
        let mut lines = match question.pick {
            Pick::Winner => reply.starts.iter().map(|lesson| winner(lesson, question, language)).collect(),
            _ if reply.has_values() => {
                let Abridged { text, remark } = list(reply, language);
                [say!(language, "reply", values = text)].into_iter().chain(remark).collect()
            }
            _ => vec![say!(language, "reply-none")],
        };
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
        lines.extend(stated(answers, grades, task, &narrator));
        document.list(lines);
    }
    if let Some(explanation) = &answers.explanation {
        let mut strategies = Strategies::new(&narrator);
        for (task, (question, reply)) in rules.questions.iter().zip(&answers.replies).enumerate() {
            for lesson in &reply.starts {
                let start = Position::text(&lesson.solution.position.heaps);
                document.heading(say!(
                    language,
                    "heading-question-start",
                    n = question.name(task),
                    start = start
                ));
                solved::reasoned_answer(
                    &mut document,
                    lesson,
                    &Narrator::new(&lesson.solution.rules, language),
                );
            }
            if let Some(proofs) = explanation.proofs.get(task) {
                solution(
                    &mut document,
                    &mut strategies,
                    answers,
                    (task, &list(reply, language).text),
                    (proofs, &explanation.layers.unknowns),
                );
            }
        }
        narrator.layers(&mut document, explanation);
    }
    document
}

/// Who wins from one start, how soon, and by which move.
fn winner(lesson: &Lesson, question: &Question, language: Language) -> String {
    let solution = &lesson.solution;
    let mut verdict = solved::headline(solution, false, &Narrator::new(&solution.rules, language));
    if !solution.is_complete() {
        verdict = say!(language, "reply-more-moves", verdict = verdict);
    }
    match question.starts.len() {
        0 | 1 => verdict,
        _ => {
            say!(language, "reply-start", start = Position::text(&solution.position.heaps), verdict = verdict)
        }
    }
}

/// One question's answer, the strategy, and why no other value fits. `unknowns` name a proof's start.
fn solution(
    document: &mut Document,
    strategies: &mut Strategies,
    answers: &Answers,
    (task, values): (usize, &str),
    (proofs, unknowns): (&[Demonstration], &[usize]),
) {
    let narrator = strategies.narrator;
    let (language, reply, questions) = (narrator.language, &answers.replies[task], &answers.rules.questions);
    let (name, pick) = (questions[task].name(task), questions[task].pick);
    let derivation = answers.derivations[task].as_ref();
    if proofs.is_empty() && derivation.is_none() {
        return;
    }
    document.heading(say!(language, "heading-question-proof", n = &name));
    if questions.iter().enumerate().any(|(other, question)| other != task && question.name(other) == name) {
        document.paragraph(narrator.question(&questions[task]));
    }
    if reply.has_values() && values.len() <= LONGEST_REPEATED_ANSWER {
        document.paragraph(say!(language, "derived-answer", values = values));
    }
    if let Some(derivation) = derivation {
        proofs.iter().for_each(|proof| strategies.write(document, proof, derivation.unknown));
        let is_first = !answers.derivations[..task].iter().flatten().any(Derivation::has_inequalities);
        return derivation.write(document, narrator, pick, values, is_first);
    }
    proofs.iter().for_each(|proof| narrator.proof(document, proof, Player::First, unknowns));
    match pick {
        Pick::Least(_) => document.paragraph(say!(language, "proof-no-smaller")),
        Pick::Greatest(_) if reply.searched_to.is_none() => {
            document.paragraph(say!(language, "proof-no-larger"))
        }
        Pick::All | Pick::Count | Pick::Sum | Pick::Product | Pick::Ends if reply.searched_to.is_none() => {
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
    let in_brief = |(task, reply): (usize, &Reply)| match (brief(answers, task, language), reply.searched_to)
    {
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
    let replies = answers.replies.iter().enumerate().map(in_brief).collect::<Vec<_>>().join("; ");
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
            say!(language, "heading-question-proof", n = answers.rules.questions[task].name(task)),
            stated(answers, grades, task, &narrator)?
        ))
    };
    document.list(doubts.filter_map(told).collect());
    document
}

/// A question's values or winners with no words around them, after its label if it has one.
pub(crate) fn brief(answers: &Answers, task: usize, language: Language) -> String {
    brief_by(answers, task, Abridged::whole, language)
}

pub(crate) fn brief_by(answers: &Answers, task: usize, list: Listing, language: Language) -> String {
    let (reply, cast) = (&answers.replies[task], Narrator::new(&answers.rules, language).cast);
    let name = |lesson: &Lesson| match lesson.winner() {
        Some(winner) => cast.name(winner).to_owned(),
        None => say!(language, "keys-draw"),
    };
    let answer = list(reply, language).text + &reply.starts.iter().map(name).collect::<Vec<_>>().join(", ");
    match &answers.rules.questions[task].label {
        Some(label) => format!("{label}) {}", if answer.is_empty() { "—" } else { &answer }),
        None => answer,
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Value<'a> {
    Number(i128),
    List(&'a [i128]),
    Product(Exact<&'a BigInt>),
}

#[derive(Serialize)]
pub(crate) struct ReplyJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
    values: Vec<Value<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    starts: Vec<solved::Json<'a>>,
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
    pub fn of((question, reply): (&'a Question, &'a Reply)) -> Self {
        let value = |value: &'a [i128]| {
            if let [number] = *value { Value::Number(number) } else { Value::List(value) }
        };
        let values = match &reply.product {
            Some(product) => vec![Value::Product(Exact(product))],
            None => reply.values.iter().map(|numbers| value(numbers)).collect(),
        };
        Self {
            label: question.label.as_deref(),
            values,
            starts: reply.starts.iter().map(solved::fields).collect(),
            complete: reply.searched_to.is_none(),
            searched_to: reply.searched_to,
            stated: None,
        }
    }
}

#[derive(Serialize)]
struct Json<'a> {
    answers: Vec<ReplyJson<'a>>,
}

pub(crate) fn to_json(answers: &Answers, grades: &[Option<Graded>]) -> String {
    let replies = answers.rules.questions.iter().zip(&answers.replies).enumerate().map(|(task, reply)| {
        let stated = grades.get(task).and_then(Option::as_ref);
        let stated = stated.map(|Graded { typed, grade }| StatedJson { typed, correct: grade.is_right() });
        ReplyJson { stated, ..ReplyJson::of(reply) }
    });
    json::to_string(&Json { answers: replies.collect() })
}

//! The answer of `ask`.

use serde::Serialize;

use super::conditions::Narrator;
use crate::analysis::{Answers, Position, Reply};
use crate::game::Player;
use crate::report::{Document, Language, json};
use crate::rules::Pick;

/// A longer answer is written with stretches, such as `21..61`.
const LONGEST_PLAIN_LIST: usize = 12;

pub(crate) fn document(answers: &Answers, language: Language) -> Document {
    let rules = &answers.rules;
    let narrator = Narrator::new(rules, language);
    let mut document = Document::default();
    narrator.restate(&mut document, 0..rules.unknowns.len());
    document.heading(say!(language, "heading-answers"));
    for (number, (question, reply)) in (1..).zip(rules.questions.iter().zip(&answers.replies)) {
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
        document.list(lines);
    }
    if let Some(explanation) = &answers.explanation {
        narrator.layers(&mut document, explanation);
        for ((n, question), proofs) in
            (1..).zip(&rules.questions).zip(&explanation.proofs).filter(|(_, proofs)| !proofs.is_empty())
        {
            document.heading(say!(language, "heading-question-proof", n = n));
            proofs.iter().for_each(|proof| {
                narrator.proof(&mut document, proof, Player::First, &explanation.layers.unknowns)
            });
            match question.pick {
                Pick::Least(_) => document.paragraph(say!(language, "proof-no-smaller")),
                Pick::Greatest(_) if answers.replies[n - 1].searched_to.is_none() => {
                    document.paragraph(say!(language, "proof-no-larger"))
                }
                _ => {}
            }
        }
    }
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
struct ReplyJson<'a> {
    values: Vec<Value<'a>>,
    complete: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    searched_to: Option<i64>,
}

#[derive(Serialize)]
struct Json<'a> {
    answers: Vec<ReplyJson<'a>>,
}

pub(crate) fn to_json(answers: &Answers) -> String {
    let replies = answers.replies.iter().map(|reply| ReplyJson {
        values: reply
            .values
            .iter()
            .map(|value| if let [number] = value[..] { Value::Number(number) } else { Value::List(value) })
            .collect(),
        complete: reply.searched_to.is_none(),
        searched_to: reply.searched_to,
    });
    json::to_string(&Json { answers: replies.collect() })
}

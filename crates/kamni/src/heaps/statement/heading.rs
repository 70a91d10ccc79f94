//! What stands before a problem and is no part of it: `№ 24 (Демо-2025) (А. Иванов)`, `Пробник, задание 20.`

use super::tokens::{Kind, Token};

const EXAM_TASKS: [&str; 3] = ["19", "20", "21"];

/// In tokens. A heading has only numbers, signs, names and the words of the class `источник`.
pub(super) fn length(tokens: &[Token], text: &str) -> usize {
    let (mut length, mut is_in_brackets) = (0, false);
    for (at, token) in tokens.iter().enumerate() {
        let belongs = match token.kind {
            Kind::Word => {
                token.classes.contains(&"источник") || is_in_brackets && token.text.chars().count() == 1
            }
            Kind::Unknown => token.text.is_ascii(),
            Kind::Number => token.classes.is_empty(),
            Kind::Sign => !"+<>≤≥=".contains(&token.text),
            Kind::Letter => is_in_brackets,
            Kind::Name | Kind::Bullet | Kind::Stop => true,
        };
        if !belongs {
            break;
        }
        is_in_brackets = token.is_sign("(") || is_in_brackets && !token.is_sign(")");
        let ends_a_line = tokens.get(at + 1).is_some_and(|next| {
            text[token.range.end..next.range.start.max(token.range.end)].contains('\n')
                && text[next.range.clone()].starts_with(|letter: char| !letter.is_lowercase())
                && !token.is_sign(",")
        });
        let is_closed = matches!(token.kind, Kind::Stop | Kind::Bullet)
            || [")", "*", ":"].iter().any(|sign| token.is_sign(sign))
            || token.text == "егэ";
        if !is_in_brackets && (is_closed || ends_a_line) {
            length = at + 1;
        }
    }
    length
}

/// The tokens that give the problem its number in the exam, if it has just one.
pub(super) fn label(heading: &[Token]) -> &[Token] {
    let mut numbers = (0..heading.len()).filter(|&at| EXAM_TASKS.contains(&heading[at].text.as_str()));
    let names_a_task = |token: &Token| token.classes.contains(&"задание") || token.is_sign("№");
    match (numbers.next(), numbers.next()) {
        (Some(at), None) if heading[at].kind == Kind::Bullet => &heading[at..=at],
        (Some(at @ 1..), None) if names_a_task(&heading[at - 1]) => &heading[at - 1..=at],
        _ => &[],
    }
}

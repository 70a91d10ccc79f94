//! A rule slipped into a known text changes the game or stops the reading.

use proptest::sample::select;

use super::{LESSON, assert_none, reading};
use crate::heaps::testing::samples;

/// With every kind of sentence that gives no line, since those are the likeliest to swallow a rule.
const PAPER: &str = "Петя и Ваня играют в игру. Перед ними куча камней. Они ходят по очереди, начинает Петя. \
    За ход можно добавить в кучу 1 камень или удвоить количество камней. \
    Например, из кучи в 10 камней за один ход можно получить 11 или 20 камней. Запас камней не ограничен. \
    Игра заканчивается, когда в куче не менее 41 камня. Побеждает тот, кто сделал последний ход. \
    Например, если в куче 30 камней, то Петя удвоит кучу и выиграет. Вначале в куче S камней, 1 ≤ S ≤ 40. \
    Говорят, что игрок имеет выигрышную стратегию, если он может выиграть при любой игре соперника. \
    Описать стратегию — значит указать, какой ход нужно сделать в каждой ситуации. \
    Задание 1. Найдите два наименьших значения S, при которых Петя выигрывает вторым ходом при любой игре Вани. \
    Запишите их в ответе через пробел, в порядке возрастания. \
    Задание 2. Найдите S, при котором у Вани есть выигрышная стратегия. Опишите выигрышную стратегию. \
    Постройте дерево всех партий, возможных при этой стратегии.";

/// None of them holds in any of the texts.
const RULES: &[&str] = &[
    "по вторникам камни тают",
    "можно добавить 7 камней",
    "можно взять 7 камней",
    "Ваня может взять 5 камней",
    "Петя может утроить кучу",
    "можно разбить кучу на две",
    "один раз за игру можно пропустить ход",
    "нельзя повторять ход соперника",
    "нельзя брать 2 камня два раза подряд",
    "удваивать можно, только если количество камней чётно",
    "после каждого хода в куче должно быть не более 12 камней",
    "в куче не может быть 13 камней",
    "игра заканчивается, когда в куче 7 камней",
    "проигрывает тот, кто сделал последний ход",
    "выигрывает тот, кто получит 7 камней",
    "побеждает тот, кто не может сделать ход",
    "если в куче больше 50 камней, побеждает соперник",
    "первым ходит Ваня",
    "только в первый ход",
    "кроме последнего хода",
    "S чётно",
    "S не равно 10",
];

/// Made of the words of a sentence about strategy, a tree, an example or the answer's form.
const DISGUISED_RULES: &[&str] = &[
    "игрок может не ходить",
    "игрок может сделать ход за соперника",
    "каждый ход должен быть различным",
    "Ваня не может ходить, как Петя",
    "если игрок не может ходить, он выигрывает",
    "Петя должен ходить так, чтобы выиграл Ваня",
    "выигрывает Ваня, если Петя не выиграл",
    "ход в кучу из одного камня невозможен",
    "в партии не должно быть одного хода",
    "игрок не делает ход в указанную позицию",
    "Ваня может добавить 7 камней",
    "если Петя получит 25 камней, то он проиграл",
    "если Ваня добавит 3 камня, то игра закончится",
    "после этого Петя может убрать 5 камней",
    "в ответе укажите только одно значение",
    "запишите значения без знака разделителя в поле за одну цифру",
];

/// What the rule is set off by.
const JOINTS: [(&str, &str); 7] = [
    (". ", ". "),
    (", ", ", "),
    (", но ", ", "),
    (", причём ", " "),
    (" и ", " "),
    (" (", ") "),
    ("; ", "; "),
];

/// The ends of the text's sentences and clauses, before their signs, and its start.
fn boundaries(text: &str) -> Vec<usize> {
    let ends = [".", ",", "?", " —", " или "].into_iter().flat_map(|sign| text.match_indices(sign));
    ends.map(|(at, _)| at).chain([0]).collect()
}

fn slipped(text: &str, at: usize, rule: &str, (open, close): (&str, &str)) -> String {
    let (before, after) = text.split_at(at);
    let mut letters = rule.chars();
    let capitalised =
        String::from_iter(letters.next().into_iter().flat_map(char::to_uppercase).chain(letters));
    let rule = if at == 0 || open == ". " { &capitalised } else { rule };
    let open = if at == 0 { open.trim_matches(|sign| sign != '(') } else { open };
    let close =
        if after.starts_with(['.', ',', '?']) { close.trim_matches(|sign| sign != ')') } else { close };
    [before, open, rule, close, after].concat()
}

#[test]
fn a_slipped_rule_is_never_ignored() {
    let mut ignored = Vec::new();
    for (text, cases) in [(LESSON, 100), (PAPER, 150)] {
        let known = Ok(reading(text).unwrap());
        for (at, rule, joint) in samples(
            (select(boundaries(text)), select([RULES, DISGUISED_RULES].concat()), select(&JOINTS[..])),
            cases,
        ) {
            if reading(&slipped(text, at, rule, joint)) == known {
                let sentence = text[..at].rsplit(". ").next().unwrap_or_default();
                ignored.push(format!("{sentence}⟨{}{rule}⟩", joint.0));
            }
        }
    }
    assert_none(ignored);
}

#[test]
fn a_sentence_that_gives_no_line_swallows_no_rule() {
    let game = "В куче S камней. За ход можно добавить 1 камень или удвоить кучу. \
        Побеждает тот, кто получит не менее 41 камня. Найдите S, при котором Петя выигрывает.";
    let known = Ok(reading(game).unwrap());
    let mut ignored = Vec::new();
    for sentence in [
        "Опишите выигрышную стратегию",
        "Постройте дерево всех партий",
        "Например, если в куче 30 камней, то Петя удвоит кучу и выиграет",
        "Запишите значения в порядке возрастания",
    ] {
        assert_eq!(reading(&format!("{game} {sentence}.")), known, "{sentence}");
        let endings = DISGUISED_RULES.iter().map(|rule| format!("{sentence}, {rule}."));
        ignored.extend(endings.filter(|ending| reading(&format!("{game} {ending}")) == known));
    }
    assert_none(ignored);
}

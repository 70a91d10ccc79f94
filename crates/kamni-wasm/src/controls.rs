//! The library's options as the page's controls.

use kamni::Language;
use kamni::internal::{Mention, Shell};

pub const ADVICE: [&str; 2] = [include_str!("../wording/en.ftl"), include_str!("../wording/ru.ftl")];

/// The label of each command, option and value in English and in Russian, as `web/src/words` has it.
pub const LABELS: &[(&str, [&str; 2])] = &[
    ("table", ["Table", "Таблица"]),
    ("tree", ["Tree", "Дерево"]),
    ("pattern", ["Pattern", "Закономерность"]),
    ("grundy", ["Grundy values", "Числа Гранди"]),
    ("column", ["Column", "Столбец"]),
    ("label", ["Labels", "Подписи"]),
    ("sheet", ["Sheet", "Лист"]),
    ("count-first", ["The first number is the count", "Первое число — длина ряда"]),
    ("sizes", ["Numbers before the row", "Перед рядом"]),
    ("N", ["N", "N"]),
    ("na", ["Marks of a missing value", "Знак пропуска"]),
    ("reverse", ["Turn the row round", "Развернуть ряд"]),
    ("encoding", ["Encoding", "Кодировка"]),
    ("decimal", ["Decimal mark", "Дробная часть"]),
    ("point", ["point", "точка"]),
    ("comma", ["comma", "запятая"]),
    ("missing", ["Missing values", "Пропуски"]),
    ("skip", ["skip them", "отбросить"]),
    ("zero", ["read as 0", "считать нулями"]),
];

pub fn shell() -> Shell {
    Shell { messages: vec![ADVICE], spell }
}

fn spell(mention: &Mention, language: Language) -> String {
    let is_russian = language == Language::Russian;
    let label = |name: &str| {
        let found = LABELS.iter().find(|(known, _)| *known == name);
        found.map_or(name, |(_, labels)| labels[usize::from(is_russian)]).to_owned()
    };
    let quoted = |text: String| if is_russian { format!("«{text}»") } else { format!("“{text}”") };
    if let Some(view) = mention.command.map(label).map(quoted) {
        return if is_russian { format!("вкладка {view}") } else { view };
    }
    let field = mention.option.map(|name| match &mention.value {
        Some(value) => format!("{}: {}", label(name), label(value.trim_matches('"'))),
        None => label(name),
    });
    let controls = mention.switch.map(label).into_iter().chain(field).map(quoted);
    Vec::from_iter(controls).join(if is_russian { " и " } else { " and " })
}

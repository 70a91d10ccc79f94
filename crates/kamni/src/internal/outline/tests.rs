use super::*;
use crate::Rules;
use crate::internal::restate;

fn examples() -> Vec<String> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples")).unwrap();
    let games =
        folder.map(|file| file.unwrap().path()).filter(|path| path.extension() == Some("game".as_ref()));
    games.map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

fn part<'a>(item: &'a OutlineItem, name: &str) -> &'a str {
    item.parts.iter().find(|part| part.0 == name).map_or("", |part| &part.1)
}

fn joined(lines: &[OutlineLine], spell: impl Fn(&OutlineItem) -> &str) -> String {
    let mut text = String::new();
    for line in lines {
        text += &line.opening;
        text.extend(line.items.iter().flat_map(|item| [&item.lead, spell(item)]));
        text.extend([&line.closing, &line.comment, &line.ending].map(String::as_str));
    }
    text
}

#[test]
fn the_pieces_are_the_text_whatever_is_missing_from_it() {
    let everyday = "\u{feff}Кучи： (7; S) # a\r\nвзять: 1 или 2 фишки, не больше трех,\rход: x2, +от 1 до 3\u{2028}\
        диапазон: 1 < S ≤ 9, K из 1..\nвопрос: 1а) При каких S, K выигрывает Петя, но не первым ходом?\nконец:\n?";
    for game in examples().iter().map(|game| game.splitn(3, '\n').last().unwrap()).chain([everyday]) {
        for (at, sign) in game.char_indices() {
            for text in [game[..at].to_owned(), game[..at].to_owned() + &game[at + sign.len_utf8()..]] {
                assert_eq!(joined(&outline(&text, Language::Russian), |item| &item.text), text);
            }
        }
    }
}

#[test]
fn formulas_in_russian_are_the_same_game() {
    let said = |text: &str| restate(&text.parse::<Rules>().unwrap(), Language::English).to_html();
    for game in examples() {
        let russian = joined(&outline(&game, Language::Russian), |item| part(item, "formula"));
        assert_eq!(said(&russian), said(&game), "{russian}");
    }
    let lines = outline("take: 1..x-1 if prev == 0", Language::Russian);
    assert_eq!(part(&lines[0].items[0], "formula"), "1..x-1 если пред == 0");
}

#[test]
fn a_question_in_everyday_words_has_its_parts() {
    let text = "вопрос: 20) Найдите два наименьших значения S, при которых Петя выигрывает вторым ходом.";
    let lines = outline(text, Language::Russian);
    let found =
        ["label", "kind", "sought", "player", "claim", "turn"].map(|name| part(&lines[0].items[0], name));
    assert_eq!(found, ["20) ", "min 2", "S", "first", "wins in", "2"]);
}

#[test]
fn an_unknown_is_renamed_only_where_it_is_the_unknown() {
    let game = |name: &str| {
        format!(
            "heaps: 2{name}, K # S\nrange: {name} in 1..9, K in 1..{name}\nplayers: S, T\nask: S) min {name} где {name} > 1"
        )
    };
    assert_eq!(rename_unknown(&game("S"), "S", "N"), Some(game("N")));
    for refused in ["K", "К", "n", "", "NN"] {
        assert_eq!(rename_unknown(&game("S"), "S", refused), None);
    }
}

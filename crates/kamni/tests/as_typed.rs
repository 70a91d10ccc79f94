//! Rules as people type and save them give the clean game's answer.

use kamni::{Answer, Rules};

const EXAM: &str = "heaps: 7, S
range: S in 1..69
move: +1, *2
end: sum >= 77
ask: min S where second can win in 1
ask: all S where first wins in 2
";

const RUSSIAN_EXAM: &str = "кучи: 7, S
диапазон: S из 1..69
ход: +1, ·2
конец: сумма >= 77
игроки: Петя, Ваня
вопрос: мин S где второй может выиграть за 1 ход
вопрос: все S где первый выигрывает за 2 хода
";

/// The whole table, and the answers where the game has questions.
fn json(file: impl AsRef<[u8]>) -> (String, Option<String>) {
    let rules = Rules::builder().file("", file.as_ref()).build().unwrap_or_else(|error| panic!("{error}"));
    let table = kamni::table(&rules, &Default::default(), &Default::default()).unwrap();
    let answers = kamni::ask(&rules, &Default::default(), &Default::default());
    (table.to_json(), answers.ok().map(|answers| answers.to_json()))
}

fn assert_retyped(clean: &str, changes: &[(&str, &str)]) {
    let expected = json(clean);
    for (from, to) in changes {
        assert!(clean.contains(from), "no `{from}` to retype");
        assert_eq!(json(clean.replace(from, to)), expected, "`{from}` typed as `{to}`");
    }
}

#[test]
fn the_clean_game_has_the_known_answers() {
    let answers = json(EXAM).1.unwrap();
    assert!(answers.contains("[18]") && answers.contains("[31,34]"), "{answers}");
}

#[test]
fn letter_case_does_not_matter() {
    assert_eq!(json(EXAM.to_uppercase()), json(EXAM));
    assert_eq!(json(RUSSIAN_EXAM.to_uppercase()), json(EXAM));
    assert_retyped(EXAM, &[("heaps", "Heaps"), ("first wins", "First Wins"), ("*2", "X*2")]);
}

#[test]
fn a_product_may_be_written_as_on_paper() {
    assert_retyped(EXAM, &[("*2", "×2"), ("*2", "·2"), ("*2", "x2"), ("*2", "х2"), ("*2", "2x")]);
    assert_retyped("heaps: 2*S\nrange: S in 1..9\ntake: 1, 2", &[("2*S", "2S")]);
}

#[test]
fn typographic_signs_read_as_plain_ones() {
    assert_retyped(EXAM, &[(">=", "≥"), (" ", "\u{a0}"), (" ", "\t")]);
    assert_retyped(
        "heaps: 40\nmove: -2, -5 if x != 20, //2 if x % 2 == 0\nend: x <= 9",
        &[("-", "−"), ("-", "–"), ("<=", "≤"), ("!=", "≠"), ("==", "=")],
    );
}

#[test]
fn cyrillic_look_alikes_read_as_latin_names() {
    assert_retyped(
        "heaps: 3, K\nrange: K in 1..9\nmove: (a+1, b), x*2\nend: sum >= 20",
        &[("3, K", "3, К"), ("K in", "К in"), ("a+1", "а+1"), ("x*2", "х*2"), ("heaps", "hеарs")],
    );
}

#[test]
fn every_encoding_and_line_end_reads_alike() {
    let expected = json(EXAM);
    let text = RUSSIAN_EXAM.replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    assert_eq!(json(&text), expected, "CRLF");
    assert_eq!(json(text.replace('\n', "")), expected, "CR");
    assert_eq!(json(&marked), expected, "byte-order mark");
    assert_eq!(json(utf16(u16::to_le_bytes)), expected, "UTF-16LE");
    assert_eq!(json(utf16(u16::to_be_bytes)), expected, "UTF-16BE");
    assert_eq!(json(encoding_rs::WINDOWS_1251.encode(&text).0), expected, "Windows-1251");
}

#[test]
fn order_comments_and_blank_lines_do_not_matter() {
    assert_retyped(EXAM, &[("\n", "  # так в условии\n\n"), ("+1, *2", "+1\nmove: *2")]);
    assert_eq!(json("take: 1, 2\nheaps: 15"), json("heaps: 15\ntake: 1, 2"));
}

#[test]
fn russian_words_mean_the_english_ones() {
    let pairs = [
        (EXAM, RUSSIAN_EXAM),
        ("heaps: 6\noctal: 0.77", "кучи: 6\nкод: 0.77"),
        (
            "heaps: 7\nmove: split(k, x-k) for k in 1..x-1 if k < x-k",
            "кучи: 7\nход: разбить(k, x-k) для k из 1..x-1 если k < x-k",
        ),
        (
            "heaps: 9\ntake: 1..3\nno-repeat: own\nlimit: not prime(x) or x < 4\nwinner: other",
            "кучи: 9\nвзять: 1..3\nбез повтора: свой\nограничение: не простое(x) или x < 4\nпобедитель: другой",
        ),
        (
            "heaps: 5\nnegative: allowed\nmemory: n = 0\nmove: -2 set n = n+1, -3 by first, pass once each
             end: x < 0\nwinner: last if n > 1 else draw",
            "кучи: 5\nотрицательные: можно\nпамять: n = 0\nход: -2 задать n = n+1, -3 только первый, пас раз каждому
             конец: x < 0\nпобедитель: последний если n > 1 иначе ничья",
        ),
    ];
    for (english, russian) in pairs {
        assert_eq!(json(russian), json(english), "{russian}");
    }
}

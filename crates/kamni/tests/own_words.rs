//! A problem typed in its own words, and told back in them.

use kamni::{Answer, Language, Rules};

const EXAM: &str = "heaps: S\nmove: +1, *2\nend: sum >= 40\n";

fn told(text: &str, language: Language) -> String {
    let rules: Rules = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
    let said = match text.contains("ask:") {
        true => kamni::ask(&rules, &Default::default(), &Default::default()).unwrap().document(language),
        false => rules.solve().unwrap().document(language),
    };
    said.to_text(1000).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Each line of `pairs` is `typed => plain`, and both must be told back, and answered, alike.
fn assert_alike(frame: &str, pairs: &str) {
    for (typed, plain) in pairs.lines().map(|line| line.trim().split_once(" => ").unwrap()) {
        let [got, expected] = [typed, plain].map(|value| told(&frame.replace('@', value), Language::English));
        assert_eq!(got, expected, "{typed}");
    }
}

#[test]
fn amounts_may_be_in_words() {
    assert_alike(
        "heaps: 21\n@",
        "взять: 1 или 2 => take: 1, 2
         взять: 1, 3 или 4 камня. => take: 1, 3, 4
         move: -1, or //2 => move: -1, //2
         взять: любое => take: 1..x
         take: any number of stones => take: 1..x
         взять: сколько угодно => take: 1..x
         взять: от 2 до 5 => take: 2..5
         take: 2 to 5 => take: 2..5
         взять: не больше трёх => take: 1..3
         взять: не более половины => take: 1..x//2
         take: 1..x/2 => take: 1..x//2
         take: x/3..2*x/3 => take: ceil(x/3)..2*x//3
         take: k for k in 1..min(x/2, 4) => take: 1..min(x//2, 4)",
    );
}

#[test]
fn a_range_may_be_an_inequality() {
    assert_alike(
        &format!("{EXAM}range: @\nask: min S where second wins"),
        "S >= 12 => S in 12..
         12 < S => S in 13..
         1 ≤ S ≤ 33 => S in 1..33
         34 > S > 0 => S in 1..33
         S > 7/2 и S < 67/2 => S in 4..33
         S от 1 до 33 => S in 1..33
         1 <= S <= 33 if S != 5 => S in 1..33 if S != 5",
    );
}

#[test]
fn heaps_may_be_called_x_and_y() {
    assert_alike("heaps: 3, 2\nend: sum >= 12\nmove: @", "(x+3, y), (x, 2у) => (a+3, b), (a, 2b)");
    // A declared `y` is no heap, and leaves `x` its usual meaning.
    assert_alike("heaps: 3, 2\nmove: @", "x-y for y in 1..2 => -1..2");
    let text = told("heaps: 3, 2\nmove: (x+3, y)\nend: x*x + y*y >= 169", Language::English);
    assert!(text.contains("y is the number of stones in the second heap"), "{text}");
}

#[test]
fn a_question_may_be_worded_as_in_the_exam() {
    assert_alike(
        &format!("{EXAM}range: S in 1..39\nask: @"),
        "два наименьших S, при которых Петя выигрывает вторым ходом => min 2 S where first wins in 2
         Найдите минимальное значение S, при котором Ваня выигрывает своим 1-м ходом. => min S where second wins in 1
         наибольшее S, для которого Ваня выигрывает первым или вторым ходом, но не первым => max S where second wins within 2 and not second wins in 1
         наименьшее и наибольшее значения S, когда первый выигрывает за два хода => minmax S where first wins in 2
         при каких S Петя выигрывает за 1 или 2 хода? => all S where first wins within 2
         сколько существует значений S, при которых Петя выигрывает вторым или третьим ходом => count S where first wins in 2 or first wins in 3
         сумму всех S, при которых у Вани есть выигрышная стратегия => sum S where second wins
         все S, при которых Петя выигрывает не позже второго хода => all S where first wins within 2
         все S, при которых Петя выигрывает, но не первым ходом => all S where first wins and not first wins in 1
         наименьшее S, при котором Ваня выиграл своим первым ходом после неудачного хода Пети => min S where second can win in 1
         все S, при которых Петя не может выиграть за один ход, но при любом ходе Пети Ваня может выиграть своим первым ходом => all S where not first wins in 1 and second wins in 1
         все S, при которых Петя не может выиграть за один ход, но может выиграть своим вторым ходом независимо от того, как будет ходить Ваня => all S where not first wins in 1 and first wins in 2
         все S, при которых у Вани есть выигрышная стратегия, позволяющая ему выиграть первым или вторым ходом при любой игре Пети, и у Вани нет стратегии, которая позволит ему гарантированно выиграть первым ходом => all S where second wins within 2 and not second wins in 1
         the two smallest values of S for which Petya wins on his second move => min 2 S where first wins in 2
         the least S such that second wins on the first or second move but not the first => min S where second wins within 2 and not second wins in 1",
    );
}

fn refusal(text: &str) -> String {
    text.parse::<Rules>().expect_err(text).to_string()
}

#[test]
fn what_has_two_readings_is_refused() {
    let ask = |question| format!("{EXAM}range: S in 1..39\nask: all S where {question}");
    for (text, reason) in [
        (&*ask("Ваня может выиграть вторым ходом"), "after a blunder"),
        (&ask("Ваня выигрывает за 2, но не может выиграть за 1"), "two ways"),
        (&format!("{EXAM}range: S <= 39"), "`1 <= S <= 39`"),
        ("heaps: 9\ntake: 1 or 2 if x > 4", "its own clause"),
        ("heaps: 3, 2\nmove: x+1, (x, y+1)", "`(x+1, y)`"),
        ("heaps: 3, 2\nmove: +1\nend: x >= 9", "heap"),
        ("кучи: 2 тысячи\nвзять: 1", "not a noun whose forms are known"),
        ("кучи: 5 фишек\nвзять: 1 спичку", "second kind of thing"),
        ("кучи: 5\nвзять: 1\nпредмет: кролик", "after 1, 2 and 5"),
    ] {
        assert!(refusal(text).contains(reason), "{}", refusal(text));
    }
}

#[test]
fn the_hint_for_a_sequence_gives_that_sequence() {
    let pairs = [
        ("take: 1, 2, 4, 8, ...", "1, 2, 4, 8, 16"),
        ("take: 2^k", "1, 2, 4, 8, 16"),
        ("take: k²", "1, 4, 9, 16, 25"),
        ("take: 1, 4, 9…", "1, 4, 9, 16, 25"),
        ("take: 3, 6, 12 и т. д.", "3, 6, 12, 24"),
        ("take: 1, 2, ..., 5", "1, 2, 3, 4, 5"),
        ("take: 1, 7, 13, ...", "1, 7, 13, 19, 25"),
        ("take: 2, 3, 5, 7, ...", "2, 3, 5, 7, 11, 13, 17, 19, 23"),
        ("move: -1, -3, -9, ...", "1, 3, 9"),
    ];
    let moves = |line: &str| {
        let rules: Rules = format!("heaps: 25\n{line}").parse().unwrap();
        kamni::table(&rules, &Default::default(), &Default::default()).unwrap().to_json()
    };
    for (typed, amounts) in pairs {
        let refusal = refusal(&format!("heaps: 25\n{typed}"));
        let hinted = refusal.rsplit('`').nth(1).unwrap();
        assert_eq!(
            moves(&format!("{} {hinted}", &typed[..5])),
            moves(&format!("take: {amounts}")),
            "{refusal}"
        );
    }
}

#[test]
fn rules_are_told_in_the_problems_own_words() {
    for (text, words) in [
        (
            "кучи: 15 фишек\nвзять: 1 или 2",
            "В куче 15 фишек. Петя и Ваня ходят по очереди, начинает Петя. За один ход можно взять 1 или 2 фишки.",
        ),
        ("кучи: 1, 1\nход: +1\nконец: сумма >= 5", "Есть две кучи, по одному камню в каждой."),
        (
            "кучи: 7, 7 спичек\nвзять: (1, 0), (1, 1)",
            "взять 1 спичку из первой кучи • взять по 1 спичке из каждой кучи",
        ),
        ("кучи: 12\nвзять: d для d из 1..x если x % d == 0", "если число камней делится на d"),
        (
            "предмет: число\nкучи: 1\nход: *2..9\nконец: x >= 99",
            "можно умножить число на любое целое число от 2 до 9. Игра заканчивается, как только число не меньше 99",
        ),
        (
            "кучи: 5, 4 конфеты\nход: (k, a-k) for k in 1..a-1",
            "убрать вторую кучу, а первую разбить на две непустые",
        ),
        ("предмет: число\nкучи: 60\nвзять: 1", "На доске записано число 60."),
        ("кучи: 15\nвзять: 1, 2", "Ваня выигрывает своим пятым ходом"),
        ("кучи: 3\nвзять: 1\nпобедитель: другой", "Петя проигрывает своим вторым ходом"),
        ("кучи: 6\nход: разбить(k, x-k) для k из 1..x-1 если k != x-k", "на две непустые разного размера"),
        ("кучи: 6\nвзять: 1 если степень_двойки(x)", "число камней является степенью двойки"),
        ("кучи: 3, 4\nход: (a+1, b-1)", "переложить 1 камень из второй кучи в первую кучу"),
        ("предмет: ягода, ягоды, ягод\nкучи: 3 ягоды\nвзять: 1", "взять 1 ягоду"),
    ] {
        let said = told(text, Language::Russian);
        assert!(said.contains(words), "{said}");
    }
}

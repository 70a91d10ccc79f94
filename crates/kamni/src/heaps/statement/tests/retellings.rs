//! The same problem as tutors and sites put it.

use super::{EXAM, assert_none, edited, reading};

const PLAYERS: &str = "Петя и Ваня играют в игру с кучей камней. Они ходят по очереди, начинает Петя.";
const MOVES: &str = "За один ход можно добавить в кучу один или четыре камня либо увеличить количество камней в куче в три раза.";
const END: &str = "Игра заканчивается, когда в куче становится не менее 58 камней.";
const START: &str = "Вначале в куче было S камней, 1 ≤ S ≤ 57.";
const CLAIM: &str = "Ваня выигрывает своим первым ходом при любой игре Пети";

#[test]
fn other_words_give_the_same_lines() {
    let headed = |heading: &str| format!("{heading}{PLAYERS}");
    let rows = [
        (PLAYERS, "Петя и Ваня ходят по очереди. Игру начинает Петя.".to_owned()),
        (PLAYERS, "Играют Ваня и Петя, вторым ходит Ваня.".to_owned()),
        (PLAYERS, "Игроки: Петя (ходит первым) и Ваня.".to_owned()),
        (PLAYERS, headed("№ 101 Основная волна 07.06.24 (Уровень: Средний)\n(А. Б. Иванов, г. Тверь) ")),
        (PLAYERS, headed("Пробник, вариант 3. ")),
        (MOVES, "Возможные ходы: +1, +4 и *3.".to_owned()),
        (MOVES, "За ход кучу можно увеличить на 1, на 4 или в 3 раза.".to_owned()),
        (END, "Как только камней станет 58 или больше, игра заканчивается.".to_owned()),
        (END, "Игра идёт, пока в куче меньше 58 камней.".to_owned()),
        (START, r"Вначале в куче было \(S\) камней, $1 \le S \leq 57$.".to_owned()),
        (START, "Изначально камней S, от 1 до 57.".to_owned()),
        (CLAIM, "Ваня выигрывает первым, как бы ни ходил Петя".to_owned()),
    ];
    let expected = reading(EXAM);
    assert!(expected.is_ok());
    assert_none(rows.iter().filter_map(|(old, new)| {
        let read = reading(&edited(EXAM, old, new));
        (read != expected).then(|| format!("{new}\n{read:?}"))
    }));
}

#[test]
fn look_alikes_give_their_own_lines_or_none() {
    let rows = [
        // «Вторым» is the move, not the player.
        (
            CLAIM,
            "Петя не может выиграть первым ходом, но выигрывает вторым",
            Some("ask: min S where first wins in 2"),
        ),
        (
            MOVES,
            "За ход можно добавить 1 камень или утроить кучу и затем убрать 2 камня.",
            Some("move: +1, *3-2"),
        ),
        (
            MOVES,
            "За ход можно добавить 1 камень; если число камней чётно, удвоить его.",
            Some("move: +1, *2 if x % 2 == 0"),
        ),
        (MOVES, "За ход можно добавить 2 камня или 3 камня, если число камней чётно.", None),
        (MOVES, "За ход можно добавить 1 камень или добавить x камней.", None),
        (
            "Найдите наименьшее значение S, при котором Ваня выигрывает своим первым ходом при любой игре Пети.",
            "Известно, что Ваня выиграл первым ходом. Укажите наименьшее S, когда это возможно.",
            None,
        ),
    ];
    assert_none(rows.iter().filter_map(|&(old, new, line)| {
        let read = reading(&edited(EXAM, old, new));
        let is_right = line.map_or(read.is_err(), |line| read.iter().flatten().any(|other| other == line));
        (!is_right).then(|| format!("{new}\n{read:?}"))
    }));
}

#[test]
fn twists_are_read_or_refused() {
    let two_heaps =
        edited(EXAM, START, "Вначале в первой куче было 5 камней, во второй S камней, 1 ≤ S ≤ 50.");
    let two_heaps =
        two_heaps.replace(" с кучей камней", "").replace("когда в куче", "когда в двух кучах вместе");
    let asked_again =
        "Теперь можно также добавить 7 камней. Найдите S, при котором Петя выигрывает первым ходом.";
    let rows = [
        (
            EXAM,
            "Каждый игрок может один раз за игру добавить 9 камней.",
            Some("move: +1, +4, *3, +9 once each"),
        ),
        (EXAM, "Игрок может один раз за игру добавить 9 камней.", None),
        (EXAM, asked_again, None),
        (EXAM, "Если в куче больше 10 камней, можно добавить 2 камня или удвоить кучу.", None),
        (EXAM, "Если в куче больше 10 камней, нужно добавить 2 камня.", None),
        (EXAM, "Если в куче больше 10 камней, можно добавить лишь 1 камень.", None),
        (EXAM, "Проигрывает тот, кто сделал последний ход и получил больше 70 камней.", None),
        (EXAM, "Нельзя повторять ход, который он делал ранее.", None),
        (EXAM, "Можно разделить кучу пополам, если в ней чётное число камней.", None),
        (EXAM, "Можно добавить в коробку 2 камня.", None),
        (
            EXAM,
            "Можно добавить 7 камней, если в куче больше 5 камней и число камней чётно, иначе добавить 8 камней.",
            Some("move: +1, +4, *3, +7 if x > 5 and x % 2 == 0, +8 if not (x > 5 and x % 2 == 0)"),
        ),
        (&two_heaps, "Количество камней в каждой куче не должно превышать 50.", Some("limit: not max > 50")),
        (&two_heaps, "После каждого хода в любой куче должно быть не менее 3 камней.", None),
        (&two_heaps, "Если в первой куче чётное число камней, можно удвоить количество камней в ней.", None),
        (&two_heaps, "Можно добавить 2 камня, если в обеих кучах чётное число камней.", None),
        (&two_heaps, "Нельзя делать ход, после которого в куче не останется камней.", None),
    ];
    assert_none(rows.iter().filter_map(|&(game, twist, line)| {
        let read = reading(&format!("{game} {twist}"));
        let is_right = line.map_or(read.is_err(), |line| read.iter().flatten().any(|other| other == line));
        (!is_right || reading(game).is_err()).then(|| format!("{twist}\n{read:?}"))
    }));
    let doubtful = ["при некоторой игре Пети", "при каком-нибудь ходе Пети", "при любом своём ходе"];
    assert_none(
        doubtful
            .map(|words| edited(EXAM, "при любой игре Пети", words))
            .into_iter()
            .filter(|text| reading(text).is_ok()),
    );
    let gathered = "В куче 25 камней. За ход можно взять от 1 до 3 камней. Выигрывает тот, у кого окажется чётное число камней.";
    assert!(reading(gathered).is_err());
}

#[test]
fn a_noun_that_is_not_listed_must_be_what_the_start_counts() {
    let buns = "На тарелке 19 плюшек. За ход можно съесть одну или две плюшки. Кто не может сделать ход, проигрывает.";
    assert_eq!(reading(buns).unwrap(), ["thing: предмет", "heaps: 19", "take: 1, 2"]);
    let percents = "На доске записано число 90. За ход его можно уменьшить на 10 процентов или на 20 процентов. \
        Кто не может сделать ход, проигрывает.";
    assert!(reading(percents).is_err());
}

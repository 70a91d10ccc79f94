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
fn a_noun_that_is_not_listed_must_be_what_the_start_counts() {
    let buns = "На тарелке 19 плюшек. За ход можно съесть одну или две плюшки. Кто не может сделать ход, проигрывает.";
    assert_eq!(reading(buns).unwrap(), ["thing: предмет", "heaps: 19", "take: 1, 2"]);
    let percents = "На доске записано число 90. За ход его можно уменьшить на 10 процентов или на 20 процентов. \
        Кто не может сделать ход, проигрывает.";
    assert!(reading(percents).is_err());
}

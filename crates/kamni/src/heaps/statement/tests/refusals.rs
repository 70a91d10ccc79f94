//! Where reading stops, and what it then says.

use super::{EXAM, LESSON, assert_none, edited, lines, reading, understand};
use crate::base::error::ErrorKind;
use crate::heaps::rules::{Source, check};
use crate::heaps::statement::MOST_CHARACTERS;
use crate::heaps::testing::rules;

#[test]
fn an_unknown_clause_is_marked_and_the_rest_is_listed() {
    let text = edited(LESSON, "два камня. ", "два камня.\nЗа ход можно взять три камня по вторникам.\n");
    let error = understand("problem.txt", &text).error.unwrap().0;
    let place = error.place.unwrap();
    assert_eq!((error.kind, error.cause.id), (ErrorKind::BadInput, "statement-unread"));
    assert_eq!((&*place.origin, place.line, &place.text[place.range]), ("problem.txt", Some(2), "вторникам"));
    assert_eq!(error.listing, ["heaps: 15", "take: 1, 2", "ask: winner"]);
    assert_eq!(rules(&(error.listing.join("\n") + "\ntake: 3")).moves.len(), 3);
}

#[test]
fn each_refusal_has_its_cause() {
    let example = "в три раза. Например, из кучи в 10 камней за один ход можно получить 11, 14 или";
    assert!(understand("", &edited(EXAM, "в три раза", &format!("{example} 30 камней"))).error.is_none());
    let rows = [
        (EXAM, "в три раза", &*format!("{example} 20 камней"), "statement-example"),
        (EXAM, "в три раза", &format!("{example} 30 или 12 камней"), "statement-example"),
        (EXAM, "в три раза", "в полтора раза", "statement-no-rounding"),
        (LESSON, "два камня", "два камня или уменьшить кучу в 3 раза", "statement-no-rounding"),
        (LESSON, "один или два", "два или три", "statement-leftover"),
        (LESSON, "два камня", "две конфеты", "statement-two-things"),
        (LESSON, "За ход можно взять один или два камня.", "", "statement-no-moves"),
        (LESSON, "На столе лежат 15 камней.", "", "statement-no-start"),
        (EXAM, "Побеждает тот, кто сделал последний ход.", "", "statement-no-winner"),
        (EXAM, "Игра заканчивается, когда в куче становится не менее 58 камней.", "", "statement-no-end"),
        (EXAM, "начинает Петя.", "начинает Петя. Первым ходит Ваня.", "statement-conflict"),
        (EXAM, "игре Пети", "игре Вани", "statement-unclear-question"),
        (EXAM, "начинает Петя", "начинает Коля", "statement-three-names"),
        // Nothing says whether Petya plays well.
        (
            EXAM,
            "выигрывает своим первым ходом при любой игре Пети",
            "может выиграть первым ходом",
            "statement-unclear-question",
        ),
    ];
    assert_none(rows.into_iter().filter_map(|(text, old, new, cause)| {
        let read = understand("", &edited(text, old, new));
        let found = read.error.as_ref().map(|error| error.0.cause.id);
        (found != Some(cause))
            .then(|| format!("«{new}» for «{old}»: {found:?}, not {cause}; {:?}", lines(&read)))
    }));
}

#[test]
fn what_would_be_another_game_is_not_read_as_this_one() {
    let edits = [
        ("один или четыре камня либо", "один камень либо четыре камня и"),
        ("последний ход", "последний ход и получил чётное число камней"),
        ("последний ход", "последний ход и получил не более 70 камней"),
        ("сделал последний ход", "первым получит чётное число камней"),
    ];
    let known = Ok(reading(EXAM).unwrap());
    let is_lost = |(old, new): &(&str, &str)| reading(&edited(EXAM, old, new)) == known;
    assert_none(edits.into_iter().filter(is_lost).map(|(old, new)| format!("«{new}» was read as «{old}»")));
}

#[test]
fn a_long_text_meets_a_limit() {
    let error = understand("", &LESSON.repeat(MOST_CHARACTERS / 100)).error.unwrap();
    assert_eq!((error.kind(), error.0.cause.id), (ErrorKind::Limit, "statement-too-long"));
}

#[test]
fn a_game_with_a_mistake_keeps_its_own_error() {
    let comment = format!("# {LESSON}\n");
    for game in [
        "heaps: 15\nmove: 3",
        "кучи: 15\nвзять: один или два камня, как решит тот игрок, чья очередь ходить",
        "кучки: 15\nвзять: 1, 2",
        "heaps 15\ntake 1, 2",
        &format!("{comment}heaps 15"),
        &format!("{LESSON}\nheaps: 15\ntake: 1, 2"),
    ] {
        let error = |add: fn(&mut Source, &str, &str) -> crate::base::error::Result<()>| {
            let mut source = Source::default();
            add(&mut source, "a.game", game).and_then(|()| check(&source)).unwrap_err().to_string()
        };
        assert_eq!(error(Source::add_game_or_statement), error(Source::add_text));
    }
}

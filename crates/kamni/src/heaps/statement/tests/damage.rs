//! What copying does to a text changes nothing.

use super::{EXAM, assert_none, edited, reading, understand};

#[test]
fn a_damaged_text_is_the_same_game() {
    let edits = [
        ("кучу один или четыре камня", "кучуодиниличетырекамня"),
        ("становится не менее 58 камней. Побеждает", "становитсяне менее58камней.Побеждает"),
        ("не менее 58", "**не менее 58**"),
        ("наименьшее", "**наименьшее**"),
        (" ", "\u{a0}"),
        (" ", "\n"),
        (" ", " \r\n"),
        ("количество", "коли-\nчество"),
        ("количество", "коли\u{ad}чество"),
        ("Побеждает тот", "Победитель - тот"),
        ("Побеждает тот", "Победитель – тот"),
        ("Побеждает тот", "Победитель — тот"),
        ("Побеждает тот", "Победитель − тот"),
        ("≤", "<="),
        ("≤", "⩽"),
        ("≤", "("),
        ("S", "𝑆"),
        ("становится", "становтся"),
        ("своим первым", "свои первым"),
        ("первым ходом", "первых ходом"),
        ("Ваня", "Bаня"),
        ("Петя и Ваня", "24) Петя и Ваня"),
        ("Петя и Ваня", "(Демо-2025) Петя и Ваня"),
        ("Петя и Ваня", "\u{feff}7) (A. Иванов) Петя и Ваня"),
    ];
    let whole = Ok(reading(EXAM).unwrap());
    assert_none(edits.into_iter().filter_map(|(old, new)| {
        let read = reading(&edited(EXAM, old, new));
        (read != whole).then(|| format!("{new:?} for {old:?}: {read:?}"))
    }));
}

#[test]
fn a_repair_that_is_a_guess_has_a_note() {
    let notes = |text: &str| Vec::from_iter(understand("", text).notes.iter().map(|note| note.id));
    assert_eq!(notes(EXAM), [""; 0]);
    assert_eq!(notes(&edited(EXAM, "становится", "становтся")), ["statement-corrected"]);
    assert_eq!(notes(&edited(EXAM, "≤", "(")), ["statement-lost-sign"]);
}

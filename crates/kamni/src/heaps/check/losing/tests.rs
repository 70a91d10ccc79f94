use crate::{Answer, Budget, ErrorKind, check_losing};

fn checked(game: &str, guess: &str) -> Result<String, ErrorKind> {
    let answer = check_losing(&game.parse().unwrap(), guess, &Budget::default());
    answer.map(|answer| answer.to_json()).map_err(|error| error.kind())
}

#[test]
fn a_wrong_guess_gets_its_position_and_condition() {
    for (game, guess, positions, reason) in [
        ("take: 1, 2", "x % 3 == 1", "[[0]]", "wrong-at-stop"),
        ("take: 1, 2", "x % 2 == 0", "[[2],[0]]", "move-stays"),
        ("take: 1, 2", "x % 4 == 0", "[[3]]", "no-move-enters"),
        ("take: 1, 2", "x % 3 == 0 and x != 3 * 10**11", "[[300000000000]]", "no-move-enters"),
        ("take: 1, 2, 3 if x == 3 * 10**11", "x % 3 == 0", "[[300000000000],[299999999997]]", "move-stays"),
        ("take: k*k for k in 1..x", "x % 5 == 0 or x % 5 == 2", "[[25],[", "move-stays"),
        ("octal: 0.77", "x % 2 == 0", "[[2]]", "wrong-outcome"),
    ] {
        let json = checked(game, guess).unwrap();
        assert!(
            json.contains(&format!(r#""counterexample":{positions}"#)) && json.contains(reason),
            "{json}"
        );
    }
}

#[test]
fn a_right_guess_is_proved_of_playable_positions() {
    for (game, guess) in [
        ("take: 1..x//2", "power_of_two(x + 1) or x == 0"),
        ("move: +1, +2\nend: x >= 30", "x % 3 == 0"),
        ("heaps: 7, S\nrange: S in 1..9\ntake: 1..x", "a == b"),
    ] {
        assert!(checked(game, guess).unwrap().starts_with(r#"{"holds":true"#), "{game}");
    }
}

#[test]
fn a_right_guess_is_not_refuted_by_a_draw() {
    let cycle = "move: x - 1 if x == 1, x + 1 if x >= 2 and x % 2 == 0, x - 1 if x >= 2 and x % 2 == 1";
    assert_eq!(checked(cycle, "x == 0"), Err(ErrorKind::Limit));
}

#[test]
fn a_guess_reads_only_the_position() {
    assert_eq!(checked("take: 1, 2", "prev == 1"), Err(ErrorKind::BadInput));
    assert_eq!(checked("heaps: S\nrange: S in 1..9\ntake: 1, 2", "x == S"), Err(ErrorKind::BadInput));
}

use super::*;
use crate::Rules;

const GAME: &str = "heaps: S\nrange: S in 1..28\nmove: +1, *2\nend: x >= 29\n\
    ask: min S where second wins in 1\nask: all S where first wins in 2\nask: min S where second can win in 1\n";

fn tried(game: &str, task: usize, typed: &str) -> Attempt {
    attempt(game, task, typed, Language::English, &Budget::default()).unwrap()
}

#[test]
fn every_key_of_every_ready_template_is_marked_right() {
    for file in std::fs::read_dir("../../examples/templates").unwrap() {
        let template = std::fs::read(file.unwrap().path()).unwrap();
        for (seed, language) in [(1, Language::English), (2, Language::Russian)] {
            let budget = Budget::default();
            let posed = exercise(Rules::builder().file("", &template[..]), seed, language, &budget).unwrap();
            for (task, Task { key, .. }) in posed.tasks.iter().enumerate() {
                assert_eq!(tried(&posed.game, task, key).is_right, Some(true), "{}", posed.game);
                task_hint(&posed.game, task, language, &budget).unwrap();
            }
        }
    }
}

#[test]
fn a_wrong_answer_is_played_out_on_the_side_that_was_misjudged() {
    for (game, task, typed, start) in [
        (GAME, 0, "13", Some(("S = 13", Player::Second))),
        (GAME, 1, "7 12", Some(("S = 12", Player::First))),
        (GAME, 1, "7", Some(("S = 13", Player::Second))),
        (GAME, 2, "7", Some(("S = 7", Player::First))),
        (GAME, 0, "99", None),
        ("heaps: 9\ntake: 1, 2", 0, "first", Some(("", Player::First))),
        ("heaps: 10\ntake: 1, 2", 0, "second", Some(("", Player::Second))),
    ] {
        let Attempt { is_right, reasons, rematch, .. } = tried(game, task, typed);
        assert!(is_right == Some(false) && !reasons.is_empty(), "{typed}");
        assert_eq!(rematch.as_ref().map(|game| (game.unknowns.as_str(), game.side)), start);
    }
}

#[test]
fn what_is_no_answer_is_neither_right_nor_wrong() {
    assert_eq!(["", "many", "13 7"].map(|typed| tried(GAME, 1, typed).is_right), [None, None, Some(true)]);
}

#[test]
fn a_hint_gives_the_wins_in_one_move_unless_they_are_asked_for() {
    let hint = |game: &str| task_hint(game, 0, Language::English, &Budget::default()).unwrap();
    assert!(hint(GAME).ends_with("values of S: 15..28."), "{}", hint(GAME));
    assert!(!hint(&GAME.replace("second wins in 1", "first wins in 1")).contains("15"));
}

#[test]
fn a_game_that_counts_moves_states_its_goal() {
    let goal = |task, typed| tried(GAME, task, typed).rematch.unwrap().goal;
    assert_eq!(goal(1, "3").unwrap(), "See for yourself: does Petya win by move 2? Try to bring it about.");
    assert!(goal(1, "7").unwrap().ends_with("Try to prevent it."));
    assert!(goal(2, "7").unwrap().ends_with("Try to throw the game."));
    assert_eq!(goal(1, "20"), None);
}

use crate::{Answer, Budget, Language, PatternAnswer, Rules, check_losing};

fn found(game: &str) -> PatternAnswer {
    game.parse::<Rules>().unwrap().pattern().unwrap()
}

#[test]
fn a_written_rule_passes_the_check() {
    for game in [
        "take: 2, 4, 7\nwinner: other",
        "take: 1..x//2",
        "take: 1..x\nwinner: other",
        "heaps: 1, 1, 1\ntake: 1..x",
        "heaps: 1, 1, 1\ntake: 1..x\nwinner: other",
        "heaps: 1, 1, 1\ntake: 2..5",
        "heaps: 7, S\nrange: S in 1..9\ntake: 1, (1, 1)",
        "move: +1, *2\nend: x >= 129",
    ] {
        let answer = found(game);
        let condition = answer.losing_condition().expect(game);
        assert!(
            check_losing(&game.parse().unwrap(), condition, &Budget::default()).unwrap().holds(),
            "{game}"
        );
    }
}

#[test]
fn independent_heaps_keep_one_heap_s_period() {
    let answer = found("heaps: 5, 9\ntake: 1, 2");
    assert_eq!((answer.period(), answer.is_proved(), answer.has_rule()), (Some(3), true, true));
}

#[test]
fn the_text_has_no_finished_heap() {
    for game in ["move: +1, +2\nend: x >= 13", "move: +1, +2\nend: x >= 13\nmemory: n = 0"] {
        let text = found(game).document(Language::English).to_text(100);
        let (_, answer) = text.split_once("The first heaps").unwrap();
        assert!(answer.contains("12") && !answer.contains("13") && !answer.contains("14"), "{answer}");
    }
}

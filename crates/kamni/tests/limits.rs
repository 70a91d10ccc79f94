//! Work at and just past the limits that the manual states. `bad_rules` has those of a game's text.

use kamni::internal::{Session, WorksheetOptions, worksheet};
use kamni::{Budget, ErrorKind, Player, Row, Rules, TreeOptions};

const REFUSED: Result<usize, ErrorKind> = Err(ErrorKind::Limit);

fn nodes(game: &str, options: TreeOptions, budget: Budget) -> Result<usize, ErrorKind> {
    let tree = kamni::tree(&game.parse().unwrap(), &options, &budget);
    tree.map(|tree| tree.nodes().count()).map_err(|error| error.kind())
}

#[test]
fn a_tree_holds_its_stated_nodes_and_no_more() {
    let line = |heap| nodes(&format!("heaps: {heap}\ntake: 1"), TreeOptions::default(), Budget::default());
    assert_eq!([line(99_999), line(100_000)], [Ok(100_000), REFUSED]);
}

#[test]
fn a_tree_keeps_to_the_memory_limit() {
    let within =
        |bytes| nodes("heaps: 30\ntake: 1, 2", TreeOptions::default(), Budget::default().max_memory(bytes));
    assert_eq!([within(4 << 20), within(1 << 20)], [Ok(4093), REFUSED]);
}

#[test]
fn a_tree_of_huge_nim_heaps_does_not_try_every_move() {
    let (game, budget) = ("heaps: 3*10**15, 2*10**15\ntake: 1..x", Budget::default().max_steps(1_000_000));
    assert_eq!(nodes(game, TreeOptions::default().depth(1), budget.clone()), Ok(2));
    let error = kamni::tree(&game.parse().unwrap(), &TreeOptions::default(), &budget).unwrap_err();
    assert!(error.to_string().contains("more than 100000 nodes"), "{error}");
}

#[test]
fn huge_nim_heaps_are_played_without_trying_every_move() {
    let rules: Rules = "heaps: 3*10**9, 2*10**9\ntake: 1..x".parse().unwrap();
    let mut game = Session::new(&rules, Player::First, &Budget::default().max_steps(1_000_000)).unwrap();
    assert_eq!(game.best_move().unwrap().leaves(), [2_000_000_000, 2_000_000_000]);
    assert_eq!(game.read_move("-5").unwrap().len(), 2);
    assert!(game.read_move("-4000000000").unwrap_err().to_string().contains("4000000000"));
    game.play(&game.read_move("3000000000, 7").unwrap()[0]).unwrap();
    assert_eq!(game.play_opponent().unwrap().unwrap().leaves(), [7, 7]);
}

#[test]
fn a_huge_heap_is_played_by_its_rule() {
    let rules: Rules = "heaps: 10**15\ntake: 1..x//2".parse().unwrap();
    let mut game = Session::new(&rules, Player::First, &Budget::default()).unwrap();
    let best = game.best_move().unwrap();
    assert_eq!(best.leaves(), [(1_i64 << 49) - 1]);
    for typed in ["/2", "-500000000000000", "500000000000000"] {
        assert_eq!(game.read_move(typed).unwrap()[0].leaves(), [500_000_000_000_000], "{typed}");
    }
    assert_eq!(game.read_move("7").unwrap_err().kind(), ErrorKind::BadInput);
    game.play(&game.read_move("-1").unwrap()[0]).unwrap();
    assert_eq!(game.play_opponent().unwrap().unwrap().leaves(), best.leaves());
    assert!(game.undo());
    game.play(&best).unwrap();
    assert_eq!(game.play_opponent().unwrap().unwrap().leaves(), [(1_i64 << 49) - 2]);
}

#[test]
fn a_huge_octal_heap_is_played_without_trying_every_split() {
    let rules: Rules = "heaps: 10**12\noctal: 0.77".parse().unwrap();
    let mut game = Session::new(&rules, Player::First, &Budget::default().max_steps(1_000_000)).unwrap();
    assert_eq!(game.legal_moves(150).unwrap().len(), 150);
    assert!(game.read_move("5, 7").unwrap_err().to_string().contains("(5, 7)"));
    assert!(game.read_move("-3").unwrap_err().kind() == ErrorKind::BadInput);
    assert_eq!(game.read_move("-1").unwrap()[0].leaves(), [999_999_999_999]);
    game.play(&game.read_move("400000000000, 599999999999").unwrap()[0]).unwrap();
    let reply =
        game.play_opponent().unwrap().unwrap().leaves().iter().map(ToString::to_string).collect::<Vec<_>>();
    let left: Rules = format!("heaps: {}\noctal: 0.77", reply.join(", ")).parse().unwrap();
    let solved = kamni::solve(&left, &Default::default(), &Budget::default()).unwrap();
    assert_eq!(solved.winner(), Some(Player::Second));
}

#[test]
fn a_tree_of_a_huge_octal_heap_does_not_try_every_split() {
    let game = "heaps: 10**12\noctal: 0.77";
    assert_eq!(nodes(game, TreeOptions::default().depth(1), Budget::default()), Ok(2));
    let error = kamni::tree(&game.parse().unwrap(), &TreeOptions::default(), &Budget::default()).unwrap_err();
    assert!(error.to_string().contains("more than 100000 nodes"), "{error}");
}

#[test]
fn a_range_too_long_to_search_is_refused_before_the_budget_is_spent() {
    for moves in [
        "+1..10**12",
        "+k for k in 1..10**12 if k < 0",
        "x + j + k for j in 1..10**12 for k in 1..10**5 if k < 0",
    ] {
        let rules: Rules = format!("heaps: 1\nmove: {moves}\nend: x % 10**13 == 0").parse().unwrap();
        let error = kamni::solve(&rules, &Default::default(), &Budget::default()).unwrap_err();
        assert!(error.kind() == ErrorKind::Limit && error.to_string().contains("steps"), "{error}");
    }
}

#[test]
fn a_take_longer_than_any_row_is_said_back_as_written() {
    for take in ["4294967295", "5000000000", "18446744073709551615", "1 to 100000000000000000000"] {
        let options = kamni::RowOptions::default().take(take.replace(" to ", "..").as_str());
        let answer = kamni::row(Row::from_reader(&b"1 2 3"[..]), &options, &Budget::default()).unwrap();
        let text = kamni::Answer::document(&answer, kamni::Language::English).to_text(1000);
        assert!(text.contains(take) && !text.contains("or more"), "{text}");
    }
}

#[test]
fn a_row_holds_its_stated_sizes_and_no_more() {
    let runs = |text: String| {
        let answer =
            kamni::segment(Row::from_reader(text.as_bytes()), &Default::default(), &Budget::default());
        answer.map(|answer| answer.segments().len()).map_err(|error| error.kind())
    };
    let value = |bytes: usize| runs(format!("1 {:0>bytes$} 2", 1));
    assert_eq!([value(2000), value(2001)], [Ok(1), REFUSED]);
    let sum = |last| runs(format!("{} {last}", i128::MAX - 1));
    assert_eq!([sum(1), sum(2)], [Ok(1), REFUSED]);
    let record = |bytes| runs(format!("Name,Sum\na,1\n{},2\nb,3\n", "x".repeat(bytes)));
    assert_eq!([record(999_000), record(1_050_000)], [Ok(1), REFUSED]);
}

#[test]
fn choices_that_are_never_solved_count_against_the_steps() {
    let refusal = |steps| {
        let template = Rules::builder().file("", b"vary: N in 1..200\nheaps: N\ntake: 1, 1");
        let order = WorksheetOptions { count: 1, seed: 1, explain: false, table: false };
        worksheet(template, order, &Budget::default().max_steps(steps)).unwrap_err().kind()
    };
    assert_eq!([refusal(1_000_000), refusal(1000)], [ErrorKind::BadInput, ErrorKind::Limit]);
}

#[test]
fn a_table_that_cannot_fit_is_refused_early_with_its_size() {
    let (rules, budget) =
        ("heaps: 100\noctal: 0.77".parse().unwrap(), Budget::default().max_steps(1_000_000));
    let refusal = kamni::table(&rules, &Default::default(), &budget).unwrap_err().to_string();
    assert!(refusal.contains("million positions") && refusal.contains("range: S in"), "{refusal}");
}

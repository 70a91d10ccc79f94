//! What could be read as another game is refused or gets a note, and what was read rightly stays so.

use kamni::{Answer, ErrorKind, Language, Rules, SolveAnswer};

fn solve(text: &str) -> Result<SolveAnswer, kamni::Error> {
    kamni::solve(&text.parse::<Rules>()?, &Default::default(), &Default::default())
}

/// The refusal of `text`, which must be for bad input.
fn refusal(text: &str) -> String {
    let Err(error) = solve(text) else { panic!("accepted: {text}") };
    assert_eq!(error.kind(), ErrorKind::BadInput, "{error}");
    error.to_string()
}

fn notes(lines: &str) -> Vec<String> {
    solve(lines).unwrap_or_else(|error| panic!("{lines}\n{error}")).notes(Language::English)
}

#[test]
fn a_range_that_opens_with_a_move_is_refused_with_both_readings() {
    let cases = [
        ("x+1..10", "+1..10", "(x+1)..10"),
        ("x*2..9", "*2..9", "(x*2)..9"),
        ("х − 1..3", "− 1..3", "(х − 1)..3"),
        ("a+1..3", "+1..3", "(a+1)..3"),
        ("x//2..3", "//2..3", "(x//2)..3"),
        ("x+1..x", "+1..x", "(x+1)..x"),
        ("x-1..x", "-1..x", "(x-1)..x"),
        ("x-1..x//2", "-1..x//2", "(x-1)..x//2"),
        ("x-1..min(3, x)", "-1..min(3, x)", "(x-1)..min(3, x)"),
        ("x+1..prev+1", "+1..prev+1", "(x+1)..prev+1"),
        ("x*2+1..3", "x*2+k for k in 1..3", "(x*2+1)..3"),
        ("2x+1..3", "2x+k for k in 1..3", "(2x+1)..3"),
        ("1+x..10", "k+x for k in 1..10", "(1+x)..10"),
        ("*2+1..3", "*2+k for k in 1..3", "*(2+1)..(3)"),
        ("*2..3 + 1", "*k + 1 for k in 2..3", "*(2)..(3 + 1)"),
    ];
    for (typed, amounts, literal) in cases {
        let game = |moves: &str| format!("heaps: 4\nmove: {moves}\nend: x >= 30\nlimit: x < 200");
        let said = refusal(&game(typed));
        for hint in [amounts, literal] {
            assert!(said.contains(&format!("`{hint}`")), "{said}");
            solve(&game(hint)).unwrap_or_else(|error| panic!("{error}"));
        }
    }
    assert_eq!(solve("heaps: 1\nmove: +1..10\nend: x >= 100").unwrap().plies(), Some(18));
}

#[test]
fn ranges_of_sizes_keep_their_meaning() {
    let pairs = [
        ("x+1..x+10", "+1..10"),
        ("x+1..x+1", "+1"),
        ("x+1..2*x", "+1..x"),
        ("x+1..min(x+3, 99)", "+1..3"),
        ("x-3..x-1", "-1..3"),
        ("x-3..x", "-1..3"),
        ("-(Z or 3)", "-3"),
        ("0..x-1", "-1..x"),
        ("x//2..x-1", "-1..(x+1)//2"),
        ("*2..2+K", "*2..3"),
        ("*K+1..K+2", "*2..3"),
    ];
    for (typed, plain) in pairs {
        let [typed, plain] = [typed, plain].map(|moves| {
            let text = format!("heaps: 7\nmove: {moves}\nend: x >= 40 or x == 0");
            let rules = Rules::builder().file("", text.as_bytes()).fix("K = 1, Z = 0").build().unwrap();
            kamni::table(&rules, &Default::default(), &Default::default()).unwrap().to_json()
        });
        assert_eq!(typed, plain);
    }
}

#[test]
fn and_or_between_numbers_is_refused_everywhere() {
    let lines = [
        "heaps: 3 и 3",
        "heaps: S and S\nrange: S in 1..5",
        "move: +(1 или 2)",
        "take: (1 or x)",
        "take: k for k in (1 or 2 or 3)",
        "end: x == (20 or 21)",
        "end: x in (20 or 21)",
        "limit: not (x == 20 or 21)",
        "range: S in (2 или 3)",
        "range: S in 1..5\nask: all S where first wins in (1 or 2)",
        "memory: n = 0, m = 0\nmove: -1 set n = 1 and m = 2",
    ];
    for line in lines {
        let start = if line.starts_with("heaps") { "" } else { "heaps: 5\n" };
        let said = refusal(&format!("{start}take: 1\n{line}"));
        assert!(said.contains("one number, not both") || said.contains("`21` is not a condition"), "{said}");
    }
}

#[test]
fn the_only_heaps_number_is_not_its_size() {
    for (line, hint) in [
        ("конец: куча >= 22", "x >= 22"),
        ("end: heap == 1", "x == 1"),
        ("limit: Heap < 9", "x < 9"),
        ("winner: last if heap % 2 == 0 else other", "last if x % 2 == 0 else other"),
        ("ход: -2 если куча > 3", "-2 если x > 3"),
        ("ход: куча - 2", "x - 2"),
        ("take: 1..heap", "1..x"),
    ] {
        let said = refusal(&format!("heaps: 5\ntake: 1\n{line}"));
        assert!(said.contains(&format!("write `{hint}`")), "{said}");
    }
}

#[test]
fn a_fault_is_one_at_any_size() {
    for (moves, fault) in [
        ("x*3/4", "remainder"),
        ("-1 if x*3/4 > 5", "remainder"),
        ("x*3 - x*3 + 5//(x-x)", "division by zero"),
        ("isqrt(-x*3)", "root of a negative"),
    ] {
        for heap in ["41", "4000000000000000001"] {
            let said = refusal(&format!("heaps: {heap}\nmove: {moves}\nend: x < {heap}"));
            assert!(said.contains(fault), "{said}");
        }
    }
    assert!(refusal("heaps: (2**62*3 + 1)/4\ntake: 1..x").contains("remainder"));
    let guarded = "heaps: 4*10**18 + 1\nmove: x*3/4 if x*3 % 4 == 0, -1\nend: x <= 3*10**18";
    assert_eq!(solve(guarded).unwrap().plies(), Some(2));
}

#[test]
fn unlikely_rules_get_a_note() {
    for (line, note) in [
        ("end: x + 1", "`x + 1` is a number"),
        ("limit: x - 3", "`x - 3` is a number"),
        ("move: -2 if x", "`x` is a number"),
        ("end: x < 0", "`x < 0` can never hold"),
        ("end: x % 2 == 2", "can never hold"),
        ("end: x == 2 and x == 3", "`x == 2 and x == 3` can never hold"),
        ("end: 7 < x < 3", "can never hold"),
        ("end: x > x + 1", "can never hold"),
        ("end: 2*x == 7", "can never hold"),
        ("take: k for k in 1..3 if k > 3", "`k > 3` can never hold"),
        ("limit: x != 2 or x != 3", "always holds"),
        ("end: x >= 100", "never reached"),
        ("move: (x-1 or x-2)", "one number"),
        ("move: x-1..x-3", "always empty"),
        ("move: x-3..x", "new sizes"),
        ("move: +-2", "write two"),
        ("take: k for k in x+1..0", "always empty"),
        ("move: -2 if heap == 1", "the heap's number"),
    ] {
        let said = notes(&format!("heaps: 9\ntake: 1\n{line}"));
        assert!(said.iter().any(|said| said.contains(note)), "{line}: {said:?}");
    }
    assert!(notes("heaps: 3, 4\ntake: 1..heap")[0].contains("the heap's number"));
    assert!(notes("heaps: 3, 4\ntake: 1\nend: (a or b) == 0")[0].contains("one number"));
}

#[test]
fn programmers_idioms_stay_without_a_note() {
    for (idiom, plain) in [
        ("take: 2 if x % 2", "take: 2 if x % 2 == 1"),
        ("take: 1 + (x > 5)", "take: (2 if x > 5 else 1)"),
        ("take: (prev or 3)", "take: (prev if prev > 0 else 3)"),
        ("take: (x > 5 and 2 or 3)", "take: (2 if x > 5 else 3)"),
        ("take: 2 if heap == 2 and x >= 0", "take: (0, 2)"),
        ("end: not (a and b)", "end: min == 0"),
        ("end: not a", "end: a == 0"),
    ] {
        let [idiom, plain] =
            [idiom, plain].map(|line| solve(&format!("heaps: 9, 4\ntake: 1\n{line}")).unwrap());
        assert_eq!((idiom.notes(Language::English), idiom.to_json()), (Vec::new(), plain.to_json()));
    }
}

#[test]
fn a_note_is_not_lost_at_a_limit() {
    let error = solve("heaps: 3\nmove: *2\nend: x <= 2").unwrap_err();
    assert!(error.kind() == ErrorKind::Limit && error.to_string().contains("never reached"), "{error}");
}

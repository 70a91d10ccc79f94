//! Strategy trees: their wording, their limits, and very long games.

use kamni::{Answer, Budget, Error, ErrorKind, Language, TreeAnswer, TreeOptions};

fn tree(rules: &str, depth: Option<u64>) -> Result<TreeAnswer, Error> {
    let options = depth.into_iter().fold(TreeOptions::default(), TreeOptions::depth);
    kamni::tree(&rules.parse()?, &options, &Budget::default())
}

#[test]
fn trees_read_well_in_both_languages() {
    let games = [
        ("heaps: 7, 31\nmove: +1, *2\nend: sum >= 77", None),
        ("heaps: 15\ntake: 1, 2", Some(3)),
        ("heaps: 3\noctal: 0.77", None),
        ("heaps: 1\nmove: +1, -1\nlimit: x <= 2", None),
    ];
    for (name, language) in [("english", Language::English), ("russian", Language::Russian)] {
        let pages = games.map(|(rules, depth)| tree(rules, depth).unwrap().document(language).to_text(100));
        insta::assert_snapshot!(name, pages.join("\n"));
    }
}

#[test]
fn json_nests_the_replies() {
    assert_eq!(
        tree("heaps: 3\ntake: 1, 2", Some(1)).unwrap().to_json(),
        r#"{"heaps":[3],"winner":"second","plies":2,"next":[{"heaps":[1],"cut":true,"next":[]},{"heaps":[2],"cut":true,"next":[]}]}"#
    );
}

#[test]
fn a_long_game_takes_no_stack_and_linear_text() {
    // A bare line, and one that forks at each of the loser's turns.
    for rules in ["heaps: 50000\ntake: 1", "heaps: 50000\nmove: -1, -x+1 by first if x > 2"] {
        let tree = tree(rules, None).unwrap();
        assert_eq!(tree.nodes().map(|node| node.depth).max(), Some(50_000));
        let text = tree.document(Language::English).to_text(100);
        assert!(text.lines().all(|line| line.chars().count() <= 100));
        assert_eq!(tree.to_json().matches("]}").count(), tree.nodes().count());
    }
}

#[test]
fn a_large_tree_is_refused_with_the_greatest_depth_that_fits() {
    let lesson = |depth| tree("heaps: 300\ntake: 1, 2", depth);
    let error = lesson(None).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
    assert!(
        error.to_string().contains("`--depth 29`") && error.to_string().contains("`--depth 17`"),
        "{error}"
    );
    assert!(lesson(Some(29)).is_ok() && lesson(Some(30)).is_err());
    let picture = |depth| lesson(Some(depth)).unwrap().to_svg(Language::English);
    assert!(picture(17).is_ok() && picture(18).unwrap_err().to_string().contains("`--depth 17`"));
}

#[test]
fn a_theorem_gives_the_top_of_a_huge_tree() {
    let tree = tree("heaps: 1000000000000\ntake: 1, 2", Some(1)).unwrap();
    assert_eq!(tree.nodes().last().unwrap().heaps, [999_999_999_999]);
    assert!(tree.notes(Language::English)[0].contains("may not be the fastest"));
}

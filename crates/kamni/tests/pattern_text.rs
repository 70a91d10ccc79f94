//! The text of `pattern`, in both languages.

use kamni::{Answer, Budget, Language, PatternOptions};

#[test]
fn patterns_read_well() {
    let usual = PatternOptions::default;
    let games = [
        ("lesson", "take: 1, 2", usual()),
        ("misere", "take: 2, 4, 7\nwinner: other", usual()),
        ("kayles", "octal: 0.77", usual().grundy(true)),
        ("powers", "take: 2**k for k in 0..x", usual().up_to(100)),
        ("observed", "take: 1, 2, 3*isqrt(x) + 1", usual().up_to(100)),
        ("unsolved", "octal: 0.6", usual().grundy(true).up_to(500)),
    ];
    for (name, rules, options) in games {
        let answer = kamni::pattern(&rules.parse().unwrap(), &options, &Budget::default()).unwrap();
        for (tag, language) in [("en", Language::English), ("ru", Language::Russian)] {
            insta::assert_snapshot!(format!("{name}-{tag}"), answer.document(language).to_text(100));
        }
    }
}

use std::ops::ControlFlow;

use proptest::prelude::*;

use super::{Expr, Interval, Names, Rules, Scope, Source, Var, check};
use crate::heaps::game::Game;
use crate::heaps::testing::{meter, seeded};

/// Random formulas join numbers with `and` and `or`, which only the literal reading takes.
fn rules(text: &str) -> Rules {
    let mut source = Source::default();
    source.is_literal = true;
    source.add_text("", text).and_then(|()| check(&source)).unwrap()
}

fn any_formula() -> impl Strategy<Value = String> {
    let leaf = prop_oneof![
        (0..6).prop_map(|number: i32| number.to_string()),
        prop::sample::select(vec!["a", "a", "b"]).prop_map(str::to_owned)
    ];
    leaf.prop_recursive(3, 12, 3, |inner| {
        let forms = vec![
            "(P + Q)",
            "(P - Q)",
            "(P * Q)",
            "(P // Q)",
            "(P % Q)",
            "(P ** Q)",
            "(-P)",
            "(P < Q)",
            "(P >= Q)",
            "(P == Q)",
            "(P and Q)",
            "(P or Q)",
            "(not P)",
            "min(P, Q)",
            "max(P, Q)",
            "abs(P)",
            "isqrt(P)",
            "power_of_two(P)",
            "lowbit(P)",
            "gcd(P, Q)",
            "xor(P, Q)",
            "ceil(P / Q)",
            "floor(P / 1.5)",
            "(P if a > 2 else Q)",
        ];
        (prop::sample::select(forms), inner.clone(), inner)
            .prop_map(|(form, p, q)| form.replace('P', &p).replace('Q', &q))
    })
}

fn parsed(formula: &str) -> Expr {
    let end = rules(&format!("heaps: 0, 0\ntake: 1\nend: {formula} == a")).end.unwrap();
    end.children()[0].clone()
}

fn value(expr: &Expr, heaps: [i64; 2]) -> Option<i64> {
    expr.value(&Scope { heaps: &heaps, ..Scope::default() }).ok().flatten()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn bounds_and_trends_hold_at_every_position(formula in any_formula(), low in -4..5_i64, width in 0..5_i64, is_open: bool) {
        let expr = parsed(&formula);
        let each = if is_open { Interval::at_least(low.into()) } else { Interval::new(low.into(), (low + width).into()) };
        let (bounds, change) = (expr.bounds(&|_| each), expr.change_from(Var::Heap(0), &|_| each));
        let rises = expr.is_monotone(Var::Heap(0), true, &|_| each);
        for b in low..=low + width {
            let values: Vec<_> = (low..=low + width).filter_map(|a| Some((i128::from(a), i128::from(value(&expr, [a, b])?)))).collect();
            for &(a, value) in &values {
                prop_assert!((bounds.low..=bounds.high).contains(&value));
                prop_assert!((change.low..=change.high).contains(&(value - a)));
            }
            prop_assert!(!rises || values.is_sorted_by_key(|(_, value)| *value));
        }
    }

    #[test]
    fn a_formula_written_out_means_the_same(formula in any_formula(), a in -3..9_i64, b in -3..9_i64) {
        let (expr, rules) = (parsed(&formula), rules("heaps: 0, 0\ntake: 1"));
        let written = Names { rules: &rules, loops: &[] }.formula(&expr);
        prop_assert_eq!(value(&parsed(&format!("({written})")), [a, b]), value(&expr, [a, b]), "{}", written);
    }

    #[test]
    fn leaving_a_loop_early_loses_no_move(formula in any_formula(), heap in 0..12_i64) {
        let amount = formula.replace("abs", "ABS").replace("lowbit", "LOWBIT").replace("max", "MAX").replace("and", "AND").replace('a', "k").replace('b', "x");
        let mut game = rules(&format!("heaps: 0\ntake: x*0 + {amount} for k in 0..9")).bind(&[]);
        let moves = |game: &super::HeapGame| {
            let mut found = Vec::new();
            let visit = |next: &[i64]| {
                found.push(next[0]);
                ControlFlow::Continue(())
            };
            game.expand(&[heap], &meter(), visit).ok().map(|_| found)
        };
        let early = moves(&game);
        game.overdraws_for_good.fill(false);
        prop_assert!(moves(&game).is_none_or(|plain| Some(plain) == early));
    }
}

#[test]
fn arithmetic_is_pythons_and_never_wraps() {
    let cases = [
        ("-7 // 2", Some(-4)),
        ("-7 % 3", Some(2)),
        ("7 % -3", Some(-2)),
        ("-2 ** 2", Some(-4)),
        ("2 ** 3 ** 2", Some(512)),
        ("(1 < a < 5) + (0 or 7) + (2 and 3)", Some(11)),
        ("ceil(a / 2) + floor(a / 1.5 + 1 / 2)", Some(4)),
        ("prime(1000000007) + prime(561)", Some(1)),
        ("a ** 45 // a ** 44", Some(3)),
        ("9223372036854775807 + a", None),
    ];
    for (formula, expected) in cases {
        assert_eq!(value(&parsed(&format!("({formula})")), [3, 0]), expected, "{formula}");
    }
}

//! Automata against plain evaluation, and proofs against brute force.

use num_bigint::BigUint;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::compile::compile;
use crate::members::coordinate_track;
use crate::{Arena, Effort, FlawKind, Function, Game, Move, Op, Stop, Term, find_rule};

const X: Term = Term::Var(0);

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

fn effort() -> Effort<'static> {
    Effort::new(100_000_000, 1 << 30, &|| true)
}

fn big(position: &[i64]) -> Vec<BigUint> {
    position.iter().map(|&value| BigUint::from(value as u64)).collect()
}

fn any_term() -> impl Strategy<Value = Term> {
    let leaf = prop_oneof![
        (-3..9_i64).prop_map(Term::Number),
        (0..2_usize).prop_map(Term::Var),
        (0..2_usize).prop_map(Term::Var)
    ];
    leaf.prop_recursive(3, 10, 3, |inner| {
        use Op::*;
        prop_oneof![
            4 => (select(vec![Add, Sub, Sub, Min, Max, Xor, Lt, Le, Gt, Ge, Eq, Ne, And, Or]), inner.clone(), inner.clone())
                .prop_map(|(op, left, right)| left.with(op, right)),
            3 => (select(vec![Mul, Div, Mod, Gcd]), inner.clone(), 1..7_i64).prop_map(|(op, left, right)| left.with(op, right)),
            1 => (select(vec![Function::Not, Function::PowerOfTwo, Function::LowBit]), inner.clone()).prop_map(|(function, term)| term.call(function)),
            1 => [inner.clone(), inner.clone(), inner].prop_map(|parts| Term::If(Box::new(parts))),
        ]
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn an_automaton_holds_where_its_condition_does(left in any_term(), op in select(vec![Op::Eq, Op::Lt]), right in any_term()) {
        let (condition, effort) = (left.with(op, right), effort());
        let set = compile(&condition, &coordinate_track, &effort).unwrap();
        let small: Vec<_> = (0..256).map(|index| [index / 16, index % 16]).collect();
        let far = small.iter().step_by(7).map(|[a, b]| [a * 1_000_003, (1 << 33) - b]);
        for position in small.iter().copied().chain(far) {
            prop_assert_eq!(Some(set.contains(&big(&position)).into()), condition.value(&position), "{:?}", position);
        }
        let members: Vec<_> = small.iter().filter(|position| condition.value(*position) == Some(1)).map(|position| big(position)).collect();
        prop_assert_eq!(set.members(2, 4, 300, &effort).unwrap(), members);
    }

    #[test]
    fn hiding_a_coordinate_keeps_what_some_value_completes(left in any_term(), right in any_term(), bound in 0..40_i64) {
        let condition = left.with(Op::Eq, right) & Term::Var(1).with(Op::Le, bound) & X.with(Op::Le, 20);
        let effort = effort();
        let set = compile(&condition, &coordinate_track, &effort).unwrap().exists(|track| track != 0, &effort).unwrap();
        let members: Vec<_> = (0..=20).filter(|&a| (0..=bound).any(|b| condition.value(&[a, b]) == Some(1))).collect();
        prop_assert!((0..64).all(|a| set.contains(&big(&[a])) == members.contains(&a)));
        prop_assert_eq!(set.greatest(&effort).unwrap(), members.last().map(|&a| a as u64));
        prop_assert_eq!(set.smallest(1, &effort).unwrap(), members.first().map(|&a| big(&[a])));
    }
}

fn one_heap(moves: impl IntoIterator<Item = (Term, Term)>) -> Arena {
    let made = |(next, guard)| Move { ranges: Vec::new(), guard, next: vec![next], assumed: 1.into() };
    let moves = moves.into_iter().map(made).collect();
    let game = Game {
        coordinates: 1,
        domain: 1.into(),
        end: 0.into(),
        stop_wins: 0.into(),
        stop_loses: 1.into(),
        moves,
    };
    Arena::new(game, &effort()).unwrap()
}

#[test]
fn a_move_allowed_only_far_out_is_found() {
    const FAR: i64 = 300_000_000_000;
    let arena = one_heap([(X - 1, 1.into()), (X - 2, 1.into()), (X - 3, X.with(Op::Eq, FAR))]);
    let flaw = arena.prove(&(X % 3).with(Op::Eq, 0), &effort()).unwrap().unwrap_err();
    assert_eq!((flaw.position, flaw.kind), (big(&[FAR]), FlawKind::MoveStays(big(&[FAR - 3]))));
    let rule = find_rule(&arena, None, &effort()).unwrap().unwrap();
    let loses = |heap| rule.proved.losing().contains(&big(&[heap]));
    assert_eq!([FAR - 3, FAR, FAR + 1, 2 * FAR + 1].map(loses), [true, false, true, true]);
}

#[test]
fn a_cycle_far_out_stops_the_proof() {
    // The new move leads from one winning heap to another, so the other conditions still hold.
    let arena = one_heap([(X - 1, 1.into()), (X - 2, 1.into()), (X + 1, X.with(Op::Eq, 300_000_000_001))]);
    assert_eq!(arena.prove(&(X % 3).with(Op::Eq, 0), &effort()).unwrap_err(), Stop::MayNotEnd);
}

#[test]
fn an_attempt_keeps_to_its_limits() {
    let arena = one_heap([(X - 1, 1.into()), (X / 3, X.with(Op::Gt, 0))]);
    let guess = (X % 1_000_003).with(Op::Eq, 0);
    for (effort, stop) in [
        (Effort::new(1000, 1 << 30, &|| true), Stop::TooLarge),
        (Effort::new(u64::MAX, 1 << 10, &|| true), Stop::TooLarge),
        (Effort::new(u64::MAX, 1 << 30, &|| false), Stop::Cancelled),
    ] {
        assert_eq!(arena.prove(&guess, &effort).unwrap_err(), stop);
    }
}

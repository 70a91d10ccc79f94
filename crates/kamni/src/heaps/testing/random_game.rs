//! Random rules, each both as text and as plain Rust that shares nothing with the rules module.

use proptest::prelude::*;

use super::listed;
use crate::heaps::game::{Outcome, Player};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shape {
    Take(i64),
    Add(i64),
    Affine(i64, i64),
    FloorDiv(i64),
    CeilHalf,
    TakeUpTo(i64),
    TakeUpToHalf,
    TakeSquares,
    TakeUpToPrev,
    TakeFromAll(i64),
    TakeAny,
    /// One stone goes from the first heap to the second.
    Shift,
    Sum,
    Pass,
    /// Removes this many stones, and leaves two heaps.
    Split(i64),
    /// The digits, the one before the point first.
    Octal([i64; 4]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Clause {
    None,
    IfEvenSum,
    By(Player),
    Once,
    OnceEach,
    Toggle,
}

#[derive(Clone, Debug)]
pub(crate) struct RandomGame {
    pub heaps: Vec<i64>,
    pub items: Vec<(Shape, Clause)>,
    /// `sum <= low or sum >= high`, with either side left out.
    pub end: (Option<i64>, Option<i64>),
    /// The least and the greatest heap, so that positions run out where moves can add stones.
    pub limit: Option<(i64, i64)>,
    pub winner: usize,
    pub no_repeat: Option<&'static str>,
}

const WINNERS: [&str; 6] = [
    "last",
    "last",
    "other",
    "last if sum % 3 else other",
    "first if flag else second",
    "draw if max == 1 else last",
];

pub(crate) fn any_game() -> impl Strategy<Value = RandomGame> {
    prop_oneof![3 => limited_game(), 1 => independent_heaps()]
}

/// Such games as `split`, `octal` and the theorems ask for.
fn independent_heaps() -> impl Strategy<Value = RandomGame> {
    let shape = prop_oneof![
        3 => (1..5_i64).prop_map(Shape::Take),
        2 => (0..3_i64).prop_map(Shape::Split),
        4 => prop::sample::select(vec![Shape::TakeAny, Shape::TakeUpTo(3), Shape::TakeUpToHalf, Shape::TakeSquares, Shape::FloorDiv(2)]),
    ];
    let octal = (prop::sample::select(vec![0, 0, 4]), 0..8_i64, 1..8_i64, 0..8_i64)
        .prop_map(|digits| vec![Shape::Octal(digits.into())]);
    let heaps = prop_oneof![prop::collection::vec(0..13_i64, 1), prop::collection::vec(0..5_i64, 2..4)];
    (heaps, prop_oneof![3 => prop::collection::vec(shape, 1..3), 1 => octal], 0..4_usize).prop_map(
        |(heaps, shapes, winner)| {
            let items = shapes.into_iter().map(|shape| (shape, Clause::None)).collect();
            RandomGame { heaps, items, end: (None, None), limit: None, winner, no_repeat: None }
        },
    )
}

fn limited_game() -> impl Strategy<Value = RandomGame> {
    let shape = prop_oneof![
        3 => (1..5_i64).prop_map(Shape::Take),
        3 => (1..4_i64).prop_map(Shape::Add),
        2 => (2..4_i64, -2..2_i64).prop_map(|(factor, offset)| Shape::Affine(factor, offset)),
        1 => (2..4_i64).prop_map(Shape::FloorDiv),
        1 => (2..5_i64).prop_map(Shape::TakeUpTo),
        1 => (1..3_i64).prop_map(Shape::TakeFromAll),
        3 => prop::sample::select(vec![Shape::CeilHalf, Shape::TakeUpToHalf, Shape::TakeSquares, Shape::TakeUpToPrev, Shape::Shift, Shape::Sum, Shape::Pass]),
    ];
    let clauses = vec![
        Clause::IfEvenSum,
        Clause::By(Player::First),
        Clause::By(Player::Second),
        Clause::Once,
        Clause::OnceEach,
        Clause::Toggle,
    ];
    let clause = prop_oneof![3 => Just(Clause::None), 1 => prop::sample::select(clauses)];
    let heaps = prop_oneof![3 => prop::collection::vec(0..20_i64, 1), 2 => prop::collection::vec(0..8_i64, 2), 1 => prop::collection::vec(0..4_i64, 3)];
    let end = (prop::option::weighted(0.2, 0..4_i64), prop::option::of(8..24_i64));
    let no_repeat = prop::option::weighted(0.2, prop::sample::select(vec!["opponent", "own"]));
    let least = prop_oneof![4 => Just(0), 1 => -2..0_i64];
    (heaps, prop::collection::vec((shape, clause), 1..4), end, 0..WINNERS.len(), no_repeat, least).prop_map(
        |(heaps, items, end, winner, no_repeat, least)| RandomGame {
            limit: Some((least, [30, 11, 5][heaps.len() - 1])),
            heaps,
            items,
            end,
            winner,
            no_repeat,
        },
    )
}

impl Shape {
    fn text(self, heap_count: usize) -> String {
        match self {
            Self::Take(amount) => format!("take: {amount}"),
            Self::Add(amount) => format!("move: +{amount}"),
            Self::Affine(factor, offset) => format!("move: *{factor}{offset:+}"),
            Self::FloorDiv(divisor) => format!("move: //{divisor}"),
            Self::CeilHalf => "move: ceil(x/2)".to_owned(),
            Self::TakeUpTo(most) => format!("move: -1..{most}"),
            Self::TakeUpToHalf => "take: 1..x//2".to_owned(),
            Self::TakeSquares => "take: k*k for k in 1..x".to_owned(),
            Self::TakeUpToPrev => "take: 1..prev+1".to_owned(),
            Self::TakeFromAll(amount) => format!("take: ({})", listed(vec![amount; heap_count])),
            Self::TakeAny => "take: 1..x".to_owned(),
            Self::Shift => format!("move: ({})", ["a-1", "b+1", "c"][..heap_count].join(", ")),
            Self::Split(taken) => format!("move: split(k, x-k-{taken}) for k in 1..x-{taken}-1"),
            Self::Octal([whole, first, second, third]) => format!("octal: {whole}.{first}{second}{third}"),
            Self::Sum => "move: sum".to_owned(),
            Self::Pass => "move: pass".to_owned(),
        }
    }

    /// Each result, legal or not, with its `for` value.
    pub fn results(self, heaps: &[i64], prev: i64) -> Vec<(i64, Vec<i64>)> {
        let takes = |x: i64, most: i64| (1..=most).map(|k| (k, x - k)).collect();
        let sizes = |x: i64| match self {
            Self::Take(amount) => vec![(0, x - amount)],
            Self::Add(amount) => vec![(0, x + amount)],
            Self::Affine(factor, offset) => vec![(0, x * factor + offset)],
            Self::FloorDiv(divisor) => vec![(0, x.div_euclid(divisor))],
            Self::CeilHalf => vec![(0, x - x.div_euclid(2))],
            Self::TakeUpTo(most) => takes(x, most),
            Self::TakeUpToHalf => takes(x, x / 2),
            Self::TakeSquares => (1..=x).map(|k| (k, x - k * k)).collect(),
            Self::TakeUpToPrev => takes(x, prev + 1),
            Self::TakeAny => takes(x, x),
            _ => vec![(0, heaps.iter().sum())],
        };
        let halves = |left: i64| (1..left).map(move |k| vec![k, left - k]);
        let by_digit = |left: i64, digit: i64| {
            let whole = (left == 0 && digit & 1 != 0 || left > 0 && digit & 2 != 0).then(|| vec![left]);
            halves(left).filter(move |_| digit & 4 != 0).chain(whole)
        };
        let parts = |x: i64| match self {
            Self::Split(taken) => Vec::from_iter(halves(x - taken).map(|parts| (0, parts))),
            Self::Octal(digits) => (0..)
                .zip(digits)
                .flat_map(|(taken, digit)| by_digit(x - taken, digit))
                .map(|parts| (0, parts))
                .collect(),
            _ => sizes(x).into_iter().map(|(k, size)| (k, vec![size])).collect(),
        };
        let with = |heap: usize, parts: &[i64]| [&heaps[..heap], parts, &heaps[heap + 1..]].concat();
        match self {
            Self::Pass => vec![(0, heaps.to_vec())],
            Self::TakeFromAll(amount) => vec![(0, heaps.iter().map(|heap| heap - amount).collect())],
            Self::Shift => {
                vec![(0, heaps.iter().zip([-1, 1, 0]).map(|(heap, change)| heap + change).collect())]
            }
            _ => (0..heaps.len())
                .flat_map(|heap| {
                    parts(heaps[heap]).into_iter().map(move |(k, parts)| (k, with(heap, &parts)))
                })
                .collect(),
        }
    }
}

impl RandomGame {
    /// The rules without their start.
    pub fn play_text(&self) -> String {
        let mut lines = vec![format!("winner: {}", WINNERS[self.winner])];
        lines.extend(self.limit.map(|(least, most)| match least {
            0 => format!("limit: max <= {most}"),
            _ => format!("limit: max <= {most} and min >= {least}\nnegative: allowed"),
        }));
        if self.winner == 4 || self.items.iter().any(|(_, clause)| *clause == Clause::Toggle) {
            lines.push("memory: flag = 0".to_owned());
        }
        for (shape, clause) in &self.items {
            let clause = match clause {
                Clause::None => "",
                Clause::IfEvenSum => "if sum % 2 == 0",
                Clause::By(Player::First) => "by first",
                Clause::By(Player::Second) => "by second",
                Clause::Once => "once",
                Clause::OnceEach => "once each",
                Clause::Toggle => "set flag = 1 - flag",
            };
            lines.push(format!("{} {clause}", shape.text(self.heaps.len())));
        }
        let ends: Vec<_> = self
            .end
            .0
            .map(|low| format!("sum <= {low}"))
            .into_iter()
            .chain(self.end.1.map(|high| format!("sum >= {high}")))
            .collect();
        lines.extend((!ends.is_empty()).then(|| format!("end: {}", ends.join(" or "))));
        lines.extend(self.no_repeat.map(|whose| format!("no-repeat: {whose}")));
        lines.join("\n")
    }

    pub fn text(&self) -> String {
        format!("heaps: {}\n{}", listed(&self.heaps), self.play_text())
    }

    /// Where heaps split, they are sorted and none is empty.
    pub fn arranged(&self, mut heaps: Vec<i64>) -> Vec<i64> {
        if self.items.iter().any(|(shape, _)| matches!(shape, Shape::Split(_) | Shape::Octal(_))) {
            heaps.retain(|&heap| heap > 0);
            heaps.sort();
        }
        heaps
    }

    pub fn has_ended(&self, heaps: &[i64]) -> bool {
        let sum: i64 = heaps.iter().sum();
        self.end.0.is_some_and(|low| sum <= low) || self.end.1.is_some_and(|high| sum >= high)
    }

    /// For the player who would move next.
    pub fn outcome_at_stop(&self, heaps: &[i64], flag: bool, to_move: Player) -> Outcome {
        let wins_if = |holds: bool| if holds { Outcome::Win } else { Outcome::Loss };
        match self.winner {
            2 => Outcome::Win,
            3 => wins_if(heaps.iter().sum::<i64>() % 3 == 0),
            4 => wins_if(flag == (to_move == Player::First)),
            5 if heaps.iter().max() == Some(&1) => Outcome::Draw,
            _ => Outcome::Loss,
        }
    }
}

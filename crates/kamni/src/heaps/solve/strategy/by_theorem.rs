//! Rules that a theorem vouches for, with no search.

use num_bigint::BigInt;

use super::{Ground, Losing, MOST_RESIDUES, Residues, Rule, Strategy, written_complement};
use crate::heaps::engine::theory::{Family, Period, Theorem, TheoremKind};
use crate::heaps::game::Outcome;
use crate::heaps::rules::HeapGame;
use crate::heaps::solve::solution::Solution;

const LONGEST_TAKE_LIST: usize = 20;

/// `solution` is for the true start, which `theorem` covers.
pub(crate) fn proved_strategy(game: &HeapGame, theorem: &Theorem, solution: &Solution) -> Option<Strategy> {
    let (heaps, winning) = (&solution.position.heaps, solution.winning_heaps());
    let opening = winning.first().map(|heaps| heaps.to_vec());
    let named = (!game.rules.splits() && heaps.len() <= 6)
        .then(|| ('a'..='f').take(heaps.len()).map(String::from).collect::<Vec<_>>());
    let mirrored = winning.iter().find(|heaps| is_paired(heaps)).map(|heaps| Some(heaps.to_vec()));
    let mirrored = mirrored.or((solution.outcome == Outcome::Loss && is_paired(heaps)).then_some(None));
    let strategy = match (theorem.kind, mirrored) {
        (TheoremKind::Outcomes, _) => periodic(theorem, &heaps[0], opening)?,
        // Whatever is done to one heap of a pair can be done to the other.
        (TheoremKind::Nim | TheoremKind::Grundy, Some(opening))
            if heaps.len() == 2 || game.rules.splits() =>
        {
            Strategy::new(Rule::Mirror, opening, named.map(|_| "(min, min)".to_owned()))
        }
        (TheoremKind::Nim, _) => Strategy::new(
            Rule::NimSum { is_misere: false },
            opening,
            named.map(|names| format!("xor(x, {})", names.join(", "))),
        ),
        (TheoremKind::MisereNim, _) => {
            // With at most one heap above 1, the nim-sum to leave is 1.
            let written = |names: Vec<String>| {
                format!("xor(x, {}, ({} > 1) <= 1)", names.join(", "), names.join(" > 1) + ("))
            };
            Strategy::new(Rule::NimSum { is_misere: true }, opening, named.map(written))
        }
        (TheoremKind::Grundy, _) => Strategy::new(Rule::Grundy, opening, None),
    };
    Some(Strategy { ground: Ground::Theorem(theorem.reach), ..strategy })
}

fn is_paired(heaps: &[BigInt]) -> bool {
    heaps.chunks(2).all(|pair| matches!(pair, [one, other] if one == other))
}

fn periodic(theorem: &Theorem, heap: &BigInt, opening: Option<Vec<BigInt>>) -> Option<Strategy> {
    let (Period { preperiod, length }, Family::Subtraction(takes)) = (theorem.period?, &theorem.family)
    else {
        return None;
    };
    let losing = |heaps: std::ops::Range<usize>| {
        let found: Vec<_> = heaps
            .filter(|&heap| theorem.values[heap] == 0)
            .map(|heap| heap as i64)
            .take(MOST_RESIDUES + 1)
            .collect();
        (found.len() <= MOST_RESIDUES).then_some(found)
    };
    let modulus = length as i64;
    let mut remainders: Vec<_> =
        losing(preperiod..preperiod + length)?.iter().map(|heap| heap % modulus).collect();
    remainders.sort_unstable();
    // Each take has a partner that completes the period, so a pair of moves leads from one losing heap to the next.
    let is_complement = preperiod == 0
        && remainders.len() == 1
        && takes
            .iter()
            .all(|take| length.checked_sub(*take).is_some_and(|rest| takes.binary_search(&rest).is_ok()));
    let residues = Residues {
        from: preperiod as i64,
        smaller: losing(0..preperiod)?,
        ..Residues::everywhere(modulus, remainders)
    };
    let strategy = if is_complement {
        let written = written_complement(-modulus, opening.as_ref().map(|left| &left[0] - heap));
        Strategy::new(Rule::Complement(-modulus), opening, Some(written))
    } else {
        let changes: Vec<_> = takes.iter().map(|&take| -(take as i64)).collect();
        let written =
            (preperiod == 0 && takes.len() <= LONGEST_TAKE_LIST).then(|| residues.written(&changes, "x"));
        Strategy::new(Rule::Residues(residues.clone()), opening, written)
    };
    Some(Strategy { losing: Some(Losing::Residues(residues)), ..strategy })
}

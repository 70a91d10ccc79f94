//! The answering move: a few cases that lead from every winning position to a losing one, guessed and then proved.

use std::cmp::Reverse;

use crate::arena::Arena;
use crate::automaton::{Automaton, Track};
use crate::effort::{Effort, Result};
use crate::game::Move;
use crate::guess::Rule;
use crate::guess::cover::{Bits, Samples, both};
use crate::guess::table::{self, Cell, Table};
use crate::strategy::Play;
use crate::term::{Function, Op, Term};

const MOST_CASES: usize = 8;
const MOST_TABLES: usize = 2;
const LARGEST_CONSTANT: i64 = 12;
const LARGEST_MODULUS: i64 = 128;
/// Each parameter of a move that has several tries only this many terms, the plainest.
const TERMS_OF_SEVERAL: usize = 16;
const MOST_CANDIDATES: usize = 2000;

/// One case of a strategy. The first whose condition holds and whose heaps a legal move leaves is played.
#[derive(Clone, Debug)]
pub struct Answer {
    /// Which of the game's moves it is.
    pub kind: usize,
    /// That move's parameters, or `None` for any in its ranges at which the condition holds.
    pub parameters: Option<Vec<Term>>,
    /// Where the case applies.
    pub condition: Term,
    /// The heaps that it leaves.
    pub heaps: Vec<Term>,
}

/// A kind of move with terms for its parameters.
struct Candidate {
    kind: usize,
    parameters: Vec<Term>,
    guard: Term,
    next: Vec<Term>,
}

impl Answer {
    fn proposal(&self, arena: &Arena) -> Move {
        let ranges = if self.parameters.is_some() { &[][..] } else { &arena.game.moves[self.kind].ranges };
        Move {
            ranges: ranges.to_vec(),
            guard: self.condition.clone(),
            next: self.heaps.clone(),
            assumed: 1.into(),
        }
    }
}

/// Cases that are proved to lead into the rule's set from every other position with a move. The first `heaps`
/// coordinates are heaps.
pub fn find_answers(
    arena: &Arena,
    rule: &Rule,
    heaps: usize,
    effort: &Effort,
) -> Result<Option<Vec<Answer>>> {
    let losing = rule.proved.losing();
    let mut winning = arena.playable.without(losing, effort)?;
    if let Some(bound) = rule.proved.bound().and_then(|bound| i64::try_from(bound).ok()) {
        winning = winning.and(&arena.set(&Term::Var(0).with(Op::Le, bound), effort)?, effort)?;
    }
    let proved = |answers: Option<Vec<Answer>>| {
        let Some(answers) = answers.filter(|answers| !answers.is_empty()) else { return Ok(None) };
        let proposals: Vec<_> = answers.iter().map(|answer| answer.proposal(arena)).collect();
        let entering =
            Play::new(arena, &proposals, rule.losing.as_ref(), effort)?.entering(losing, effort)?;
        Ok(winning.without(&entering, effort)?.is_empty().then_some(answers))
    };
    let candidates = candidates(arena, rule, heaps);
    for digits in table::sizes(&table::bounds(arena, effort)?).into_iter().take(MOST_TABLES) {
        let found = effort.side_task(|| match samples(arena, losing, digits, effort)? {
            Some(samples) => proved(cover(arena, losing, &samples, &candidates, heaps, effort)?),
            None => Ok(None),
        })?;
        if found.is_some() {
            return Ok(found);
        }
    }
    proved(rule.losing.as_ref().map(|losing| any_move_into(arena, losing, heaps)))
}

/// Where no term names the move, each kind is tried until it leaves a losing position.
fn any_move_into(arena: &Arena, losing: &Term, heaps: usize) -> Vec<Answer> {
    let game = &arena.game;
    let lost = match (game.end.number(), game.stop_loses.number()) {
        (Some(0), _) => losing.clone(),
        (_, Some(0)) => !game.end.clone() & losing.clone(),
        (_, Some(_)) => game.end.clone() | losing.clone(),
        _ => game.end.clone().choose(game.stop_loses.clone(), losing.clone()),
    };
    let answer = |(kind, made): (usize, &Move)| Answer {
        kind,
        parameters: None,
        condition: lost.substitute(&|var| made.next[var].clone()),
        heaps: made.next[..heaps].to_vec(),
    };
    game.moves.iter().enumerate().map(answer).collect()
}

fn samples(arena: &Arena, losing: &Automaton, digits: Vec<u32>, effort: &Effort) -> Result<Option<Samples>> {
    let (count, mut table) = (1 << digits.iter().sum::<u32>(), Table { digits, cells: Vec::new() });
    effort.spend(20 * count)?;
    let cell = |position: Vec<i64>| match (arena.playable.holds_at(&position), losing.holds_at(&position)) {
        (true, true) => Cell::Loss,
        (true, false) => Cell::Win,
        (false, is_lost) if arena.domain.holds_at(&position) => Cell::Finished(is_lost),
        (false, _) => Cell::Outside,
    };
    table.cells = (0..count).map(|index| cell(table.position(index))).collect();
    Samples::of(&table, arena, effort)
}

impl Candidate {
    fn left(&self, position: &[i64]) -> Option<Vec<i64>> {
        self.next.iter().map(|next| next.value(position).filter(|&size| size >= 0)).collect()
    }

    fn is_allowed(&self, position: &[i64]) -> bool {
        self.guard.value(position).is_some_and(|holds| holds != 0)
    }

    fn wins(&self, position: &[i64], losing: &Automaton) -> bool {
        self.left(position).is_some_and(|left| losing.holds_at(&left)) && self.is_allowed(position)
    }

    /// A move of another kind may leave the same position.
    fn is_legal(&self, position: &[i64], arena: &Arena) -> bool {
        let Some(left) = self.left(position).filter(|left| arena.domain.holds_at(left)) else { return false };
        let on_track =
            |track: Track| [position, &left][usize::from(track % 2)][usize::from(track / 2)] as u64;
        self.is_allowed(position)
            || arena.moves.iter().any(|relation| {
                (0..left.len()).all(|at| relation.changed.contains(&at) || left[at] == position[at])
                    && relation.pairs.holds(on_track)
            })
    }
}

/// Takes the candidate that wins at most of the positions left, until none is left.
fn cover(
    arena: &Arena,
    losing: &Automaton,
    samples: &Samples,
    candidates: &[Candidate],
    heaps: usize,
    effort: &Effort,
) -> Result<Option<Vec<Answer>>> {
    let count = |bits: &Bits| bits.iter().map(|word| word.count_ones()).sum::<u32>();
    let entering = arena.predecessors(losing, effort)?;
    let (mut left, mut wins) = (samples.those(|position| entering.holds_at(position)), Vec::new());
    for candidate in candidates {
        effort.spend(samples.positions.len() * 12)?;
        wins.push(samples.those(|position| candidate.wins(position, losing)));
        if wins.last().is_some_and(|last| both(last, &left) == left) {
            break;
        }
    }
    let mut answers = Vec::new();
    while count(&left) > 0 {
        let gains = wins.iter().map(|wins| both(wins, &left)).zip(candidates);
        let best = gains.min_by_key(|(gain, _)| Reverse(count(gain)));
        let Some((wanted, candidate)) =
            best.filter(|(gain, _)| count(gain) > 0 && answers.len() < MOST_CASES)
        else {
            return Ok(None);
        };
        left.iter_mut().zip(&wanted).for_each(|(left, wanted)| *left &= !wanted);
        let unwanted = both(&left, &samples.those(|position| candidate.is_legal(position, arena)));
        let condition =
            if count(&unwanted) == 0 { Some(1.into()) } else { samples.cover(&wanted, &unwanted, effort)? };
        let Some(condition) = condition else { return Ok(None) };
        let (kind, parameters) = (candidate.kind, Some(candidate.parameters.clone()));
        answers.push(Answer { kind, parameters, condition, heaps: candidate.next[..heaps].to_vec() });
    }
    Ok(Some(answers))
}

/// The plainest first.
fn candidates(arena: &Arena, rule: &Rule, heaps: usize) -> Vec<Candidate> {
    let (count, terms, mut found) = (arena.game.coordinates, parameter_terms(rule, heaps), Vec::new());
    for (kind, made) in arena.game.moves.iter().enumerate() {
        let fixed = |term: &Term, values: &[Term]| {
            term.substitute(&|var| var.checked_sub(count).map_or(Term::Var(var), |at| values[at].clone()))
        };
        let tried = if made.ranges.len() == 1 { terms.len() } else { TERMS_OF_SEVERAL };
        let choices = made.ranges.iter().fold(vec![Vec::new()], |choices: Vec<Vec<Term>>, range| {
            let longer = choices.iter().flat_map(|values| {
                let ends = range.each_ref().map(|end| fixed(end, values));
                ends.into_iter()
                    .chain(terms.iter().take(tried).cloned())
                    .map(|term| [&values[..], &[term]].concat())
            });
            longer.take(MOST_CANDIDATES).collect()
        });
        for parameters in choices {
            let in_ranges = made.ranges.iter().zip(&parameters).map(|([low, high], value)| {
                fixed(low, &parameters).with(Op::Le, value.clone())
                    & fixed(high, &parameters).with(Op::Ge, value.clone())
            });
            let guard = Term::join(Op::And, in_ranges.chain([fixed(&made.guard, &parameters)]));
            let next = made.next.iter().map(|next| fixed(next, &parameters)).collect();
            found.push(Candidate { kind, parameters, guard, next });
        }
        found.sort_by_key(|candidate| candidate.parameters.iter().map(Term::size).sum::<usize>());
        found.truncate(MOST_CANDIDATES);
    }
    found
}

/// Small sums of the heaps, and their remainders by the rule's moduli.
fn parameter_terms(rule: &Rule, heaps: usize) -> Vec<Term> {
    let (mut moduli, mut has_digits) = (Vec::new(), rule.losing.is_none());
    if let Some(losing) = &rule.losing {
        losing.walk(&mut |term| match term {
            Term::Binary(Op::Mod, parts) => {
                moduli.extend(parts[1].number().filter(|&by| by <= LARGEST_MODULUS))
            }
            Term::Binary(Op::Xor, _) | Term::Call(Function::LowBit | Function::PowerOfTwo, _) => {
                has_digits = true
            }
            _ => {}
        });
    }
    moduli.sort_unstable();
    moduli.dedup();
    let others = |heap: usize| (0..heaps).filter(move |&other| other != heap).map(Term::Var);
    let mut sums: Vec<_> = (0..heaps).map(Term::Var).collect();
    sums.extend((0..heaps).flat_map(|heap| others(heap).map(move |other| Term::Var(heap) - other)));
    let mut terms: Vec<_> = (0..=2).map(Term::Number).collect();
    terms.extend(
        [0, -1, 1, -2, 2].into_iter().flat_map(|by| sums.iter().map(move |sum| sum.clone().shifted(by))),
    );
    terms.extend((3..=LARGEST_CONSTANT).map(Term::Number));
    terms.extend(sums.iter().map(|sum| sum.clone() / 2));
    sums.extend((heaps > 1).then(|| Term::join(Op::Add, (0..heaps).map(Term::Var))));
    for (sum, &modulus) in sums.iter().flat_map(|sum| moduli.iter().map(move |modulus| (sum, modulus))) {
        terms.extend((0..modulus).map(|by| sum.clone().shifted(-by) % modulus));
        terms.extend((0..modulus).map(|by| Term::Number(modulus) - sum.clone().shifted(-by) % modulus));
    }
    for heap in (0..heaps).filter(|_| has_digits) {
        let (own, rest) = (Term::Var(heap), Term::join(Op::Xor, others(heap)));
        terms.extend([own.clone().call(Function::LowBit), rest.clone(), own - rest]);
    }
    terms
}

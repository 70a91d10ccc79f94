//! A game as the prover takes it. `prev` and the barred moves are further coordinates.

use kamni_prover::{Game, Move, Op, Term};

use super::terms::Terms;
use crate::heaps::rules::{Effect, Feature, HeapGame, MoveItem, Values, Winner, WinnerRule};

const SUPPORTED: &[Feature] = {
    use Feature::*;
    &[
        End,
        Limit,
        NoRepeat,
        JointMove,
        Guard,
        Loop,
        MoveReadsHeaps,
        MoveReadsPrev,
        Misere,
        DrawnEnd,
        ConditionalWinner,
        RuleNamesHeap,
        RuleReadsPrev,
    ]
};
const MOST_MOVES: usize = 300;

/// One choice of an item's heap and of its listed `for` values.
type Choice = (Terms, Vec<[Term; 2]>);

pub(crate) fn translate(game: &HeapGame) -> Option<Game> {
    if !game.features.are_within(SUPPORTED) {
        return None;
    }
    let (rules, terms) = (&game.rules, Terms::of(game));
    let coordinates = rules.heap_count() + game.layout.heaps;
    let mut moves = Vec::new();
    for (index, item) in rules.moves.iter().enumerate() {
        for own in 0..if matches!(item.effect, Effect::AnyHeap(_)) { rules.heap_count() } else { 1 } {
            for choice in choices(item, Terms { own, ..terms.clone() }, coordinates)? {
                moves.push(made(game, (index, item), choice).filter(|_| moves.len() < MOST_MOVES)?);
            }
        }
    }
    let condition = |expr: &Option<_>, otherwise: i64| {
        expr.as_ref().map_or(Some(otherwise.into()), |expr| terms.faultless(expr))
    };
    let context = (rules.heap_count()..coordinates).map(Term::Var);
    Some(Game {
        coordinates,
        domain: condition(&rules.limit, 1)? & within_bounds(game, context),
        end: condition(&rules.end, 0)?,
        stop_wins: is_winner(&rules.winner, Winner::Other, &terms)?,
        stop_loses: is_winner(&rules.winner, Winner::Last, &terms)?,
        moves,
    })
}

fn is_winner(rule: &WinnerRule, wanted: Winner, terms: &Terms) -> Option<Term> {
    Some(match rule {
        WinnerRule::Always(winner) => i64::from(*winner == wanted).into(),
        WinnerRule::Choice(condition, cases) => terms
            .faultless(condition)?
            .choose(is_winner(&cases[0], wanted, terms)?, is_winner(&cases[1], wanted, terms)?),
    })
}

/// Bounds on the words of a state before its heaps. They make tables small, and each move is proved to keep to them.
fn within_bounds(game: &HeapGame, words: impl Iterator<Item = Term>) -> Term {
    let (layout, items) = (&game.layout, &game.rules.moves);
    let ends = items.iter().flat_map(|item| &item.loops).flat_map(|each| each.values.expressions());
    let largest_value = ends.map(|end| end.as_const()).try_fold(0, |most, end| Some(end?.max(most)));
    let bounded = words.enumerate().flat_map(|(word, term)| {
        let most = match word.checked_sub(layout.last_moves.start).map(|at| at % layout.move_width) {
            None => game.largest_change(),
            Some(0) => Some(items.len() as i64),
            Some(_) => largest_value,
        };
        most.map(|most| term.clone().with(Op::Le, most)).into_iter().chain([term.with(Op::Ge, 0)])
    });
    Term::join(Op::And, bounded)
}

fn choices(item: &MoveItem, terms: Terms, coordinates: usize) -> Option<Vec<Choice>> {
    item.loops.iter().try_fold(vec![(terms, Vec::new())], |choices: Vec<Choice>, each| {
        let mut longer = Vec::new();
        for (mut terms, mut ranges) in choices {
            let mut values = each
                .values
                .expressions()
                .into_iter()
                .map(|expr| terms.value(expr))
                .collect::<Option<Vec<_>>>()?;
            if matches!(each.values, Values::Range(..)) {
                let parameter = Term::Var(coordinates + ranges.len());
                ranges.push(std::mem::replace(&mut values, vec![parameter]).try_into().ok()?);
            }
            let with = |value| Terms { loops: [terms.loops.clone(), vec![value]].concat(), ..terms.clone() };
            longer.extend(values.into_iter().map(|value| (with(value), ranges.clone())));
        }
        (longer.len() <= MOST_MOVES).then_some(longer)
    })
}

fn made(game: &HeapGame, (index, item): (usize, &MoveItem), (mut terms, ranges): Choice) -> Option<Move> {
    let (layout, heaps) = (&game.layout, terms.heaps.clone());
    let mut guards = vec![item.guard.as_ref().map_or(Some(1.into()), |guard| terms.condition(guard))?];
    let mut assumed = std::mem::take(&mut terms.exact_divisions);
    let sizes: Vec<_> = match &item.effect {
        Effect::AnyHeap(size) => vec![(terms.own, size)],
        Effect::EveryHeap(sizes) => sizes.iter().enumerate().collect(),
        Effect::Split(_) | Effect::Pass => return None,
    };
    let (mut next, mut changes) = (heaps.clone(), Vec::new());
    for (heap, size) in sizes {
        let size = terms.value(size)?;
        if item.is_take && size != Term::Number(0) {
            guards.push(size.clone().with(Op::Ge, 0));
            next[heap] = heaps[heap].clone() - size;
        } else if !item.is_take {
            next[heap] = size;
        }
        changes.extend(
            (next[heap] != heaps[heap]).then(|| next[heap].clone().with(Op::Ne, heaps[heap].clone())),
        );
    }
    assumed.extend(terms.exact_divisions.iter().map(|is_exact| guards[0].clone().implies(is_exact.clone())));
    guards.push(Term::join(Op::Or, changes));

    let word = |word: usize| Term::Var(heaps.len() + word);
    let mut context = Vec::new();
    if layout.prev.is_some() {
        let change = Term::join(Op::Add, next.clone()) - Term::join(Op::Add, heaps.clone());
        context.push(change.clone().with(Op::Max, Term::Number(0) - change));
    }
    if !layout.last_moves.is_empty() {
        let mut record: Vec<_> = [Term::Number(index as i64 + 1)].into_iter().chain(terms.loops).collect();
        let barred = layout.last_moves.end - layout.move_width;
        guards.push(!Term::join(
            Op::And,
            (barred..).zip(&record).map(|(at, part)| word(at).with(Op::Eq, part.clone())),
        ));
        record.resize(layout.move_width, Term::Number(0));
        context.extend(record.into_iter().chain((layout.last_moves.start..barred).map(word)));
    }
    if !context.is_empty() {
        let is_legal = guards.iter().cloned().chain(next.iter().map(|size| size.clone().with(Op::Ge, 0)));
        assumed.push(Term::join(Op::And, is_legal).implies(within_bounds(game, context.iter().cloned())));
    }
    next.extend(context);
    Some(Move { ranges, guard: Term::join(Op::And, guards), next, assumed: Term::join(Op::And, assumed) })
}

//! Move items, and the slips in them that would give a wrong answer in silence.

use num_traits::{Signed, Zero};

use super::expression::joined;
use super::misreadings::check_heap_word;
use super::names::{Namespace, Reach};
use super::start_unknowns::mistaken_for_a_heap;
use crate::base::error::Result;
use crate::heaps::rules::expr::{Expr, Op, Var};
use crate::heaps::rules::model::{Effect, Loop, MoveItem, Rules, Values};
use crate::heaps::rules::span::Span;
use crate::heaps::rules::syntax::words::{Word, canonical, spells};
use crate::heaps::rules::syntax::{MoveSyntax, Node, Parser, ResultSyntax, Syntax};

pub(super) const MOST_ITEMS: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Move,
    Take,
    /// A strategy's move, which may also name outright the positions to leave.
    Proposal,
}

/// A counter may be called `any`, and then the word is its name.
pub(super) fn reads_amounts_in_words(rules: &Rules) -> bool {
    !rules.memory.iter().any(|counter| spells(&counter.name, &["any", "любое"]))
}

pub(super) fn add_line(rules: &mut Rules, line: &Span, is_take: bool, nouns: &mut Vec<Span>) -> Result<()> {
    let (mut count, takes_words) = (rules.moves.len(), is_take && reads_amounts_in_words(rules));
    let counted_item = |parser: &mut Parser| {
        let item = parser.move_item(takes_words)?;
        count += 1;
        if count > MOST_ITEMS { Err(item.span.limit(msg!("limit-moves", n = MOST_ITEMS))) } else { Ok(item) }
    };
    for syntax in Parser::read(line, |parser| parser.move_items(counted_item))? {
        let item = item(&syntax, if is_take { Purpose::Take } else { Purpose::Move }, rules)?;
        rules.moves.push(item);
        nouns.extend(syntax.noun.clone());
        let text = syntax.result_span.text();
        if syntax.looks_like_two {
            rules.warnings.push(msg!("note-missing-comma", text = text));
        } else if looks_like_a_range(&syntax.result) {
            rules.warnings.push(msg!("note-dash-move", text = text));
        } else if let ResultSyntax::Stretch(None, low, high) = &syntax.result
            && matches!(*low.node, Node::Binary(Op::Sub, ..))
            && !is_take
            && canonical(high.span.text()) == "x"
        {
            rules.warnings.push(msg!("note-range-of-sizes", text = text));
        } else if ["+-", "-+", "+−", "−+"].iter().any(|signs| text.starts_with(signs)) {
            rules.warnings.push(msg!("note-two-signs", text = text));
        }
    }
    Ok(())
}

/// `+1-3`.
fn looks_like_a_range(result: &ResultSyntax) -> bool {
    let ResultSyntax::Value(value) = result else { return false };
    let Node::Binary(Op::Sub, left, last) = &*value.node else { return false };
    let Node::Binary(Op::Add | Op::Sub, own, first) = &*left.node else { return false };
    matches!(*own.node, Node::OwnHeap) && first.literal().is_some() && last.literal().is_some()
}

pub(super) fn item(syntax: &MoveSyntax, purpose: Purpose, rules: &Rules) -> Result<MoveItem> {
    let is_take = purpose == Purpose::Take;
    let is_one_heap = match &syntax.result {
        ResultSyntax::Pass => false,
        ResultSyntax::Value(value) => !matches!(*value.node, Node::List(_)),
        ResultSyntax::Stretch(..) => true,
    };
    let mut names = Namespace::new(rules, if is_one_heap { Reach::OneHeap } else { Reach::Position });
    let mut loops = Vec::new();
    for (name, values) in &syntax.loops {
        let values = names.values(values)?;
        if matches!(values, Values::From(_)) {
            return Err(name.error(msg!("rules-open-loop")));
        }
        loops.push(Loop { name: names.fresh_loop(name)?, values });
        names.loops.extend(loops.last().map(|added| added.name.clone()));
    }
    if is_take {
        check_take(syntax)?;
    }
    let effect = effect(syntax, &names, &mut loops)?;
    if let (ResultSyntax::Stretch(op, low, high), false) = (&syntax.result, is_take) {
        names.check_stretch(*op, low, high, &syntax.result_span)?;
    }
    match &effect {
        Effect::AnyHeap(Expr::Var(Var::Loop(_)))
            if purpose == Purpose::Proposal && !syntax.loops.is_empty() => {}
        Effect::AnyHeap(size) if !is_take => check_new_size(size, &loops, &syntax.result_span, rules)?,
        Effect::EveryHeap(sizes) if purpose == Purpose::Move => check_new_sizes(sizes, &syntax.result_span)?,
        _ => {}
    }
    let guards = syntax.guards.iter().map(|guard| names.condition(guard)).collect::<Result<Vec<_>>>()?;
    let guard = (!guards.is_empty()).then(|| joined(Op::And, guards, &syntax.span));
    let sets = sets(syntax, &names)?;
    let item = MoveItem {
        effect,
        is_take,
        loops,
        guard,
        sets,
        by: syntax.by,
        once: syntax.once,
        span: syntax.span.clone(),
    };
    check_heap_word(rules, &item.expressions(), true, &item.span)?;
    Ok(item)
}

fn effect(syntax: &MoveSyntax, names: &Namespace, loops: &mut Vec<Loop>) -> Result<Effect> {
    let span = &syntax.result_span;
    Ok(match &syntax.result {
        ResultSyntax::Pass => Effect::Pass,
        ResultSyntax::Stretch(op, low, high) => {
            let amount = Expr::Var(Var::Loop(loops.len()));
            let is_free = |name: &&str| {
                !names.loops.iter().chain(names.rules.memory.iter().map(|c| &c.name)).any(|used| used == name)
            };
            let name = ["k", "n", "j"].into_iter().find(is_free).unwrap_or("k′").to_owned();
            loops.push(Loop { name, values: names.stretch(low, high)? });
            Effect::AnyHeap(match op {
                Some(op) => Expr::binary(*op, Expr::Var(Var::Own), amount, span),
                None => amount,
            })
        }
        ResultSyntax::Value(value) => match &*value.node {
            Node::List(sizes) if sizes.len() != names.rules.heap_count() => {
                let cause = msg!("rules-tuple-size", given = sizes.len(), n = names.rules.heap_count());
                return Err(span.error(cause).hint(msg!("hint-tuple")));
            }
            Node::List(sizes) => {
                Effect::EveryHeap(sizes.iter().map(|size| names.number(size)).collect::<Result<_>>()?)
            }
            Node::Call(_, Some(Word::Split), parts) => match parts.as_slice() {
                [left, right] => Effect::Split([names.number(left)?, names.number(right)?]),
                _ => return Err(span.error(msg!("rules-split"))),
            },
            _ => Effect::AnyHeap(names.number(value)?),
        },
    })
}

/// `(1, 1)` and `(-1, 0)` look like changes, but in a move a bracket lists the new sizes.
fn check_new_sizes(sizes: &[Expr], span: &Span) -> Result<()> {
    let Some(numbers) = sizes.iter().map(Expr::as_const).collect::<Option<Vec<_>>>() else { return Ok(()) };
    if numbers.iter().all(|&number| number == 0) {
        return Ok(());
    }
    let changes: Vec<_> = ('a'..='f')
        .zip(numbers)
        .map(|(heap, number)| if number == 0 { heap.to_string() } else { format!("{heap}{number:+}") })
        .collect();
    Err(span
        .error(msg!("rules-bare-tuple"))
        .hint(msg!("hint-write", text = format!("({})", changes.join(", ")))))
}

fn sets(syntax: &MoveSyntax, names: &Namespace) -> Result<Vec<(usize, Expr)>> {
    let mut sets: Vec<(usize, Expr)> = Vec::new();
    for (name, value) in &syntax.sets {
        let counter =
            names.rules.memory.iter().position(|counter| canonical(&counter.name) == canonical(name.text()));
        let Some(counter) = counter else {
            let text = name.text();
            return Err(name
                .error(msg!("rules-not-a-counter", name = text))
                .hint(msg!("hint-counter", name = text)));
        };
        if sets.iter().any(|(earlier, _)| *earlier == counter) {
            return Err(name.error(msg!("rules-set-twice", name = name.text())));
        }
        sets.push((counter, names.value(value)?));
    }
    Ok(sets)
}

fn check_take(syntax: &MoveSyntax) -> Result<()> {
    let span = &syntax.result_span;
    let not_positive = || span.error(msg!("rules-take-positive")).hint(msg!("hint-take-positive"));
    let operator = |op: Op| match op {
        Op::Sub => not_positive(),
        _ => span
            .error(msg!("rules-take-operator"))
            .hint(msg!("hint-write", text = format!("move: {}", span.text()))),
    };
    let is_not_positive = |amount: &Syntax| amount.literal().is_some_and(|amount| !amount.is_positive());
    let amount = match &syntax.result {
        ResultSyntax::Pass => return Ok(()),
        ResultSyntax::Stretch(Some(op), ..) => return Err(operator(*op)),
        ResultSyntax::Stretch(None, amount, _) | ResultSyntax::Value(amount) => amount,
    };
    if let Some((low, high)) = amount.dashed_pair() {
        let hint = format!("{}..{}", (&low).min(&high), (&low).max(&high));
        return Err(span.error(msg!("rules-dash-range")).hint(msg!("hint-write", text = hint)));
    }
    let mut leading = None;
    amount.walk(&mut |part| match &*part.node {
        Node::Binary(op, left, _) if matches!(*left.node, Node::OwnHeap) => leading = Some(*op),
        _ => {}
    });
    match (&*amount.node, leading) {
        (_, Some(op)) => Err(operator(op)),
        (Node::Call(_, Some(Word::Split), _), _) => Err(operator(Op::Add)),
        (Node::List(amounts), _) => {
            let is_negative = |amount: &Syntax| amount.literal().is_some_and(|amount| amount.is_negative());
            let is_zero = |amount: &Syntax| amount.literal().is_some_and(|amount| amount.is_zero());
            if amounts.iter().any(is_negative) || amounts.iter().all(is_zero) {
                Err(not_positive())
            } else {
                Ok(())
            }
        }
        _ if is_not_positive(amount) => Err(not_positive()),
        _ => Ok(()),
    }
}

/// A one-heap move is the new size of any heap, which is seldom what `3` or `a+1` is meant to say.
fn check_new_size(size: &Expr, loops: &[Loop], span: &Span, rules: &Rules) -> Result<()> {
    let is_of_position = |var| !matches!(var, Var::Loop(_) | Var::Unknown(_));
    let mut parts = loops.iter().flat_map(|each| each.values.expressions()).chain([size]);
    if mistaken_for_a_heap(size, rules).is_some() {
        return Err(span
            .error(msg!("rules-move-without-position", text = span.text()))
            .hint(msg!("hint-current-size")));
    }
    if size.as_const() != Some(0) && !parts.any(|part| part.reads(&is_of_position)) {
        return Err(span
            .error(msg!("rules-bare-number", text = span.text()))
            .hint(msg!("hint-bare-number", text = span.text())));
    }
    let named = (0..rules.heap_count()).find(|&heap| size.reads(&|var| var == Var::Heap(heap)));
    match named {
        Some(named) if rules.heap_count() > 1 && !size.reads(&|var| var == Var::Own) => {
            let letter = |heap: usize| {
                if heap < 6 { char::from(b'a' + heap as u8).to_string() } else { "…".to_owned() }
            };
            let sizes: Vec<_> = (0..rules.heap_count().min(7))
                .map(|heap| if heap == named { span.text().to_owned() } else { letter(heap) })
                .collect();
            Err(span
                .error(msg!("rules-names-a-heap", text = span.text()))
                .hint(msg!("hint-names-a-heap", text = format!("({})", sizes.join(", ")))))
        }
        _ => Ok(()),
    }
}

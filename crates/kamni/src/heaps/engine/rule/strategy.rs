//! A rule's answering moves, in the form that `check` takes.

use kamni_prover::{Answer, Op, Term, find_answers};

use super::Rule;
use super::automatic::{Automatic, attempt};
use super::terms::expression;
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::heaps::rules::{HeapGame, Loop, Names, Values, read_strategy};

const PARAMETER_NAMES: [&str; 3] = ["k", "j", "n"];
/// A longer text is no strategy that one can follow.
const LONGEST_TEXT: usize = 600;

impl Rule {
    /// It is proved to win from every winning position that the rule covers.
    pub fn strategy(&self, game: &HeapGame, meter: &Meter) -> Result<Option<String>> {
        let Self::Automatic(found) = self else { return Ok(None) };
        let heaps = game.rules.heap_count();
        let answers = attempt(meter, |effort| find_answers(&found.arena, &found.rule, heaps, effort))?;
        let text = answers.ok().flatten().and_then(|answers| written(&answers, found, game));
        Ok(text.filter(|text| text.len() <= LONGEST_TEXT && read_strategy(text, &game.rules).is_ok()))
    }
}

fn written(answers: &[Answer], found: &Automatic, game: &HeapGame) -> Option<String> {
    let is_take = game.rules.heap_count() == 1 && game.rules.moves.iter().all(|item| item.is_take);
    let item = |answer: &Answer| {
        let ranges = &found.arena.game.moves[answer.kind].ranges;
        let ranges = if answer.parameters.is_some() { &[][..] } else { ranges };
        let named = |(at, [low, high]): (usize, &[Term; 2])| {
            let values = Values::Range(expression(low, game)?, expression(high, game)?);
            Some(Loop { name: (*PARAMETER_NAMES.get(at)?).to_owned(), values })
        };
        let loops: Vec<_> = ranges.iter().enumerate().map(named).collect::<Option<_>>()?;
        let names = Names { rules: &game.rules, loops: &loops };
        let formula = |term: &Term| {
            let text = names.formula(&expression(term, game)?);
            Some(if matches!(term, Term::If(_)) { format!("({text})") } else { text })
        };
        let mut text = match &answer.heaps[..] {
            [heap] if is_take => formula(&collected(&(Term::Var(0) - heap.clone())))?,
            [heap] => match collected(heap) {
                Term::Number(size) => format!("k for k in ({size})"),
                size => formula(&size)?,
            },
            heaps => {
                let sizes = heaps.iter().map(|heap| formula(&collected(heap)));
                format!("({})", sizes.collect::<Option<Vec<_>>>()?.join(", "))
            }
        };
        for (name, [low, high]) in PARAMETER_NAMES.iter().zip(ranges) {
            text += &format!(" for {name} in {}..{}", formula(low)?, formula(high)?);
        }
        if answer.condition != Term::Number(1) {
            text += &format!(" if {}", formula(&answer.condition)?);
        }
        Some(text)
    };
    let items = answers.iter().map(item).collect::<Option<Vec<_>>>()?;
    Some(format!("{}{}", if is_take { "take " } else { "" }, items.join(", ")))
}

/// A sum with its like terms collected: `a - (a - b)` is `b`.
fn collected(sum: &Term) -> Term {
    fn gather<'a>(term: &'a Term, sign: i64, parts: &mut Vec<(&'a Term, i64)>) {
        match (term, parts.iter().position(|(known, _)| *known == term)) {
            (Term::Binary(op @ (Op::Add | Op::Sub), operands), _) => {
                gather(&operands[0], sign, parts);
                gather(&operands[1], if *op == Op::Add { sign } else { -sign }, parts);
            }
            (_, Some(at)) => parts[at].1 += sign,
            (_, None) => parts.push((term, sign)),
        }
    }
    let mut parts = Vec::new();
    gather(sum, 1, &mut parts);
    let numbers =
        parts.iter().filter_map(|(part, times)| Some(i128::from(part.number()?) * i128::from(*times)));
    let constant = numbers.sum::<i128>();
    let Ok(size) = i64::try_from(constant.abs()) else { return sum.clone() };
    let multiple =
        |part: &Term, times: i64| if times == 1 { part.clone() } else { Term::Number(times) * part.clone() };
    let mut signed: Vec<_> = parts
        .iter()
        .filter(|(part, times)| *times != 0 && part.number().is_none())
        .map(|(part, times)| (*times < 0, multiple(part, times.abs())))
        .chain((size != 0).then_some((constant < 0, size.into())))
        .collect();
    signed.sort_by_key(|(is_negative, _)| *is_negative);
    let first = if matches!(signed.first(), Some((false, _))) { signed.remove(0).1 } else { 0.into() };
    signed
        .into_iter()
        .fold(first, |sum, (is_negative, part)| if is_negative { sum - part } else { sum + part })
}

#[cfg(test)]
mod tests {
    use super::Rule;
    use crate::heaps::check::strategy::{Finding, Written, search};
    use crate::heaps::engine::choose::Engine;
    use crate::heaps::game::Player;
    use crate::heaps::rules::read_strategy;
    use crate::heaps::testing::{any_game, meter, rules, samples};

    /// The rule's strategy, having tried it against every reply from each start.
    fn searched(text: &str, starts: impl IntoIterator<Item = Vec<i64>>) -> Option<String> {
        let (engine, meter) = (Engine::new(rules(text).bind(&[]), &meter()), meter().capped(20_000_000));
        let rule = Rule::find(&engine.game, None, &meter).unwrap()?;
        let written = rule.strategy(&engine.game, &meter).unwrap()?;
        let mut policy = Written(read_strategy(&written, &engine.game.rules).unwrap());
        for start in starts.into_iter().map(|heaps| engine.game.start_at(&heaps, &[]).unwrap()) {
            if rule.covers(&start) {
                let winner = rule.outcome(&start).winner(Player::First).unwrap();
                let finding = search(&engine, &start, winner, &mut policy, u64::MAX).unwrap();
                assert!(matches!(finding, Finding::Holds { .. }), "{text}\n{written}\nfrom {start:?}");
            }
        }
        Some(written)
    }

    #[test]
    fn school_games_get_plain_strategies() {
        let (games, expected): (Vec<_>, Vec<_>) = [
            ("take: 1..3", "take x % 4"),
            ("take: 1..x//2", "take k for k in 1..x//2 if power_of_two(x - k + 1)"),
            ("take: k for k in 1..x if k == 1 or prime(k)", "take x % 4"),
            ("move: +1..9\nend: x >= 100", "x + 10 - x % 10"),
            ("heaps: 0, 0\ntake: 1..x", "(b, b), (a, a)"),
        ]
        .into_iter()
        .unzip();
        let found = games.iter().map(|text| {
            let starts =
                (0..40).map(|n| if text.starts_with("heaps") { vec![n / 6, n % 6] } else { vec![n] });
            searched(text, starts).unwrap_or_default()
        });
        assert_eq!(found.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn the_strategies_of_random_games_pass_the_search() {
        let found = samples(any_game(), 250).filter_map(|game| {
            searched(
                &game.text(),
                (0..4).map(|less| game.heaps.iter().map(|heap| (heap - less).max(0)).collect()),
            )
        });
        let found = found.count();
        assert!(found >= 10, "{found}");
    }
}

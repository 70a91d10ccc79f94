//! A game with `vary` lines, and the games that it gives.

use std::collections::BTreeSet;

use crate::base::error::Result;
use crate::heaps::rules::check::{check, declare_varied, declared_names, value_of};
use crate::heaps::rules::expr::{Expr, Var};
use crate::heaps::rules::model::{Effect, Rules, Unknown};
use crate::heaps::rules::source::{Key, Source};
use crate::heaps::rules::span::Span;
use crate::heaps::rules::syntax::{Parser, fill_in, split_label};

#[derive(Clone, Debug)]
pub(crate) struct Template {
    source: Source,
    /// Has nothing but the varied names, as its unknowns.
    varied: Rules,
}

/// One choice of values, written into the template.
pub(crate) struct Filled {
    /// The template with the names fixed. Its faults point into the teacher's file, and it has the requirements.
    pub rules: Rules,
    /// A complete game file.
    pub text: String,
    /// Equal for games that differ only in the order of their moves, or of heaps that the rules treat alike.
    pub identity: Vec<String>,
    pub repeats_a_move: bool,
    /// One such as `*1`.
    pub has_idle_move: bool,
}

impl Template {
    pub fn new(source: Source) -> Result<Self> {
        let varied = declare_varied(&source)?;
        if let Some(open) = varied.unknowns.iter().find(|unknown| unknown.is_open()) {
            return Err(open.span.error(msg!("template-open-range")));
        }
        Ok(Self { source, varied })
    }

    /// Each one's range reads only those before it.
    pub fn varied(&self) -> &[Unknown] {
        &self.varied.unknowns
    }

    /// `N = 77, M = 2`.
    pub fn describe(&self, values: &[i64]) -> String {
        let named = self.varied().iter().zip(values).map(|(name, value)| format!("{} = {value}", name.name));
        named.collect::<Vec<_>>().join(", ")
    }

    pub fn fill(&self, values: &[i64]) -> Result<Filled> {
        let mut source = self.source.without(Key::Answer);
        if !values.is_empty() {
            source.fix(&self.describe(values))?;
        }
        let rules = check(&source)?;
        let (mut text, mut identity, mut repeats_a_move) = (String::new(), Vec::new(), false);
        let (mut moves, mut has_idle_move) = (BTreeSet::new(), false);
        for entry in source.entries()? {
            let value = match entry.key {
                Key::Vary | Key::Require => continue,
                Key::Players | Key::Thing | Key::Octal => entry.value.text().to_owned(),
                _ => filled_value(&entry.value, entry.key, &rules)?,
            };
            text += &format!("{}: {value}\n", entry.typed_key());
            let items = || Parser::items(&Span::whole_line("", None, &value));
            match entry.key {
                Key::Move | Key::Take => {
                    let sign = if entry.key == Key::Take { "- " } else { "" };
                    for item in items()?.iter().flat_map(|item| spelt_out(format!("{sign}{item}"))) {
                        has_idle_move |= ["+ 0", "- 0", "* 1", "/ 1", "// 1"].contains(&item.as_str());
                        repeats_a_move |= !moves.insert(item);
                    }
                }
                Key::Heaps if treats_heaps_alike(&rules) => {
                    let mut heaps = items()?;
                    heaps.sort();
                    identity.extend(heaps);
                }
                _ => identity.push(value),
            }
        }
        identity.extend(moves);
        Ok(Filled { rules, text, identity, repeats_a_move, has_idle_move })
    }
}

/// `+ 1 .. 3` as `+ 1`, `+ 2` and `+ 3`.
fn spelt_out(item: String) -> Vec<String> {
    let stretch = || match item.split(' ').collect::<Vec<_>>()[..] {
        [operator, low, "..", high] => Some((operator, low.parse::<u16>().ok()?..=high.parse().ok()?)),
        _ => None,
    };
    match stretch() {
        Some((operator, amounts)) => amounts.map(|amount| format!("{operator} {amount}")).collect(),
        None => vec![item],
    }
}

fn treats_heaps_alike(rules: &Rules) -> bool {
    let names_a_heap = |expr: &&Expr| expr.reads(&|var| matches!(var, Var::Heap(_) | Var::OwnNumber));
    !rules.expressions().iter().any(names_a_heap)
        && !rules.moves.iter().any(|item| matches!(item.effect, Effect::EveryHeap(_)))
}

fn filled_value(value: &Span, key: Key, rules: &Rules) -> Result<String> {
    let is_fixed = |name: &str| rules.fixed.iter().any(|(fixed, _)| fixed == name);
    if key == Key::Range
        && let Some(name) = declared_names(value)?.into_iter().find(|name| is_fixed(name))
    {
        return Err(value.error(msg!("rules-declared-twice", name = name)));
    }
    // The letter of a label is not a name.
    let (label, value) = if key == Key::Ask { split_label(value) } else { (None, value.clone()) };
    let filled = fill_in(&value, key == Key::Move, is_fixed, |part| value_of(part, rules))?;
    Ok(label.map(|label| format!("{}) ", label.text())).unwrap_or_default() + &filled)
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::heaps::game::Game;
    use crate::heaps::testing::{meter, seeded};

    fn any_amount() -> impl Strategy<Value = String> {
        let leaves = vec!["x", "N", "M", "3", "2N", "3M", "2(N+1)", "2x", "floor(x/1.5N)", "ceil(N/2M)"];
        let forms = vec!["P+Q", "P-Q", "P*Q", "P//Q", "P%Q", "P**2", "2**P", "-P", "(P)", "min(P, Q)"];
        select(leaves).prop_map(str::to_owned).prop_recursive(2, 6, 2, move |inner| {
            (select(forms.clone()), inner.clone(), inner)
                .prop_map(|(form, p, q)| form.replace('P', &p).replace('Q', &q))
        })
    }

    /// What each heap can become, or the cause of its fault.
    fn play(rules: &Rules) -> Vec<std::result::Result<Vec<i64>, &'static str>> {
        let game = rules.bind(&[]);
        let from = |heap| {
            let mut sizes = Vec::new();
            let expansion = game.expand(&[heap], &meter().capped(2000), |next| {
                sizes.push(next[0]);
                ControlFlow::Continue(())
            });
            expansion.map(|_| sizes).map_err(|error| error.0.cause.id)
        };
        [0, 1, 7, 40, 333].map(from).to_vec()
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn filling_in_and_fixing_the_names_give_the_same_game(
            line in select(vec![
                "take: P", "move: P, Q", "move: //P", "move: *P..Q", "move: -P..Q", "move: -1, P..x",
                "take: 1 if P < Q", "take: k for k in P..Q", "take: 1\nlimit: x % 7 != P",
            ]),
            (p, q) in (any_amount(), any_amount()),
            (n, m) in (-3..9_i64, 1..4_i64),
        ) {
            let mut source = Source::default();
            let line = line.replace('P', &p).replace('Q', &q);
            source.add_text("", &format!("vary: N in -3..8, M in 1..3\nheaps: 5\n{line}")).unwrap();
            // A choice whose text is refused is no variant.
            let Ok(filled) = Template::new(source).unwrap().fill(&[n, m]) else { return Ok(()) };
            let mut written = Source::default();
            if let Ok(rules) = written.add_text("", &filled.text).and_then(|()| check(&written)) {
                prop_assert_eq!(play(&rules), play(&filled.rules), "{}", filled.text);
            }
        }
    }

    #[test]
    fn a_filled_line_changes_no_more_than_it_must() {
        for (line, expected) in [
            ("take: x//2N, x-2N, 2N", "take: x//(2*8), x-2*8, 16"),
            ("move: floor(x/1.5N)", "move: floor(x/(1.5*8))"),
            ("move: *N+1..N+3, 1-N..x", "move: *9..11, (-7)..x"),
        ] {
            let mut source = Source::default();
            source.add_text("", &format!("vary: N in 1..9\n{line}")).unwrap();
            assert_eq!(Template::new(source).unwrap().fill(&[8]).unwrap().text.trim_end(), expected);
        }
    }
}

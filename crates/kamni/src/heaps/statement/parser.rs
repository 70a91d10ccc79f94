//! Finds every way to read a sentence as clauses of the grammar, and keeps the simplest.

use std::rc::Rc;

use foldhash::HashMap;

use super::formula::formula;
use super::grammar::{GRAMMAR, Pattern, Terminal};
use super::phrase::Phrase;
use super::tokens::{Kind, Token};

/// Steps for one text: some tenths of a second. A real problem takes a hundredth of them.
pub(super) const MOST_STEPS: usize = 6_000_000;
const MOST_PARSES: usize = 400;
/// Any reading with fewer clauses wins over one that merely passes over fewer commas.
const CLAUSE_COST: u32 = 1_000;
const UNLIKELY_COST: u32 = 20;

#[derive(Clone, Default)]
struct Parse {
    end: usize,
    cost: u32,
    phrases: Vec<Rc<Phrase>>,
}

struct Parser<'a> {
    tokens: &'a [Token],
    known: HashMap<(usize, usize), Rc<Vec<Parse>>>,
    /// The end of the last token that any pattern has matched.
    furthest: usize,
    steps_left: &'a mut usize,
}

/// The simplest readings, each a list of clauses. If there is none, the first token that could not be placed.
pub(super) fn parse(tokens: &[Token], steps_left: &mut usize) -> Result<Vec<Vec<Rc<Phrase>>>, usize> {
    let mut parser = Parser { tokens, known: HashMap::default(), furthest: 0, steps_left };
    let mut reached = vec![Vec::<Parse>::new(); tokens.len() + 1];
    reached[0].push(Parse::default());
    let mut whole = Vec::new();
    for at in 0..=tokens.len() {
        let before = cheapest(std::mem::take(&mut reached[at]));
        if tokens[at..].iter().all(|token| token.is_filler) {
            whole.extend(before.iter().map(|parse| Parse {
                end: 0,
                cost: parse.cost + (tokens.len() - at) as u32,
                ..parse.clone()
            }));
        }
        for clause in parser.rule(0, at, !before.is_empty()).iter().filter(|clause| clause.end > at) {
            for parse in &before {
                let longer = parse.then(clause);
                parser.add(&mut reached[clause.end], Parse { cost: longer.cost + CLAUSE_COST, ..longer });
            }
        }
    }
    let mut readings: Vec<_> = cheapest(whole).into_iter().map(|parse| parse.phrases).collect();
    readings.dedup();
    if readings.is_empty() || *parser.steps_left == 0 { Err(parser.furthest) } else { Ok(readings) }
}

/// A condition belongs to the move on its own side of a semicolon or a bullet.
fn cost_of_passing(filler: &Token) -> u32 {
    if filler.kind == Kind::Bullet || filler.is_sign(";") || filler.is_sign("•") {
        2 * UNLIKELY_COST
    } else {
        1
    }
}

fn cheapest(mut parses: Vec<Parse>) -> Vec<Parse> {
    let least = parses.iter().map(|parse| parse.cost).min();
    parses.retain(|parse| Some(parse.cost) == least);
    parses
}

impl Parse {
    fn then(&self, next: &Self) -> Self {
        Self {
            end: next.end,
            cost: self.cost + next.cost,
            phrases: [&self.phrases[..], &next.phrases].concat(),
        }
    }
}

impl Parser<'_> {
    /// Whether it is new, or cheaper than its like.
    fn add(&mut self, parses: &mut Vec<Parse>, parse: Parse) -> bool {
        *self.steps_left =
            if parses.len() < MOST_PARSES { self.steps_left.saturating_sub(1 + parses.len() / 8) } else { 0 };
        match parses.iter_mut().find(|other| other.end == parse.end && other.phrases == parse.phrases) {
            Some(other) if other.cost <= parse.cost => return false,
            Some(other) => *other = parse,
            None => parses.push(parse),
        }
        *self.steps_left > 0
    }

    fn rule(&mut self, rule: usize, at: usize, is_wanted: bool) -> Rc<Vec<Parse>> {
        if is_wanted && !self.known.contains_key(&(rule, at)) {
            let parses = self.matches(&GRAMMAR.rules[rule], at);
            self.known.insert((rule, at), Rc::new(parses));
        }
        self.known.get(&(rule, at)).cloned().unwrap_or_default()
    }

    fn matches(&mut self, pattern: &Pattern, at: usize) -> Vec<Parse> {
        let Some(steps_left) = self.steps_left.checked_sub(1) else { return Vec::new() };
        *self.steps_left = steps_left;
        let empty = Parse { end: at, ..Parse::default() };
        let only_if = |holds: bool| Vec::from_iter(holds.then(|| empty.clone()));
        match pattern {
            Pattern::Token(terminal) => self.token(*terminal, at),
            Pattern::Rule(rule) => self.rule(*rule, at, true).to_vec(),
            Pattern::Emit(text) => vec![Parse { phrases: vec![Phrase::word(text)], ..empty }],
            Pattern::Tight => only_if(self.tokens.get(at).is_some_and(|token| !token.is_filler)),
            Pattern::Ending(ending, wanted) => {
                only_if(self.tokens[..at].last().is_some_and(|token| token.text.ends_with(ending) == *wanted))
            }
            Pattern::Formula => Vec::from_iter(formula(self.tokens, at).map(|(end, text)| Parse {
                end,
                cost: UNLIKELY_COST,
                phrases: vec![Phrase::word(&text)],
            })),
            Pattern::Unlikely => vec![Parse { cost: UNLIKELY_COST, ..empty }],
            Pattern::Tag(tag, inner) => {
                let tagged =
                    |parse: Parse| Parse { phrases: vec![Phrase::tagged(tag, parse.phrases)], ..parse };
                self.matches(inner, at).into_iter().map(tagged).collect()
            }
            Pattern::Optional(inner) => {
                let mut parses = self.matches(inner, at);
                parses.insert(0, empty);
                parses
            }
            Pattern::Either(options) => {
                let mut parses = Vec::new();
                for option in options {
                    self.matches(option, at).into_iter().for_each(|parse| _ = self.add(&mut parses, parse));
                }
                parses
            }
            Pattern::Sequence(parts) => {
                let first = self.matches(&parts[0], at);
                let longer =
                    |parses: Vec<_>, part| (!parses.is_empty()).then(|| self.extended(&parses, part));
                parts[1..].iter().try_fold(first, longer).unwrap_or_default()
            }
            Pattern::Repeated(inner) => {
                let (mut all, mut newest) = (Vec::new(), vec![empty]);
                while !newest.is_empty() {
                    newest = self.extended(&newest, inner);
                    newest.retain(|parse| parse.end > at && self.add(&mut all, parse.clone()));
                }
                all
            }
            Pattern::AnyOrder(parts) => self.in_any_order(parts, empty),
        }
    }

    fn extended(&mut self, parses: &[Parse], part: &Pattern) -> Vec<Parse> {
        let mut longer = Vec::new();
        for parse in parses {
            self.matches(part, parse.end).iter().for_each(|next| _ = self.add(&mut longer, parse.then(next)));
        }
        longer
    }

    /// Each part at most once, or any number of times if it repeats; at least one in all.
    fn in_any_order(&mut self, parts: &[Pattern], empty: Parse) -> Vec<Parse> {
        let (mut complete, mut seen, mut open) =
            (Vec::new(), HashMap::<u32, Vec<Parse>>::default(), vec![(0_u32, empty)]);
        let required = (0..)
            .zip(parts)
            .filter(|(_, part)| !matches!(part, Pattern::Optional(_)))
            .fold(0, |all, (at, _)| all | 1 << at);
        while let Some((used, parse)) = open.pop() {
            for (index, part) in parts.iter().enumerate() {
                let part = if let Pattern::Optional(inner) = part { inner } else { part };
                let (part, repeats) =
                    if let Pattern::Repeated(inner) = part { (&**inner, true) } else { (part, false) };
                if used >> index & 1 == 1 && !repeats {
                    continue;
                }
                for next in self.matches(part, parse.end).iter().filter(|next| next.end > parse.end) {
                    let (used, longer) = (used | 1 << index, parse.then(next));
                    if self.add(seen.entry(used).or_default(), longer.clone()) {
                        if used & required == required {
                            self.add(&mut complete, longer.clone());
                        }
                        open.push((used, longer));
                    }
                }
            }
        }
        complete
    }

    fn token(&mut self, terminal: Terminal, from: usize) -> Vec<Parse> {
        let mut parses = Vec::new();
        for (at, token) in self.tokens.iter().enumerate().skip(from) {
            let valued = |kind| (token.kind == kind).then_some(Some(token.text.as_str()));
            let matched = match terminal {
                Terminal::Class(class) => token.classes.contains(&class).then_some(None),
                Terminal::Text(text) => (token.text == text && token.kind != Kind::Bullet).then_some(None),
                Terminal::Thing => token.thing.map(|_| None),
                Terminal::Ordinal => token.ordinal().map(Some),
                Terminal::Number => valued(Kind::Number),
                Terminal::Letter => valued(Kind::Letter),
                Terminal::Name => valued(Kind::Name),
                Terminal::Bullet => valued(Kind::Bullet),
            };
            if let Some(value) = matched {
                self.furthest = self.furthest.max(at + 1);
                parses.push(Parse {
                    end: at + 1,
                    cost: self.tokens[from..at].iter().map(cost_of_passing).sum(),
                    phrases: value.map(Phrase::word).into_iter().collect(),
                });
            }
            if !token.is_filler {
                break;
            }
        }
        parses
    }
}

//! A move, and how the rules language writes it.

use super::state::{OWN, heap_name};
use super::{Clause, Draft, Read};

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Change {
    Add(String),
    Take(String),
    Times(String),
    /// Leaves this fraction of the heap. Where the rest is said to be taken, it is unclear what a rounding rounds.
    Fraction {
        times: u32,
        divisor: u32,
        is_taken: bool,
    },
    /// The item in full, with the way that it moves the heaps.
    Written(String, i64),
    /// The amount taken, and its digit of an octal code.
    Octal(usize, String),
}

#[derive(Clone)]
pub(super) struct Move {
    pub change: Change,
    /// The values of `k`.
    pub range: Option<String>,
    pub guards: Vec<String>,
    pub place: Option<String>,
    pub rounding: Option<String>,
    pub by: Option<&'static str>,
    /// The clauses `set` and `once`.
    pub set: Option<String>,
    pub once: Option<String>,
}

impl Move {
    pub fn new(change: Change) -> Self {
        Self {
            change,
            range: None,
            guards: Vec::new(),
            place: None,
            rounding: None,
            by: None,
            set: None,
            once: None,
        }
    }

    pub fn ranged(change: Change, range: impl Into<String>) -> Self {
        Self { range: Some(range.into()), ..Self::new(change) }
    }

    /// What follows the move and its `for`.
    fn clauses(&self, guards: &[String]) -> String {
        let guard = (!guards.is_empty()).then(|| format!(" if {}", guards.join(" and ")));
        let set = self.set.as_ref().map(|set| format!(" set {set}"));
        let by = self.by.map(|player| format!(" by {player}"));
        [guard, set, by, self.once.as_ref().map(|once| format!(" {once}"))].into_iter().flatten().collect()
    }

    pub fn direction(&self) -> i64 {
        match self.change {
            Change::Add(_) | Change::Times(_) => 1,
            Change::Take(_) | Change::Octal(..) => -1,
            Change::Fraction { times, divisor, .. } => {
                if times > divisor {
                    1
                } else {
                    -1
                }
            }
            Change::Written(_, direction) => direction,
        }
    }
}

/// `None` unless every move is a plain digit of the code.
pub(super) fn octal_code<'a>(moves: impl Iterator<Item = &'a Move>) -> Option<String> {
    let mut digits = vec!["0"];
    for made in moves {
        let Change::Octal(taken, digit) = &made.change else { return None };
        digits.resize(digits.len().max(taken + 1), "0");
        (made.clauses(&made.guards).is_empty() && digits[*taken] == "0").then_some(())?;
        digits[*taken] = digit;
    }
    Some(format!("{}.{}", digits[0], digits[1..].concat()))
}

impl Draft<'_> {
    /// The move as items of a `move` line or, if every move `takes`, of a `take` line.
    pub(super) fn items(&self, made: &Move, takes: bool, clause: &Clause) -> Read<Vec<String>> {
        let mut guards = made.guards.clone();
        let size = match &made.change {
            // Clauses would apply to the last of several items alone.
            Change::Written(item, _)
                if made.clauses(&guards).is_empty() || !item.contains(" for ") && !item.contains("), (") =>
            {
                let range = made.range.iter().map(|range| format!(" for k in {range}"));
                return Ok(vec![
                    format!("{item}{}{}", String::from_iter(range), made.clauses(&guards)).replace(OWN, "x"),
                ]);
            }
            Change::Written(..) | Change::Octal(..) => return Err(clause.unclear()),
            Change::Take(amount) if takes => amount.clone(),
            Change::Add(amount) => format!("{OWN}+{amount}"),
            Change::Take(amount) => format!("{OWN}-{amount}"),
            Change::Times(factor) => format!("{OWN}*{factor}"),
            &Change::Fraction { times, divisor, is_taken } => {
                let (whole, divides) = (
                    if times == 1 { OWN.to_owned() } else { format!("{OWN}*{times}") },
                    format!("{OWN} % {divisor} == 0"),
                );
                let is_exact = guards.iter().any(|guard| {
                    guard.replace('x', OWN) == divides
                        || *guard == format!("not {OWN} % 2 == 1") && divisor == 2
                });
                match (made.rounding.as_deref(), is_taken) {
                    _ if is_exact => format!("{whole}/{divisor}"),
                    (Some("down"), false) | (Some("less"), _) => format!("{whole}//{divisor}"),
                    (Some("up"), false) | (Some("more"), _) => format!("ceil({whole}/{divisor})"),
                    (None, _) if self.tagged(&["whole"]).next().is_some() => {
                        guards.push(divides);
                        format!("{whole}/{divisor}")
                    }
                    _ => return Err(clause.fault(msg!("statement-no-rounding"))),
                }
            }
        };
        let count = self.heap_count;
        let changed: Vec<usize> = match made.place.as_deref() {
            None | Some("the" | "any") => Vec::new(),
            Some(extreme @ ("min" | "max")) if count > 1 => {
                guards.push(format!("{OWN} == {extreme}"));
                Vec::new()
            }
            Some("each" | "both") if count > 1 && guards.is_empty() => (0..count).collect(),
            Some(heap) => vec![
                heap.parse::<usize>()
                    .ok()
                    .filter(|heap| count > 1 && (1..=count).contains(heap))
                    .ok_or_else(|| clause.unclear())?
                    - 1,
            ],
        };
        let own = changed.first().map_or("x".to_owned(), |&heap| heap_name(heap));
        let of_heap = |heap| match (changed.contains(&heap), takes) {
            (true, _) => size.replace(OWN, &heap_name(heap)),
            (false, true) => "0".to_owned(),
            (false, false) => heap_name(heap),
        };
        let mut item = match (&made.range, changed.is_empty()) {
            (Some(range), true) if guards.is_empty() && size == "k" => range.clone(),
            (Some(range), true) if guards.is_empty() && !range.contains(OWN) && size.ends_with('k') => {
                size.replace(OWN, "").replace('k', range)
            }
            (range, is_any) => {
                let size = if is_any {
                    size.strip_prefix(OWN)
                        .filter(|rest| !rest.contains(['k', '/', '(']) || rest.starts_with('/'))
                        .unwrap_or(&size)
                        .to_owned()
                } else {
                    format!("({})", Vec::from_iter((0..count).map(of_heap)).join(", "))
                };
                range.iter().fold(size, |size, range| format!("{size} for k in {range}"))
            }
        };
        item += &made.clauses(&guards);
        Ok(vec![item.replace(OWN, &own)])
    }
}

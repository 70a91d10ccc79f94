//! The values that the unknowns may take.

use super::starts::letters;
use super::state::{Relation, State};
use super::{Clause, Draft};
use crate::heaps::statement::phrase::Slots;

/// What the text says of the unknowns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Least(String, i64),
    Most(String, i64),
    /// «S — целое число», which on a plane may be negative.
    Whole(String),
    Other(String),
}

impl Bound {
    pub fn formula(&self) -> Option<String> {
        match self {
            Self::Least(unknown, n) => Some(format!("{unknown} >= {n}")),
            Self::Most(unknown, n) => Some(format!("{unknown} <= {n}")),
            Self::Whole(_) => None,
            Self::Other(formula) => Some(formula.clone()),
        }
    }

    fn of(state: &State) -> Vec<Self> {
        match (
            &state.relation,
            state.threshold().filter(|_| state.measure.len() == 1 && letters(&state.measure).count() == 1),
        ) {
            (Relation::Between(low, high), _) => {
                let end = |op, n: &String| {
                    Self::of(&State {
                        measure: state.measure.clone(),
                        relation: Relation::Compared(op, n.clone()),
                    })
                };
                [end(">=", low), end("<=", high)].concat()
            }
            (_, Some((n, 1))) => vec![Self::Least(state.measure.clone(), n)],
            (_, Some((n, _))) => vec![Self::Most(state.measure.clone(), n)],
            _ => vec![Self::Other(state.formula())],
        }
    }
}

impl<'a> Draft<'a> {
    pub(super) fn bounds(&mut self, mut slots: Slots) -> Option<Vec<Bound>> {
        let mut bounds = Vec::new();
        let (sides, ops) = (slots.texts("side"), slots.texts("op"));
        for (pair, op) in sides.windows(2).zip(&ops) {
            // A sign from a symbol font is often copied as a bracket.
            let op = match (op.as_str(), ops.len()) {
                ("?", 2) => "<=",
                ("?", 1) if self.direction < 0 && pair[0].len() == 1 && pair[1].parse::<u64>().is_ok() => {
                    ">="
                }
                (op, _) => [">=", ">", "<=", "<"].into_iter().find(|known| *known == op)?,
            };
            let [left, right] = [0, 1].map(|side| pair[side].to_uppercase());
            let first = letters(&left).next();
            bounds.extend(Bound::of(&match first {
                Some(_) => State { measure: left, relation: Relation::Compared(op, right) },
                None => {
                    letters(&right).next()?;
                    let flipped = ["<=", "<", ">=", ">"]
                        [[">=", ">", "<=", "<"].iter().position(|known| *known == op)?];
                    State { measure: right, relation: Relation::Compared(flipped, left) }
                }
            }));
        }
        self.notes.extend(ops.iter().any(|op| op == "?").then(|| msg!("statement-lost-sign")));
        let Some(unknown) = slots.text("unknown").map(|unknown| unknown.to_uppercase()) else {
            return slots.done(bounds);
        };
        let mut relations = Vec::new();
        relations.extend(
            slots
                .text("low")
                .zip(slots.text("high"))
                .map(|(low, high)| Relation::Between(low.to_uppercase(), high.to_uppercase())),
        );
        for state in slots.all("state") {
            relations.push(Relation::of(&mut state.slots(), 0)?);
        }
        if let Some(digits) = slots.text("digits") {
            let least = 10_u32.pow(digits.parse::<u32>().ok()? - 1);
            relations.push(Relation::Between(least.to_string(), (least * 10 - 1).to_string()));
        }
        bounds.extend(
            relations
                .into_iter()
                .flat_map(|relation| Bound::of(&State { measure: unknown.clone(), relation })),
        );
        bounds.extend(slots.texts("natural").iter().map(|least| {
            least.parse().map_or(Bound::Whole(unknown.clone()), |least| Bound::Least(unknown.clone(), least))
        }));
        slots.done(bounds)
    }

    /// A `range` line for each of `unknowns`. Where the text gives no end, the range has all the starts that can be played.
    pub(super) fn ranges(&mut self, unknowns: &[String], heaps: &[String], bounds: &[(Bound, &'a Clause)]) {
        let end = self.end.as_ref().and_then(|end| match &end.relation {
            Relation::Compared("==", n) => Some((n.parse().ok()?, self.direction)),
            _ => end.threshold(),
        });
        let radius = end
            .filter(|&(_, way)| way > 0 && self.end.as_ref().is_some_and(|end| end.measure.contains("a*a")))
            .map(|(n, _)| (n - 1).max(0).isqrt());
        let may_be_empty = self.mentions("natural").any(|least| least.text() == "0");
        for (at, unknown) in unknowns.iter().enumerate() {
            // A bound on several unknowns goes with the last of them.
            let is_its = |bound: &Bound| match bound {
                Bound::Least(name, _) | Bound::Most(name, _) | Bound::Whole(name) => name == unknown,
                Bound::Other(formula) => {
                    formula.contains(unknown)
                        && !unknowns[at + 1..].iter().any(|later| formula.contains(later))
                }
            };
            let own: Vec<_> = bounds.iter().filter(|(bound, _)| is_its(bound)).collect();
            let is_heap = heaps.contains(unknown);
            let least = own
                .iter()
                .filter_map(|(bound, _)| if let Bound::Least(_, n) = bound { Some(*n) } else { None })
                .max();
            let most = own
                .iter()
                .filter_map(|(bound, _)| if let Bound::Most(_, n) = bound { Some(*n) } else { None })
                .min();
            let least = least.unwrap_or(match (end, radius) {
                (_, Some(radius))
                    if is_heap && own.iter().any(|(bound, _)| matches!(bound, Bound::Whole(_))) =>
                {
                    -radius
                }
                (Some((n, -1)), _) if is_heap && self.heap_count == 1 => n.saturating_add(1),
                _ => i64::from(!may_be_empty),
            });
            let is_capped = self.direction > 0
                && self
                    .end
                    .as_ref()
                    .is_some_and(|end| ["x", "sum", "max", "product"].contains(&end.measure.as_str()));
            let is_in_a_heap = heaps.iter().any(|heap| heap.contains(unknown) && !heap.contains('-'));
            let most = most
                .or(radius.filter(|_| is_heap))
                .or(end.filter(|&(_, way)| way > 0 && is_capped && is_in_a_heap).map(|(n, _)| n - 1));
            let others = Vec::from_iter(
                own.iter()
                    .filter(|(bound, _)| matches!(bound, Bound::Other(_)))
                    .filter_map(|(bound, _)| bound.formula()),
            );
            let mut range =
                format!("{unknown} in {least}..{}", most.map(|most| most.to_string()).unwrap_or_default());
            range.extend((!others.is_empty()).then(|| format!(" if {}", others.join(" and "))));
            self.line("range", &range, own.iter().map(|(_, clause)| *clause));
        }
    }
}

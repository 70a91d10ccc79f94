//! What a clause says of a position, as a condition.

use super::Draft;
use crate::heaps::statement::formula::{bare, value};
use crate::heaps::statement::phrase::Slots;

/// Stands for the heap that a move changes.
pub(super) const OWN: &str = "§";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub measure: String,
    pub relation: Relation,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Relation {
    Compared(&'static str, String),
    Between(String, String),
    /// The divisor, whether the remainder must be this one or must not, and the remainder.
    Remainder(String, bool, String),
    /// The measure is a condition already.
    Holds,
}

impl State {
    pub fn formula(&self) -> String {
        let measure = &self.measure;
        match &self.relation {
            Relation::Compared(op, n) => format!("{measure} {op} {n}"),
            Relation::Holds => measure.clone(),
            Relation::Between(low, high) => format!("{low} <= {measure} <= {high}"),
            Relation::Remainder(divisor, is, remainder) => {
                format!("{measure} % {divisor} {} {remainder}", if *is { "==" } else { "!=" })
            }
        }
    }

    pub fn denied(self) -> Option<Self> {
        let Relation::Compared(op, n) = self.relation else { return None };
        let opposite =
            ["<", "<=", ">", ">="][[">=", ">", "<=", "<"].iter().position(|known| *known == op)?];
        Some(Self { relation: Relation::Compared(opposite, n), ..self })
    }

    /// The least value that it holds for, with 1, or the greatest, with −1.
    pub fn threshold(&self) -> Option<(i64, i64)> {
        let Relation::Compared(op, n) = &self.relation else { return None };
        let n: i64 = n.parse().ok()?;
        match *op {
            ">=" => Some((n, 1)),
            ">" => Some((n.checked_add(1)?, 1)),
            "<=" => Some((n, -1)),
            "<" => Some((n - 1, -1)),
            _ => None,
        }
    }
}

impl Relation {
    /// `direction` is the way that the heaps move.
    pub fn of(slots: &mut Slots, direction: i64) -> Option<Self> {
        let (op, n) = (slots.text("op")?, slots.text("n").map(|n| value(&n)));
        let remainder = |divisor: &str, is, remainder: &str| {
            Self::Remainder(divisor.to_owned(), is, remainder.to_owned())
        };
        Some(match op.as_str() {
            "even" => remainder("2", true, "0"),
            "odd" => remainder("2", true, "1"),
            "multiple" | "other" => remainder(&n?, op == "multiple", "0"),
            "digit" | "nodigit" => remainder("10", op == "digit", &n.filter(|digit| digit.len() == 1)?),
            "remainder" => remainder(&slots.text("divisor")?, true, &n?),
            "between" => Self::Between(n?, value(&slots.text("high")?)),
            "reach" => Self::Compared(["<=", "==", ">="][(direction + 1) as usize], n?),
            _ => Self::Compared([">=", ">", "<=", "<", "=="].into_iter().find(|known| *known == op)?, n?),
        })
    }
}

pub(super) fn heap_name(heap: usize) -> String {
    char::from(b'a' + heap as u8).to_string()
}

impl Draft<'_> {
    /// `unsaid` is what is measured where the clause speaks of "the heap" among several.
    pub(super) fn state(&self, mut slots: Slots, unsaid: Option<&str>) -> Option<State> {
        if let Some(formula) = slots.text("formula") {
            let measure = bare(&formula).to_owned();
            let compares = measure.contains(['<', '>', '=']) || measure.starts_with("prime(");
            return slots.done(State { measure, relation: Relation::Holds }).filter(|_| compares);
        }
        let mut relation = Relation::of(&mut slots, self.direction)?;
        let (measure, place) = (slots.text("measure"), slots.text("place"));
        if slots.has("level") {
            return slots
                .done(State { measure: "a".to_owned(), relation: Relation::Compared("==", "b".to_owned()) })
                .filter(|_| self.heap_count == 2 && measure.is_none());
        }
        let rises = match &relation {
            Relation::Compared(op, n) if *op == "==" && n == "0" => Some(false),
            Relation::Compared(op, _) if *op != "==" => Some(op.starts_with('>')),
            _ => None,
        };
        let measure = match (measure.as_deref(), place.as_deref(), self.heap_count) {
            (None | Some("sum"), None | Some("the" | "both" | "any"), 1) => "x".to_owned(),
            (_, _, 1) => return None,
            // «В обеих кучах чётное число» is said of each.
            (None, Some("both"), _) if matches!(relation, Relation::Remainder(..)) => return None,
            (Some("sum"), None | Some("the" | "both"), _) | (None, Some("both"), _) => "sum".to_owned(),
            (Some("product"), None | Some("both"), _) => "product".to_owned(),
            (Some("difference"), None | Some("both"), 2) => "abs(a - b)".to_owned(),
            (Some("distance"), None, 2) => {
                let Relation::Compared(_, n) = &mut relation else { return None };
                *n = n.parse::<i64>().ok()?.checked_pow(2)?.to_string();
                "a*a + b*b".to_owned()
            }
            (None, None, _)
                if rises == Some(false)
                    && relation == Relation::Compared("==", "0".into())
                    && unsaid != Some(OWN) =>
            {
                "sum".to_owned()
            }
            (None, None | Some("the"), _) => unsaid?.to_owned(),
            (None, Some(place @ ("any" | "each")), _) => {
                if rises? == (place == "any") { "max" } else { "min" }.to_owned()
            }
            (None, Some(place @ ("min" | "max")), _) => place.to_owned(),
            (None, Some(place), count) => {
                heap_name(place.parse::<usize>().ok().filter(|heap| (1..=count).contains(heap))? - 1)
            }
            _ => return None,
        };
        slots.done(State { measure, relation })
    }
}

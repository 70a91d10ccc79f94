//! The moves, and what restricts them.

use super::state::{OWN, State, heap_name};
use super::{Clause, Draft, Read, missing};
use crate::heaps::game::winner_name;
use crate::heaps::statement::phrase::{Phrase, Slots};

#[derive(Clone, PartialEq, Eq)]
enum Change {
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
}

#[derive(Clone)]
struct Move {
    change: Change,
    /// The values of `k`.
    range: Option<String>,
    guards: Vec<String>,
    place: Option<String>,
    rounding: Option<String>,
    by: Option<&'static str>,
}

impl Move {
    fn new(change: Change) -> Self {
        Self { change, range: None, guards: Vec::new(), place: None, rounding: None, by: None }
    }

    fn ranged(change: Change, range: impl Into<String>) -> Self {
        Self { range: Some(range.into()), ..Self::new(change) }
    }

    fn direction(&self) -> i64 {
        match self.change {
            Change::Add(_) | Change::Times(_) => 1,
            Change::Take(_) => -1,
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

impl<'a> Draft<'a> {
    pub(super) fn moves(&mut self) -> Read {
        let mut moves: Vec<(Move, &Clause)> = Vec::new();
        for (at, clause) in self.clauses.iter().enumerate() {
            let follows_moves = self.clauses[..at]
                .last()
                .is_some_and(|before| matches!(before.phrase.tag, "moves" | "more" | "rounding"));
            let turns = match clause.phrase.tag {
                "moves" => clause.phrase.slots().all("turn"),
                "more" if follows_moves && moves.iter().all(|(made, _)| made.by.is_none()) => {
                    vec![clause.phrase.clone()]
                }
                "more" => return Err(clause.unclear()),
                _ => continue,
            };
            let mut verb = None;
            for turn in turns {
                let read = self.turn(turn.slots(), &mut verb).ok_or_else(|| clause.unclear())?;
                moves.extend(read.into_iter().map(|made| (made, clause)));
            }
        }
        let (first, _) = moves.first().ok_or_else(|| missing(msg!("statement-no-moves")))?;
        let has_both =
            ["first", "second"].iter().all(|player| moves.iter().any(|(made, _)| made.by == Some(player)));
        let is_placed = |made: &Move| !matches!(made.place.as_deref(), None | Some("the"));
        let names_a_heap = moves.iter().any(|(made, _)| {
            is_placed(made) && !matches!(made.place.as_deref(), Some("any" | "each" | "both"))
        });
        // Moves for one player alone, or a move that names no heap beside one that does, leave something unsaid.
        let is_odd = |made: &Move| {
            made.by.is_some() != has_both
                || names_a_heap && !is_placed(made) && !matches!(made.change, Change::Written(..))
        };
        if let Some((_, clause)) = moves.iter().find(|(made, _)| is_odd(made)) {
            return Err(clause.unclear());
        }
        let mut directions = moves
            .iter()
            .filter(|(made, _)| made.change != Change::Written("pass".into(), 0))
            .map(|(made, _)| made.direction());
        self.direction =
            Some(first.direction()).filter(|&way| directions.all(|other| other == way)).unwrap_or(0);
        self.guard_moves(&mut moves)?;
        let mut roundings: Vec<_> = self.mentions("rounding").map(Phrase::text).collect();
        roundings.dedup();
        if let Some(clause) = self
            .tagged(&["rounding"])
            .find(|_| !moves.iter().any(|(made, _)| matches!(made.change, Change::Fraction { .. })))
        {
            return Err(clause.unclear());
        }
        let takes = moves.iter().all(|(made, _)| matches!(made.change, Change::Take(_)));
        let mut items = Vec::new();
        for (made, clause) in &mut moves {
            if let (None, [only]) = (&made.rounding, &roundings[..]) {
                made.rounding = Some(only.clone());
            }
            for item in self.items(made, takes, clause)? {
                items.extend(Some(item).filter(|item| !items.contains(item)));
            }
        }
        let sources = self.tagged(&["moves", "more", "rounding", "only", "whole"]);
        self.line(if takes { "take" } else { "move" }, &items.join(", "), sources);
        if self.mentions("plane").next().is_some() && items.iter().any(|item| item.contains('-')) {
            self.line("negative", "allowed", self.tagged(&["moves"]));
        }
        Ok(())
    }

    /// «Утраивать можно, только если…»
    fn guard_moves(&self, moves: &mut [(Move, &Clause)]) -> Read {
        for clause in self.tagged(&["only"]) {
            let mut slots = clause.phrase.slots();
            let (times, divides, by) = (slots.text("times"), slots.has("divide"), slots.text("by"));
            let guard = slots.phrase("guard").and_then(|guard| self.state(guard.slots(), Some(OWN)));
            slots.all("place");
            let guard = slots.done(guard).flatten().ok_or_else(|| clause.unclear())?.formula();
            let mut meant = moves
                .iter_mut()
                .map(|(made, _)| made)
                .filter(|made| match &made.change {
                    Change::Times(factor) => times.as_ref() == Some(factor),
                    Change::Fraction { times: 1, divisor, .. } => {
                        divides && by.as_ref().is_none_or(|by| *by == divisor.to_string())
                    }
                    _ => false,
                })
                .peekable();
            meant.peek().ok_or_else(|| clause.unclear())?;
            meant.for_each(|made| made.guards.push(guard.clone()));
        }
        Ok(())
    }

    /// The moves of one player, or of both. A second player's may leave the `verb` unsaid.
    fn turn(&self, mut slots: Slots, verb: &mut Option<String>) -> Option<Vec<Move>> {
        let by = match slots.text("by") {
            Some(who) => Some(winner_name(Some(self.player(&who)?))),
            None => None,
        };
        slots.all("name");
        let mut moves: Vec<Move> = Vec::new();
        for action in slots.all("action") {
            let mut slots = action.slots();
            *verb = slots.text("verb").or(verb.take());
            let mut made = self.action(verb.as_deref()?, &mut slots)?;
            if slots.has("else") {
                let earlier =
                    moves.iter().chain(&made).rfind(|made| !made.guards.is_empty())?.guards.join(" and ");
                made.iter_mut()
                    .filter(|made| made.guards.is_empty())
                    .for_each(|made| made.guards.push(format!("not {earlier}")));
            }
            moves.extend(slots.done(made)?);
        }
        moves.iter_mut().for_each(|made| made.by = by);
        slots.done(moves)
    }

    fn action(&self, verb: &str, slots: &mut Slots) -> Option<Vec<Move>> {
        let written =
            |item: &str, direction| Some(vec![Move::new(Change::Written(item.to_owned(), direction))]);
        match verb {
            "pass" => return written(if slots.has("once") { "pass once" } else { None? }, 0),
            "split" => {
                slots.phrase("place").is_none_or(|place| place.text() == "any").then_some(())?;
                return written(
                    if slots.has("unequal") {
                        "split(k, x-k) for k in 1..(x-1)//2"
                    } else {
                        "split(k, x-k) for k in 1..x-1"
                    },
                    -1,
                );
            }
            "share" if self.heap_count == 2 => {
                return written("(k, a-k) for k in 1..a-1, (k, b-k) for k in 1..b-1", -1);
            }
            "point" => return self.points(slots),
            "towards" => {
                let (goal, amounts) =
                    (slots.text("goal")?, slots.phrase("argument")?.slots().texts("n").join(", "));
                // The sentence may go on to spell out both cases.
                let is_spelt_alike = slots.texts("n").iter().all(|n| *n == goal)
                    && matches!(slots.texts("op").concat().as_str(), "" | "><");
                slots.all("place");
                let item =
                    format!("x+k for k in ({amounts}) if x < {goal}, x-k for k in ({amounts}) if x > {goal}");
                return written(&item, 0).filter(|_| is_spelt_alike && self.heap_count == 1);
            }
            _ => {}
        }
        let (place, guard) = (slots.text("place"), slots.phrase("guard"));
        let mut moves = Vec::new();
        for argument in slots.all("argument") {
            let mut slots = argument.slots();
            let mut made = self.amounts(verb, &mut slots)?;
            let mut places = slots.texts("place");
            // «количество камней в куче» says less than «в первой куче».
            places.extend(place.clone());
            places.sort_by_key(|place| place == "the");
            places.dedup_by(|later, earlier| later == earlier || later == "the");
            let (guards, rounding) =
                ([slots.all("guard"), Vec::from_iter(guard.clone())].concat(), slots.text("rounding"));
            for made in &mut made {
                (made.place, made.rounding) =
                    (made.place.take().or(places.first().cloned()), rounding.clone());
                for guard in &guards {
                    made.guards.push(self.guard(guard, &made.change)?);
                }
                (rounding.is_none() || matches!(made.change, Change::Fraction { .. })).then_some(())?;
            }
            moves.extend(slots.done(made).filter(|_| places.len() <= 1)?);
        }
        let mut places: Vec<_> = moves.iter().filter_map(|made| made.place.clone()).collect();
        places.dedup();
        if let [only] = &places[..] {
            moves.iter_mut().for_each(|made| made.place = Some(only.clone()));
        }
        Some(moves)
    }

    fn guard(&self, guard: &Phrase, change: &Change) -> Option<String> {
        match (guard.text().as_str(), change) {
            ("fits", Change::Fraction { divisor, .. }) => Some(format!("{OWN} % {divisor} == 0")),
            ("fits", Change::Take(_)) => Some(format!("{OWN} > 0")),
            _ => self
                .state(guard.slots(), Some(OWN))
                .as_ref()
                .map(State::formula)
                .map(|guard| if self.heap_count == 1 { guard.replace('x', OWN) } else { guard }),
        }
    }

    /// From (x, y) to other points.
    fn points(&self, slots: &mut Slots) -> Option<Vec<Move>> {
        let names = slots.phrase("from")?.slots().texts("size");
        let rename = |letter: char| match names.iter().position(|name| *name == letter.to_string()) {
            Some(heap) => Some(heap_name(heap)),
            None => (!letter.is_alphabetic()).then(|| letter.to_string()),
        };
        let point = |to: &std::rc::Rc<Phrase>| {
            let sizes =
                to.slots().texts("size").join(", ").chars().map(rename).collect::<Option<String>>()?;
            Some(Move::new(Change::Written(format!("({sizes})"), i64::from(!sizes.contains('-')))))
        };
        slots.all("to").iter().map(point).collect()
    }

    fn amounts(&self, verb: &str, slots: &mut Slots) -> Option<Vec<Move>> {
        let fraction = |times, divisor, is_taken| Move::new(Change::Fraction { times, divisor, is_taken });
        let factors = slots.texts("times");
        if !factors.is_empty() {
            let scaled = |factor: &String| match (verb, factor.as_str()) {
                ("grow" | "multiply", "3/2") => Some(fraction(3, 2, false)),
                ("shrink", "3/2") => Some(fraction(2, 3, false)),
                ("grow" | "multiply", _) => Some(Move::new(Change::Times(factor.clone()))),
                ("shrink" | "divide", _) => {
                    Some(fraction(1, factor.parse().ok().filter(|&divisor| divisor > 1)?, false))
                }
                _ => None,
            };
            return factors.iter().map(scaled).collect();
        }
        let change = |amount: &str| match verb {
            "add" | "grow" => Some(Change::Add(amount.to_owned())),
            "take" | "shrink" => Some(Change::Take(amount.to_owned())),
            "multiply" => Some(Change::Times(amount.to_owned())),
            _ => Some(Change::Fraction {
                times: 1,
                divisor: amount.parse().ok().filter(|&divisor| divisor > 1)?,
                is_taken: false,
            }),
        };
        (slots.has("by") != matches!(verb, "add" | "take")).then_some(())?;
        let takes = matches!(verb, "take" | "shrink");
        if let Some(share) = slots.text("share") {
            let (divisor, parts) = (
                share.parse::<u32>().ok()?,
                slots.text("parts").map_or(Some(1), |parts| parts.parse().ok())?,
            );
            return matches!(change("2")?, Change::Add(_) | Change::Take(_)).then(|| {
                vec![fraction(if takes { divisor - parts } else { divisor + parts }, divisor, true)]
            });
        }
        if let Some(kind) = slots.text("kind") {
            let ranged = |amount: &str, range: &str| {
                Some(Move::ranged(
                    change(amount).filter(|change| !matches!(change, Change::Times(_)))?,
                    range.replace('x', OWN),
                ))
            };
            let guarded = |range, guard: &str| {
                Some(Move { guards: vec![guard.replace('x', OWN)], ..ranged("k", range)? })
            };
            return Some(vec![match (kind.as_str(), takes) {
                ("any", true) => ranged("k", "1..x")?,
                ("equal", true) => Move { place: Some("each".to_owned()), ..ranged("k", "1..min")? },
                ("half", _) => ranged("k", "1..x//2")?,
                ("under_half", _) => ranged("k", "1..(x-1)//2")?,
                ("smaller", _) => ranged("k", "1..x-1")?,
                ("divisor", _) => guarded("1..x", "x % k == 0")?,
                ("proper", _) => guarded("1..x-1", "x % k == 0")?,
                ("power", true) => ranged(&format!("{}**k", slots.text("base")?), "0..x")?,
                ("prime", true) => guarded("1..x", "prime(k)")?,
                ("square", true) => ranged("k*k", "1..x")?,
                ("other", false)
                    if self.heap_count == 2
                        && matches!(slots.text("place").as_deref(), None | Some("any" | "the")) =>
                {
                    Move::new(Change::Written("(a+b, b), (a, a+b)".to_owned(), 1))
                }
                _ => return None,
            }]);
        }
        let mut moves = slots
            .texts("n")
            .iter()
            .map(|n| change(&n.to_uppercase()).map(Move::new))
            .collect::<Option<Vec<_>>>()?;
        for span in slots.all("span") {
            let mut slots = span.slots();
            let least = slots
                .text("low")
                .or(matches!(change("k")?, Change::Add(_) | Change::Take(_)).then(|| "1".to_owned()))?;
            moves
                .push(Move::ranged(change("k")?, format!("{least}..{}", slots.text("high")?).to_uppercase()));
        }
        Some(moves)
    }

    /// The move as items of a `move` line or, if every move `takes`, of a `take` line.
    fn items(&self, made: &Move, takes: bool, clause: &Clause) -> Read<Vec<String>> {
        let mut guards = made.guards.clone();
        let size = match &made.change {
            Change::Written(item, _) if guards.is_empty() && made.by.is_none() => {
                return Ok(vec![item.clone()]);
            }
            Change::Written(..) => return Err(clause.unclear()),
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
                        .filter(|rest| !rest.contains(['k', '/']) || rest.starts_with('/'))
                        .unwrap_or(&size)
                        .to_owned()
                } else {
                    format!("({})", Vec::from_iter((0..count).map(of_heap)).join(", "))
                };
                range.iter().fold(size, |size, range| format!("{size} for k in {range}"))
            }
        };
        if !guards.is_empty() {
            item += &format!(" if {}", guards.join(" and "));
        }
        item.extend(made.by.map(|player| format!(" by {player}")));
        Ok(vec![item.replace(OWN, &own)])
    }

    pub(super) fn restrictions(&mut self) -> Read {
        let mut limits = Vec::new();
        for clause in self.tagged(&["limit"]) {
            let mut slots = clause.phrase.slots();
            let is_denied = slots.has("not");
            let limit = self.state(slots, None).ok_or_else(|| clause.unclear())?.formula();
            limits.push(if is_denied { format!("not {limit}") } else { limit });
        }
        if !limits.is_empty() {
            self.line("limit", &limits.join(" and "), self.tagged(&["limit"]));
        }
        for clause in self.tagged(&["repeat"]) {
            let mut slots = clause.phrase.slots();
            let whose = slots.text("whose");
            self.line("no-repeat", &slots.done(whose).flatten().ok_or_else(|| clause.unclear())?, [clause]);
        }
        Ok(())
    }
}

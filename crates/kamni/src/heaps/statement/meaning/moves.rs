//! The moves, from the clauses that give them.

use super::items::{Change, Move, octal_code};
use super::state::{OWN, State, heap_name};
use super::{Clause, Draft, Read, missing};
use crate::heaps::game::winner_name;
use crate::heaps::statement::formula::{bare, value};
use crate::heaps::statement::phrase::{Phrase, Slots};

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
        let can_move = |player| moves.iter().any(|(made, _)| made.by.is_none_or(|by| by == player));
        let is_shared =
            self.mentions("only_by").count() > 0 || moves.iter().all(|(made, _)| made.by.is_none());
        let is_fair = can_move("first") && can_move("second");
        let is_placed = |made: &Move| !matches!(made.place.as_deref(), None | Some("the"));
        let names_a_heap =
            moves.iter().any(|(made, _)| is_placed(made) && made.place.as_deref() != Some("any"));
        // Moves for one player alone, or a move that names no heap beside one that does, leave something unsaid.
        let is_odd = |made: &Move| {
            !is_fair
                || made.by.is_none() && !is_shared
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
        // «Если чётно, нужно взять 2» also takes the other moves away.
        if let Some(clause) = self.clauses.iter().find(|clause| !clause.phrase.find("must").is_empty())
            && moves.iter().any(|(made, _)| made.guards.is_empty())
        {
            return Err(clause.unclear());
        }
        // «Изменять большую кучу нельзя» may only repeat what the moves say.
        for clause in self.tagged(&["boilerplate"]) {
            if let [unchanged] = clause.phrase.find("unchanged")[..] {
                let changed = if unchanged.text() == "max" { "min" } else { "max" };
                if moves.iter().any(|(made, _)| made.place.as_deref() != Some(changed)) {
                    return Err(clause.unclear());
                }
            }
        }
        self.check_stories(&moves)?;
        let mut roundings: Vec<_> = self.mentions("rounding").map(Phrase::text).collect();
        roundings.dedup();
        if let Some(clause) = self
            .tagged(&["rounding"])
            .find(|_| !moves.iter().any(|(made, _)| matches!(made.change, Change::Fraction { .. })))
        {
            return Err(clause.unclear());
        }
        if let Some((_, clause)) = moves.iter().find(|(made, _)| matches!(made.change, Change::Octal(..))) {
            let code = octal_code(moves.iter().map(|(made, _)| made)).ok_or_else(|| clause.unclear())?;
            self.line("octal", &code, self.tagged(&["moves", "more"]));
            return Ok(());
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
        let is_unbounded =
            self.mentions("plane").next().is_some() && self.tagged(&["nonnegative"]).count() == 0;
        if is_unbounded && items.iter().any(|item| item.contains('-'))
            || self.tagged(&["negative"]).count() > 0
        {
            self.line("negative", "allowed", self.tagged(&["moves", "negative"]));
        }
        Ok(())
    }

    /// A story about a game may tell only of moves that the game has.
    fn check_stories(&self, moves: &[(Move, &Clause)]) -> Read {
        for (at, clause) in self.clauses.iter().enumerate().filter(|(_, clause)| clause.phrase.tag == "story")
        {
            let is_known = |told: &Move| moves.iter().any(|(made, _)| made.change == told.change);
            let fits = |told: &Phrase| {
                self.turn(told.slots(), &mut None).is_some_and(|told| told.iter().all(is_known))
            };
            let follows_an_example = self.clauses[..at]
                .last()
                .is_some_and(|before| matches!(before.phrase.tag, "example" | "story"));
            let is_sequel = !clause.phrase.find("sequel").is_empty();
            if !clause.phrase.find("told").into_iter().all(fits) || is_sequel && !follows_an_example {
                return Err(clause.unclear());
            }
        }
        Ok(())
    }

    /// «Утраивать можно, только если…»
    fn guard_moves(&self, moves: &mut [(Move, &Clause)]) -> Read {
        for clause in self.tagged(&["only"]) {
            let mut slots = clause.phrase.slots();
            let (times, divides, by) = (slots.text("times"), slots.has("divide"), slots.text("by"));
            let guard = slots.phrase("guard").and_then(|guard| self.state(guard.slots(), Some(OWN)));
            let is_any_heap = slots.texts("place").iter().all(|place| place == "the" || place == "any");
            let guard = slots
                .done(guard)
                .flatten()
                .filter(|_| is_any_heap)
                .ok_or_else(|| clause.unclear())?
                .formula();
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
        slots.all_of(&["name", "first"]);
        let (once_for_all, each) = (slots.text("once"), slots.text("each"));
        let parts = slots.all_of(&["action", "apart"]);
        let is_a_choice = parts.iter().any(|part| part.tag == "apart") || parts.len() == 1;
        // The moves since the last semicolon or bullet begin at `item`.
        let (mut moves, mut item, mut is_under_a_guard) = (Vec::<Move>::new(), 0, false);
        for action in parts {
            if action.tag == "apart" {
                if action.text() != "or" {
                    (item, is_under_a_guard) = (moves.len(), false);
                }
                continue;
            }
            let mut slots = action.slots();
            let opens_with_a_guard = !action.slots().all_of(&["guard", "else"]).is_empty();
            // «Если чётно, можно добавить 1 или удвоить»: the condition may be for both.
            (opens_with_a_guard || !is_under_a_guard).then_some(())?;
            is_under_a_guard = opens_with_a_guard;
            *verb = slots.text("verb").or(verb.take());
            slots.all("must");
            let mut made = self.action(verb.as_deref()?, &mut slots)?;
            if slots.has("else") {
                let since = if item == moves.len() && made.iter().all(|made| made.guards.is_empty()) {
                    0
                } else {
                    item
                };
                let guarded = moves[since..].iter().chain(&made).filter(|made| !made.guards.is_empty());
                let mut earlier: Vec<_> = guarded.map(|made| made.guards.join(" and ")).collect();
                earlier.dedup();
                let [earlier] = &earlier[..] else { return None };
                let denial = if earlier.contains(" and ") {
                    format!("not ({earlier})")
                } else {
                    format!("not {earlier}")
                };
                made.iter_mut()
                    .filter(|made| made.guards.is_empty())
                    .for_each(|made| made.guards.push(denial.clone()));
            }
            let (range, once, only_by) = (slots.text("range"), slots.text("once"), slots.text("only_by"));
            let (guards, set) = (slots.all("provided"), slots.texts("set"));
            for made in &mut made {
                if let Some(range) = &range {
                    made.range.replace(range.clone()).is_none().then_some(())?;
                }
                for guard in &guards {
                    made.guards.push(self.guard(guard, &made.change)?);
                }
                made.set = Some(Vec::from_iter(set.iter().map(|side| bare(side))).join(" = "))
                    .filter(|_| !set.is_empty());
                made.once = match (once.as_deref().or(once_for_all.as_deref()), each.as_deref()) {
                    (Some(_), Some("each")) => Some("once each".to_owned()),
                    // «Игрок может один раз…» is said of either.
                    (Some(_), Some(_)) if once.is_none() => return None,
                    (once, _) => once.map(str::to_owned),
                };
                made.by = match &only_by {
                    Some(who) if by.is_none() => Some(winner_name(Some(self.player(who)?))),
                    Some(_) => return None,
                    None => by,
                };
            }
            moves.extend(slots.done(made)?);
        }
        // «Берёт камень из первой кучи, добавляет два во вторую» may be one move.
        let names_a_heap =
            |made: &Move| made.place.as_deref().is_some_and(|place| place != "the" && place != "any");
        (is_a_choice || !moves.iter().any(names_a_heap)).then_some(())?;
        // Of several moves, «один раз» could mean each or any.
        slots.done(moves).filter(|moves| once_for_all.is_none() || moves.len() == 1)
    }

    fn action(&self, verb: &str, slots: &mut Slots) -> Option<Vec<Move>> {
        let written =
            |item: &str, direction| Some(vec![Move::new(Change::Written(item.to_owned(), direction))]);
        match verb {
            // A player who may always pass need never lose.
            "pass" if self.mentions("nopass").count() == 0 && self.mentions("once").count() > 0 => {
                slots.all("place");
                return written("pass", 0);
            }
            "pass" => return None,
            "results" => {
                let letter = slots.text("letter")?;
                let resized = |size: &String| {
                    let is_its = size.contains(&letter)
                        && size.replace(&letter, "").chars().all(|sign| !sign.is_alphabetic());
                    let direction = if size.contains('-') { -i64::from(!size.contains('*')) } else { 1 };
                    is_its.then(|| Move::new(Change::Written(size.replace(&letter, "x"), direction)))
                };
                return slots.texts("result").iter().map(resized).collect();
            }
            "square" if slots.text("place").is_none_or(|place| place == "any" || place == "the") => {
                return written("x*x", 1);
            }
            "resize" if slots.text("place").is_none_or(|place| place == "any" || place == "the") => {
                let size = slots.text("formula")?;
                return written(bare(&size), 0);
            }
            "position" => {
                let names = String::from_iter(bare(bare(&slots.text("from")?)).split(','));
                let is_in_order =
                    ["abcdef", "xyz"].iter().any(|all| all.get(..self.heap_count) == Some(&names));
                return written(bare(&slots.text("formula")?), 0).filter(|_| is_in_order);
            }
            "octal" => {
                let (taken, digit) =
                    (slots.text("n")?.parse().ok().filter(|&n| n < 32)?, slots.text("digit")?);
                return Some(vec![Move::new(Change::Octal(taken, digit))]);
            }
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
        let afterwards = slots.text("then");
        let is_of_one_heap = |place: &&Phrase| !matches!(&*place.text(), "the" | "any" | "both");
        let guards_one_heap = guard.iter().any(|guard| guard.find("place").iter().any(is_of_one_heap));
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
        // In «взять 2 камня или 3 камня, если…» the condition may be for both.
        let is_shift = |made: &Move| matches!(made.change, Change::Add(_) | Change::Take(_));
        if let [first, .., last] = &moves[..] {
            (!is_shift(first) || !is_shift(last) || first.guards.len() >= last.guards.len()).then_some(())?;
        }
        match (afterwards, &mut moves[..]) {
            (None, _) => {}
            (Some(term), [Move { change: Change::Times(factor), range: None, guards, .. }])
                if guards.is_empty() =>
            {
                *factor += &term;
            }
            _ => return None,
        }
        // In «если в первой куче…, можно удвоить её» the pronoun is that heap.
        let is_unplaced = |made: &Move| matches!(made.place.as_deref(), None | Some("the"));
        (!guards_one_heap || !moves.iter().any(is_unplaced)).then_some(())?;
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
            _ => self.state(guard.slots(), Some(OWN)).as_ref().map(State::formula),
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
                ("same", false) if verb == "add" => Move::new(Change::Times("2".to_owned())),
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
        let mut moves =
            slots.texts("n").iter().map(|n| change(&value(n)).map(Move::new)).collect::<Option<Vec<_>>>()?;
        for span in slots.all("span") {
            let mut slots = span.slots();
            let least = slots
                .text("low")
                .or(matches!(change("k")?, Change::Add(_) | Change::Take(_)).then(|| "1".to_owned()))?;
            moves.push(Move::ranged(
                change("k")?,
                format!("{}..{}", value(&least), value(&slots.text("high")?)),
            ));
        }
        Some(moves)
    }
}

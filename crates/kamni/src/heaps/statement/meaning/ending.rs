//! When play stops, and who has then won.

use std::ops::ControlFlow;

use super::state::{Relation, State};
use super::{Clause, Draft, Read, missing};
use crate::base::budget::{Budget, Meter};
use crate::heaps::game::{Expansion, Game};
use crate::heaps::statement::phrase::Slots;

const MOST_PROBES: u64 = 10_000;

/// What a sentence about the winner says.
struct Victory {
    last_wins: bool,
    /// The end, as it restates it. `Some(None)` where that is no condition on these heaps.
    end: Option<Option<State>>,
    names_the_last_move: bool,
    names_the_last_thing: bool,
    names_no_move: bool,
    /// Its end is joined by «и», not «то есть», and so may be a further condition.
    adds_a_condition: bool,
}

fn winner(last_wins: bool) -> &'static str {
    if last_wins { "last" } else { "other" }
}

/// A parity, a bound the other way, or an exact hit is a rule of its own.
fn may_restate(said: &State, end: &State, names_the_last_move: bool) -> bool {
    let way = |state: &State| state.threshold().map(|(_, way)| way);
    matches!(said.relation, Relation::Compared(..))
        && way(said).zip(way(end)).map_or(names_the_last_move, |(one, other)| one == other)
}

impl Draft<'_> {
    pub(super) fn ending(&mut self) -> Read {
        let (mut source, mut stops_with_no_move) = (None, false);
        for clause in self.tagged(&["end"]) {
            let states = clause.phrase.slots().all("state");
            if states.is_empty() {
                stops_with_no_move = true;
                continue;
            }
            let goes_on = clause.phrase.slots().has("while");
            let states: Option<Vec<_>> = states.iter().map(|state| self.state(state.slots(), None)).collect();
            let state = states.and_then(|states| {
                states.into_iter().reduce(|one, other| State {
                    measure: format!("{} or {}", one.formula(), other.formula()),
                    relation: Relation::Holds,
                })
            });
            let state = if goes_on {
                state
                    .and_then(State::denied)
                    .filter(|_| clause.phrase.find("place").iter().all(|place| place.text() != "any"))
            } else {
                state
            };
            let state = state.ok_or_else(|| clause.unclear())?;
            if self.end.replace(state).is_some() {
                return Err(clause.conflict());
            }
            source = Some(clause);
        }
        let (mut last_wins, mut by_last_thing) = (None, None);
        for clause in self.tagged(&["win"]) {
            let victory = self.victory(clause.phrase.slots()).ok_or_else(|| clause.unclear())?;
            if last_wins.replace(victory.last_wins).is_some_and(|earlier| earlier != victory.last_wins) {
                return Err(clause.conflict());
            }
            stops_with_no_move |= victory.names_no_move;
            by_last_thing = by_last_thing.or(victory.names_the_last_thing.then_some(clause));
            match (victory.end, &self.end) {
                (None, _) => {}
                (Some(None), None) => return Err(clause.unclear()),
                (Some(state), None) => (self.end, source) = (state, Some(clause)),
                (Some(Some(said)), Some(end))
                    if said == *end
                        || said.measure == end.measure
                            && said.threshold().is_some()
                            && said.threshold() == end.threshold() => {}
                // Only a restatement may be set aside: a second way to win or lose is another game.
                (Some(said), Some(end))
                    if source.is_some_and(|source| source.phrase.tag == "end")
                        && !victory.adds_a_condition
                        && said
                            .as_ref()
                            .is_none_or(|said| may_restate(said, end, victory.names_the_last_move))
                        && (victory.names_the_last_move
                            || self.tagged(&["win"]).count() == 1 && victory.last_wins) =>
                {
                    self.notes.push(msg!("statement-end-restated", end = end.formula()));
                }
                (Some(_), Some(_)) => return Err(clause.conflict()),
            }
        }
        if let Some(end) = self.end.clone() {
            self.line("end", &end.formula(), source);
        }
        if let Some(clause) = by_last_thing {
            self.check_last_thing(clause, stops_with_no_move)?;
        }
        if self.conditional_winner(last_wins)? {
            return Ok(());
        }
        match last_wins {
            Some(true) => {}
            Some(false) => self.line("winner", "other", self.tagged(&["win"])),
            None if self.end.is_none() && self.direction < 0 => {
                self.notes.push(msg!("statement-usual-winner"))
            }
            None => return Err(missing(msg!("statement-no-winner"))),
        }
        self.last_wins = last_wins.or(Some(true));
        let is_bounded =
            self.end.is_some() || self.direction <= 0 || self.tagged(&["limit"]).next().is_some();
        if is_bounded { Ok(()) } else { Err(missing(msg!("statement-no-end"))) }
    }

    fn victory(&self, mut slots: Slots) -> Option<Victory> {
        let (names_the_last_move, names_the_last_thing, names_no_move) =
            (slots.has("last"), slots.has("took"), slots.has("stuck"));
        let unsaid = self.end.as_ref().map(|end| end.measure.as_str());
        let end = slots.phrase("state").map(|state| self.state(state.slots(), unsaid));
        // The player with no move, like the opponent, is not the one who moved last.
        let last_wins = (slots.text("side")? == "win") != (slots.has("other") || names_no_move);
        (!slots.has("such") || self.end.is_some()).then_some(())?;
        let is_one_player = !names_no_move || !(names_the_last_move || names_the_last_thing || end.is_some());
        let is_every_heap = |place: String| place == "both" || place == "the" && self.heap_count == 1;
        slots.text("place").is_none_or(is_every_heap).then_some(())?;
        // Where stones are taken, those that a player gathers are not the heap.
        (!slots.has("gathers") || self.direction > 0).then_some(())?;
        let adds_a_condition = slots.has("also");
        slots
            .done(Victory {
                last_wins,
                end,
                names_the_last_move,
                names_the_last_thing,
                names_no_move,
                adds_a_condition,
            })
            .filter(|_| is_one_player)
    }

    /// «Кто взял последний камень» decides the game only if play cannot stop before that.
    fn check_last_thing(&self, clause: &Clause, stops_with_no_move: bool) -> Read {
        if self.direction >= 0
            || self.end.as_ref().is_some_and(|end| !end.formula().ends_with("== 0") || end.measure == "min")
        {
            return Err(clause.conflict());
        }
        let heaps =
            Vec::from_iter((0..self.heap_count).map(|heap| if heap == 0 { "1" } else { "0" })).join(", ");
        let game = self.rules(&[("heaps", &heaps)])?.bind(&[]);
        let meter = Meter::new(&Budget::default()).capped(MOST_PROBES);
        let start = game.start(&[]).ok().flatten().ok_or_else(|| clause.unclear())?;
        let can_take_one =
            matches!(game.expand(&start, &meter, |_| ControlFlow::Break(())), Ok(Expansion::Moves));
        let is_anyones = self.mentions("turn").all(|turn| turn.slots().text("by").is_none())
            && self.tagged(&["repeat"]).next().is_none();
        if can_take_one && is_anyones || stops_with_no_move {
            Ok(())
        } else {
            Err(clause.fault(msg!("statement-leftover")))
        }
    }

    /// «Если при этом в куче не более 70 камней, побеждает…, иначе…» Gives whether there is such a rule.
    fn conditional_winner(&mut self, usual: Option<bool>) -> Read<bool> {
        let (mut cases, mut rule) = (Vec::<(State, bool)>::new(), None);
        for clause in self.tagged(&["verdict", "otherwise"]) {
            let mut slots = clause.phrase.slots();
            // «…, иначе — его соперник».
            if let (true, [(_, last_wins)], None) = (slots.has("opposite"), &cases[..], rule) {
                rule = Some(!*last_wins);
                continue;
            }
            let when = slots
                .phrase("when")
                .map(|when| self.state(when.slots(), self.end.as_ref().map(|end| end.measure.as_str())));
            let victory = self.victory(slots).filter(|victory| {
                victory.end.is_none() && !victory.names_no_move && !victory.names_the_last_thing
            });
            match (when, victory, self.end.is_some() && rule.is_none()) {
                (Some(Some(when)), Some(victory), true) => cases.push((when, victory.last_wins)),
                (None, Some(victory), true) if !cases.is_empty() => rule = Some(victory.last_wins),
                _ => return Err(clause.unclear()),
            }
        }
        let Some(last) = self.tagged(&["verdict", "otherwise"]).last() else { return Ok(false) };
        // «Если не больше 70…; если больше 70…»
        if let ([(one, _), (other, last_wins)], None) = (&cases[..], rule)
            && one.measure == other.measure
            && one
                .threshold()
                .zip(other.threshold())
                .is_some_and(|((n, way), (m, other_way))| way != other_way && n - way == m)
        {
            rule = Some(*last_wins);
            cases.pop();
        }
        let rest = rule
            .or(usual)
            .filter(|&rest| cases.iter().any(|(_, last_wins)| *last_wins != rest))
            .ok_or_else(|| last.unclear())?;
        let cases = cases
            .iter()
            .map(|(when, last_wins)| format!("{} if {} else ", winner(*last_wins), when.formula()));
        self.line(
            "winner",
            &(String::from_iter(cases) + winner(rest)),
            self.tagged(&["win", "verdict", "otherwise"]),
        );
        Ok(true)
    }
}

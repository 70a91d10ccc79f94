//! A derivation, as a teacher would write it.

use super::MOST_STARTS;
use super::algebra::Cases;
use super::argument::{Derivation, Inequality, Lemma, Place, Reason, Row, Topic};
use super::check::MOST_RUNS;
use super::set::{Set, TOP};
use super::sorting::{Moves, Stage};
use crate::document::{Document, Language};
use crate::heaps::game::{Outcome, Player};
use crate::heaps::rules::{Op, Pick};
use crate::heaps::wording::conditions::Narrator;

/// A longer run of values is written as an inequality.
const LONGEST_LISTED_RUN: i64 = 3;
const LONGEST_UNBROKEN_LIST: usize = 6;

/// A formula that no line break may part.
pub(super) fn unbroken(formula: &str) -> String {
    formula.replace(' ', "\u{a0}")
}

/// `2, 5–9`, or `1, 4, …, 73; 74`.
fn listed(set: &Set) -> String {
    let parts = set.progressions();
    let is_spaced = |part: &(i64, i64, i64)| part.2 > 1;
    let text = |&(first, last, stride): &(i64, i64, i64)| match stride {
        _ if first == last => first.to_string(),
        1 => format!("{first}–{last}"),
        _ => unbroken(&format!("{first}, {}, {}, …, {last}", first + stride, first + 2 * stride)),
    };
    let groups = parts.chunk_by(|one, other| !is_spaced(one) && !is_spaced(other));
    groups.map(|parts| parts.iter().map(text).collect::<Vec<_>>().join(", ")).collect::<Vec<_>>().join("; ")
}

struct Writer<'a> {
    narrator: &'a Narrator<'a>,
    language: Language,
    derivation: &'a Derivation,
}

impl Derivation {
    /// Why the answer's values fit and no others do. The first derivation explains the signs.
    pub(crate) fn write(
        &self,
        document: &mut Document,
        narrator: &Narrator,
        pick: Pick,
        answer: &str,
        is_first: bool,
    ) {
        let language = narrator.language;
        let writer = Writer { narrator, language, derivation: self };
        let mut opening = Some(say!(language, "derived-why", letter = &self.letter));
        for (op, way) in [(Op::FloorDiv, "down"), (Op::CeilDiv, "up")] {
            let mut is_used = false;
            for expr in narrator.rules.expressions() {
                expr.walk(&mut |part| is_used |= part.as_binary().is_some_and(|(own, ..)| own == op));
            }
            if is_first && is_used && self.has_inequalities() {
                opening =
                    opening.map(|text| format!("{text} {}", say!(language, "derived-rounding", way = way)));
            }
        }
        let mut closing = Vec::new();
        for lemma in &self.lemmas {
            if !closing.is_empty() {
                document.paragraph(closing.join(" "));
            }
            closing = writer.lemma(document, opening.take(), lemma);
        }
        for stage in &self.stages {
            writer.stage(document, opening.take(), stage);
        }
        closing.extend(opening);
        let values = writer.set(&self.fits);
        let is_just_found = self.lemmas.last().is_some_and(|lemma| {
            lemma.found == self.fits
                && (matches!(lemma.topic, Topic::Lucky(_))
                    || matches!(self.levels[..], [level] if lemma.topic == Topic::Level(level)))
        });
        let levels =
            language.list_and(&self.levels.iter().map(|&level| writer.name(level)).collect::<Vec<_>>());
        closing.extend(match self.fits.is_empty() {
            _ if is_just_found => None,
            true => Some(say!(language, "derived-asked-none")),
            _ if self.levels.is_empty() => Some(say!(language, "derived-asked", values = values)),
            _ => Some(say!(language, "derived-asked-levels", levels = levels, values = values)),
        });
        let answer = match answer.split_once(", ") {
            Some((one, other)) if !other.contains(',') => {
                &language.list_and(&[one.to_owned(), other.to_owned()])
            }
            _ => answer,
        };
        let picked = |pick, n: usize| say!(language, "derived-pick", pick = pick, n = n, answer = answer);
        closing.extend(match pick {
            Pick::Least(n) if self.fits.len() > n as i64 => Some(picked("least", n)),
            Pick::Greatest(n) if self.fits.len() > n as i64 => Some(picked("greatest", n)),
            Pick::Ends if self.fits.len() > 2 => Some(picked("ends", 2)),
            Pick::Count if !self.fits.is_empty() => Some(picked("count", 1)),
            Pick::Sum if !self.fits.is_empty() => Some(picked("sum", 1)),
            Pick::Product if !self.fits.is_empty() => Some(picked("product", 1)),
            _ => None,
        });
        document.paragraph(closing.join(" "));
    }
}

impl Writer<'_> {
    /// Returns the closing sentences, which the caller may add to.
    fn lemma(&self, document: &mut Document, opening: Option<String>, lemma: &Lemma) -> Vec<String> {
        let (language, mut closing) = (self.language, Vec::new());
        document.paragraph(opening.into_iter().chain(self.aim(lemma)).collect::<Vec<_>>().join(" "));
        let is_sieve = matches!(lemma.topic, Topic::Level(plies) if plies.is_multiple_of(2));
        let is_hopeless =
            |row: &Row| !is_sieve && matches!(&row.reason, Reason::Known(_, target) if target.is_empty());
        let (mut items, mut left_over) = (Vec::new(), None);
        for row in &lemma.rows {
            if is_hopeless(row) {
                continue;
            }
            let Reason::Loses(at_once, traps) = &row.reason else {
                items.push(self.row(row, lemma.topic, is_sieve));
                continue;
            };
            document.list(std::mem::take(&mut items));
            left_over.into_iter().for_each(|sentence| document.paragraph(sentence));
            let (made, at_once) = (self.path(row, None), self.opponent_wins(at_once, "only"));
            document.paragraph(match traps.is_empty() {
                true => format!("{made}: {at_once}."),
                false => say!(language, "derived-row-apart", made = made, at_once = at_once),
            });
            document.list(traps.iter().map(|trap| self.row(trap, Topic::Level(3), false)).collect());
            left_over = Some(self.outcome(&row.fits, true));
        }
        let hopeless = lemma.rows.iter().filter(|row| is_hopeless(row)).map(|row| self.path(row, None));
        let hopeless: Vec<_> = hopeless.collect();
        if !hopeless.is_empty() {
            let (made, level) = (language.list_and(&hopeless), self.target(lemma.topic));
            items.push(say!(
                language,
                "derived-row-no-target",
                made = made,
                n = hopeless.len(),
                level = level
            ));
        }
        closing.extend(left_over);
        document.list(items);
        let (values, is_empty) = (self.set(&lemma.found), lemma.found.is_empty());
        match lemma.topic {
            Topic::Lucky(_) => {
                closing.extend(lemma.has_idle_moves.then(|| say!(language, "derived-other-games")));
                closing.push(match is_empty {
                    true => say!(language, "derived-lucky-never"),
                    false => say!(language, "derived-lucky-found", values = values),
                });
            }
            Topic::Level(plies) => {
                if lemma.has_idle_moves && !is_empty && is_sieve {
                    closing.push(say!(language, "derived-other-moves"));
                }
                closing.push(match is_empty {
                    true => say!(language, "derived-level-never", level = self.name(plies)),
                    false => say!(language, "derived-level-found", level = self.name(plies), values = values),
                });
            }
        }
        closing
    }

    fn stage(&self, document: &mut Document, opening: Option<String>, stage: &Stage) {
        let language = self.language;
        let mut lead = Vec::from_iter(opening);
        let mut tell = |sentences: Vec<String>, moves: &[Moves]| {
            lead.extend(sentences);
            document.paragraph(std::mem::take(&mut lead).join(" "));
            document.list(moves.iter().map(|moves| self.moves(moves)).collect());
        };
        let found = |heaps: &Set| say!(language, "sorted-found", n = heaps.len(), heaps = listed(heaps));
        match stage {
            Stage::Ends(heaps, outcome) => {
                let side = if *outcome == Outcome::Win { "win" } else { "loss" };
                tell(
                    vec![say!(language, "sorted-ends", n = heaps.len(), heaps = listed(heaps), side = side)],
                    &[],
                );
            }
            Stage::Won(plies, heaps, _) | Stage::Lost(plies, heaps, _) if heaps.is_empty() => {
                tell(vec![self.definition(*plies), say!(language, "sorted-none")], &[]);
            }
            Stage::Won(plies, heaps, moves) => {
                tell(
                    vec![self.definition(*plies), found(heaps), say!(language, "sorted-moves-to-target")],
                    moves,
                );
            }
            Stage::Lost(plies, heaps, [all, _]) => {
                let every = say!(language, "sorted-every-move", n = heaps.len());
                tell(vec![self.definition(*plies), found(heaps), every], all);
            }
            Stage::Blunders(moves) => {
                let cast = &self.narrator.cast;
                let (player, first_of) = (cast.name(Player::Second), cast.of(Player::First));
                let overshoot = if self.derivation.can_overshoot { "yes" } else { "no" };
                let aim = say!(
                    language,
                    "sorted-blunders",
                    player = player,
                    first_of = first_of,
                    overshoot = overshoot
                );
                let ending = match moves.is_empty() {
                    true => say!(language, "sorted-none"),
                    false => say!(language, "sorted-blunders-from"),
                };
                tell(vec![aim, ending], moves);
            }
            Stage::Outcomes(losing, [all, winning]) => {
                let grows = all
                    .iter()
                    .chain(winning)
                    .any(|moves| moves.to.values().min() > moves.from.values().min());
                let claim = say!(language, "sorted-outcomes", way = if grows { "up" } else { "down" });
                if !losing.is_empty() {
                    let losing = say!(language, "sorted-losing", n = losing.len(), heaps = listed(losing));
                    tell(vec![claim, losing], all);
                } else {
                    tell(vec![claim], &[]);
                }
                if !winning.is_empty() {
                    tell(vec![say!(language, "sorted-winning")], winning);
                }
                let [first, second] =
                    [Player::First, Player::Second].map(|player| self.narrator.cast.name(player));
                tell(vec![say!(language, "sorted-strategy", first = first, second = second)], &[]);
            }
        }
        if let Stage::Lost(plies, _, [_, escapes]) = stage
            && !escapes.is_empty()
        {
            tell(vec![say!(language, "sorted-escapes", levels = self.winning_levels(*plies))], escapes);
        }
    }

    fn moves(&self, Moves { from, by, to }: &Moves) -> String {
        let (language, from, to) = (self.language, listed(from), listed(to));
        match by {
            Some(by) => say!(language, "sorted-move", from = from, by = self.narrator.action(by), to = to),
            None => say!(language, "sorted-moves", from = from, to = to),
        }
    }

    fn definition(&self, plies: u64) -> String {
        let (language, level, n) = (self.language, self.name(plies), plies.div_ceil(2));
        if plies == 1 {
            return say!(language, "derived-first-level", level = level);
        }
        let target = self.target(Topic::Level(plies));
        let overshoot = if self.derivation.can_overshoot { "yes" } else { "no" };
        match plies % 2 {
            1 => say!(language, "derived-winning-level", level = level, n = n, target = target),
            _ => say!(
                language,
                "derived-losing-level",
                level = level,
                n = n,
                levels = target,
                overshoot = overshoot
            ),
        }
    }

    /// What a lemma looks for, and how.
    fn aim(&self, lemma: &Lemma) -> Vec<String> {
        let (language, cast) = (self.language, &self.narrator.cast);
        let overshoot = if self.derivation.can_overshoot { "yes" } else { "no" };
        let (Topic::Level(plies) | Topic::Lucky(plies)) = lemma.topic;
        let among = self.set(&lemma.among);
        let definition = match lemma.topic {
            Topic::Lucky(_) => {
                let (winner, first_of) = (Player::after(plies as usize - 1), cast.of(Player::First));
                let player = cast.name(winner);
                return vec![say!(
                    language,
                    "derived-lucky-aim",
                    n = plies,
                    player = player,
                    first_of = first_of,
                    overshoot = overshoot
                )];
            }
            Topic::Level(1) => {
                let moves = if lemma.has_idle_moves { "strongest" } else { "each" };
                return vec![self.definition(1), say!(language, "derived-first-moves", moves = moves)];
            }
            Topic::Level(_) => self.definition(plies),
        };
        let has_traps = lemma.rows.iter().any(|row| matches!(row.reason, Reason::Traps(..)));
        let mut sentences = vec![definition];
        sentences.extend(has_traps.then(|| say!(language, "derived-how-to-trap")));
        if has_traps || lemma.rows.iter().any(|row| matches!(row.reason, Reason::Opens(_))) {
            let kind = if self.derivation.can_overshoot || !lemma.is_monotone() {
                "any"
            } else if has_traps {
                "trap"
            } else {
                "win"
            };
            sentences.push(say!(language, "derived-which-inequalities", kind = kind));
        }
        if !lemma.among.is_empty() {
            sentences.push(say!(language, "derived-among", values = among));
        }
        sentences
    }

    fn row(&self, row: &Row, topic: Topic, is_sieve: bool) -> String {
        let (language, made) = (self.language, self.path(row, None));
        let reason = match &row.reason {
            Reason::Ends(ending) => return format!("{made}: {}.", self.inequality(ending)),
            Reason::Finishes(at_once, goes_on) => {
                let (made, needs) = (self.path(row, at_once.finish.as_deref()), self.needs(at_once));
                let reason = match goes_on.is_empty() {
                    true => needs,
                    false => {
                        say!(language, "derived-goes-on", needs = needs, condition = self.cases(goes_on))
                    }
                };
                let outcome = (row.fits != at_once.solution).then(|| self.outcome(&row.fits, false));
                return [format!("{made}: {reason}.")]
                    .into_iter()
                    .chain(outcome)
                    .collect::<Vec<_>>()
                    .join(" ");
            }
            Reason::Known(_, target) if target.is_empty() => {
                return say!(
                    language,
                    "derived-row-no-target",
                    made = made,
                    n = 1,
                    level = self.target(topic)
                );
            }
            Reason::Known(term, target) => {
                say!(language, "derived-needs", condition = self.member(term, target))
            }
            Reason::Opens(at_once) | Reason::Loses(at_once, _) => self.opponent_wins(at_once, "only"),
            Reason::Traps(at_once, replies) => {
                let reply = |reply: &Row| {
                    let Reason::Opens(finish) = &reply.reason else { return None };
                    let position = self.place(&reply.path[1]) + &self.allowed(reply);
                    Some(say!(
                        language,
                        "derived-after-reply",
                        position = position,
                        needs = self.needs(finish)
                    ))
                };
                let parts =
                    [self.opponent_wins(at_once, "if")].into_iter().chain(replies.iter().filter_map(reply));
                parts.collect::<Vec<_>>().join("; ")
            }
        };
        format!("{made}: {reason}. {}", self.outcome(&row.fits, is_sieve))
    }

    fn outcome(&self, fits: &Set, is_sieve: bool) -> String {
        let (language, values) = (self.language, self.set(fits));
        match (fits.is_empty(), is_sieve) {
            (true, _) => say!(language, "derived-nothing-fits"),
            (false, true) => say!(language, "derived-remains", values = values),
            (false, false) => say!(language, "derived-fits", values = values),
        }
    }

    /// `way` is the half of the equivalence that the argument needs: `if` or `only`.
    fn opponent_wins(&self, at_once: &Inequality, way: &str) -> String {
        match at_once.cases.is_empty() {
            true => say!(self.language, "derived-opponent-cannot"),
            false => {
                say!(self.language, "derived-opponent-wins", way = way, condition = self.inequality(at_once))
            }
        }
    }

    fn needs(&self, at_once: &Inequality) -> String {
        match at_once.cases.is_empty() {
            true => say!(self.language, "derived-no-win-at-once"),
            false => say!(self.language, "derived-needs", condition = self.inequality(at_once)),
        }
    }

    /// `7 + 4S ≥ 77, that is S ≥ 18`.
    fn inequality(&self, inequality: &Inequality) -> String {
        let language = self.language;
        let condition = self.cases(&inequality.cases);
        let solved = match self.set(&inequality.solution) {
            _ if inequality.solution.is_empty() => {
                say!(language, "derived-never-holds", condition = condition)
            }
            _ if inequality.solution.complement().is_empty() => {
                say!(language, "derived-always-holds", condition = condition)
            }
            values if values == condition => condition,
            values => say!(language, "derived-that-is", condition = condition, values = values),
        };
        match &inequality.others {
            Some(others) => {
                say!(language, "derived-weaker-moves", solved = solved, values = self.set(others))
            }
            None => solved,
        }
    }

    fn cases(&self, cases: &Cases) -> String {
        let case = |parts: &Vec<String>| {
            let text = self.language.list_and(&parts.iter().map(|part| unbroken(part)).collect::<Vec<_>>());
            if parts.len() > 1 && cases.len() > 1 { format!("({text})") } else { text }
        };
        self.language.list_or(&cases.iter().map(case).collect::<Vec<_>>())
    }

    fn path(&self, row: &Row, finish: Option<&str>) -> String {
        let ban = row.path.last().filter(|_| !matches!(row.reason, Reason::Ends(_)));
        let ban = ban.map(|place| self.narrator.ban_in_brackets(&place.context)).unwrap_or_default();
        // A remark is about the path's last move, so nothing may come between them.
        let finish = finish.filter(|_| ban.is_empty() && row.allowed.is_none());
        let heaps = row.path.iter().map(|place| place.heaps.as_str()).chain(finish);
        heaps.map(unbroken).collect::<Vec<_>>().join("\u{a0}→ ") + &ban + &self.allowed(row)
    }

    fn place(&self, place: &Place) -> String {
        unbroken(&place.heaps) + &self.narrator.ban_in_brackets(&place.context)
    }

    fn allowed(&self, row: &Row) -> String {
        let note =
            |allowed| format!(" ({})", say!(self.language, "derived-allowed", values = self.set(allowed)));
        row.allowed.as_ref().map(note).unwrap_or_default()
    }

    /// `W2`, `L1`.
    fn name(&self, plies: u64) -> String {
        let side = if plies % 2 == 1 { "win" } else { "loss" };
        say!(self.language, "derived-level", side = side, n = plies.div_ceil(2))
    }

    /// Where a level's moves must lead.
    fn target(&self, topic: Topic) -> String {
        let (Topic::Level(plies) | Topic::Lucky(plies)) = topic;
        if plies % 2 == 1 { self.name(plies - 1) } else { self.winning_levels(plies) }
    }

    fn winning_levels(&self, below: u64) -> String {
        self.language.list_or(&(1..below).step_by(2).map(|plies| self.name(plies)).collect::<Vec<_>>())
    }

    fn set(&self, set: &Set) -> String {
        self.member(&self.derivation.letter, set)
    }

    /// `S = 31, 34`, `35 ≤ S ≤ 69` or `S ∈ {31, 34–69}`, with `term` for `S`.
    fn member(&self, term: &str, set: &Set) -> String {
        if set.runs().len() > MOST_RUNS && set.len() <= MOST_STARTS {
            return format!("{}{{{}}}", unbroken(&format!("{term} ∈ ")), listed(set));
        }
        let is_listed = |&(low, high): &(i64, i64)| high - low < LONGEST_LISTED_RUN;
        let pieces = set.runs().iter().flat_map(|run| match *run {
            (low, high) if is_listed(run) => (low..=high).map(|value| value.to_string()).collect(),
            (low, TOP) => vec![low.to_string(), (low + 1).to_string(), "…".to_owned()],
            (low, high) => vec![format!("{low}–{high}")],
        });
        let pieces: Vec<_> = pieces.collect();
        let list = pieces.join(if pieces.len() <= LONGEST_UNBROKEN_LIST { ",\u{a0}" } else { ", " });
        let is_equation =
            set.runs().iter().all(is_listed) && (set.len() == 1 || term == self.derivation.letter);
        match *set.runs() {
            _ if is_equation => unbroken(&format!("{term} = ")) + &list,
            [(low, TOP)] => unbroken(&format!("{term} ≥ {low}")),
            [(0, high)] => unbroken(&format!("{term} ≤ {high}")),
            [run @ (low, high)] if !is_listed(&run) => unbroken(&format!("{low} ≤ {term} ≤ {high}")),
            _ => format!("{}{{{list}}}", unbroken(&format!("{term} ∈ "))),
        }
    }
}

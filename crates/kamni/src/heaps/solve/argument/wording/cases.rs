//! The arguments that go through cases: classes of remainders, stretches of heaps, or single replies.

use super::{Special, Teller};
use crate::document::{Align, Document};
use crate::heaps::engine::action::Action;
use crate::heaps::engine::position::Position;
use crate::heaps::game::Outcome;
use crate::heaps::solve::argument::bands::{Bands, Cover, Progression, Row};
use crate::heaps::solve::argument::replies::Replies;
use crate::heaps::solve::argument::residues::{Class, ResidueTable};
use crate::heaps::wording::conditions::Heap;

/// Replies that share an answer fill a cell up to about this many characters.
const CELL_WIDTH: usize = 36;

impl Teller<'_> {
    pub(super) fn residues(&mut self, table: &ResidueTable) {
        let ResidueTable { modulus, special, others } = table;
        let (language, narrator, count) = (self.language, self.narrator, self.start.len());
        let (cast, heaps, by_parity) = (&narrator.cast, narrator.heaps(), *modulus == 2);
        let classes = |classes: &mut dyn Iterator<Item = &Class>| {
            language.list_or(&Vec::from_iter(classes.map(|class| Position::text(class))))
        };
        let definition = match special.len() {
            1 if by_parity => {
                say!(language, "argue-even-definition", heaps = heaps, quantity = cast.quantity())
            }
            1 => say!(
                language,
                "argue-multiple-definition",
                heaps = heaps,
                quantity = cast.quantity(),
                modulus = modulus
            ),
            _ => {
                let remainders = classes(&mut special.iter().map(|(class, _)| class));
                say!(
                    language,
                    "argue-residues-definition",
                    heaps = heaps,
                    quantity = cast.quantity(),
                    modulus = modulus,
                    remainders = remainders
                )
            }
        };
        let stays = match special.len() {
            1 if by_parity => say!(language, "argue-even-stay", heaps = heaps),
            1 => say!(language, "argue-multiple-stay", heaps = heaps, modulus = modulus),
            _ => {
                let cases = special.iter().map(|(class, left)| {
                    say!(
                        language,
                        "argue-residue-leaves",
                        from = Position::text(class),
                        to = classes(&mut left.iter())
                    )
                });
                say!(language, "argue-residues-stay", cases = Vec::from_iter(cases).join("; "))
            }
        };
        let remainder = |remainder: &i128| match by_parity {
            true => say!(language, "argue-parity", n = remainder),
            false => remainder.to_string(),
        };
        let row = |(from, action, to): &(Class, Action, Class)| {
            let [before, after] =
                [from, to].map(|class| Vec::from_iter(class.iter().map(|&heap| heap.into())));
            let left = (special.len() > 1).then(|| Position::text(to));
            from.iter()
                .map(remainder)
                .chain([narrator.move_in_words(action, &before, &after)])
                .chain(left)
                .collect()
        };
        let mut titles: Vec<_> = match count {
            1 if by_parity => vec![capitalised(&cast.quantity())],
            1 => vec![say!(language, "argue-column-remainder")],
            _ if cast.is_number() => {
                (0..count).map(|heap| capitalised(&narrator.size_of(&Heap::Nth(heap)))).collect()
            }
            _ => (0..count).map(|heap| capitalised(&narrator.in_heap(&Heap::Nth(heap)))).collect(),
        };
        titles.push(say!(language, "column-move"));
        titles
            .extend((special.len() > 1).then(|| say!(language, "argue-column-new-remainder", heaps = heaps)));
        let mut table = Document::default();
        table.aligned_table(Align::Left, titles, others.iter().map(row).collect());
        let enters = match by_parity {
            true => say!(language, "argue-even-enter"),
            false => say!(language, "argue-residues-enter", modulus = modulus),
        };
        self.special(Special { definition, stays, enters, table, ending: self.runs_out(false) });
    }

    pub(super) fn bands(&mut self, bands: &Bands) {
        let (language, player) = (self.language, self.player);
        let count = |heaps: &Progression| if heaps.low == heaps.high { 1 } else { 2 };
        let losing = bands
            .rows
            .iter()
            .rev()
            .filter_map(|row| if let Row::Losing(heaps, _) = row { Some(heaps) } else { None });
        let finishing =
            bands.ends.iter().filter(|(_, outcome)| *outcome == Outcome::Loss).map(|(heaps, _)| heaps);
        let mut wanted = Vec::from_iter(losing.copied());
        let is_short = |heaps: &Progression| heaps.stride > 1 && heaps.high - heaps.low < 4 * heaps.stride;
        // Short patterns interleave, and read better as their heaps in the order of play.
        for Progression { low, high, stride } in
            Vec::from_iter(wanted.extract_if(.., |heaps| is_short(heaps)))
        {
            wanted.extend((low..=high).step_by(stride as usize).map(|heap| Progression {
                low: heap,
                high: heap,
                stride: 1,
            }));
        }
        wanted.sort_by_key(|heaps| heaps.low * bands.direction);
        wanted.extend(finishing);
        let positions = self.progressions(&wanted);
        self.strategy(
            [say!(language, "argue-bands", player = player, positions = positions).replace("….", "…")]
                .into_iter()
                .chain(self.opening()),
        );
        self.document.paragraph(format!(
            "{} {}",
            say!(language, "argue-from-the-end"),
            say!(language, "explain-method")
        ));
        let ends = bands.ends.iter().map(|(heaps, outcome)| {
            let outcome = if *outcome == Outcome::Loss { "loss" } else { "win" };
            say!(
                language,
                "argue-band-over",
                heaps = self.progression(*heaps),
                n = count(heaps),
                outcome = outcome
            )
        });
        let rows = bands.rows.iter().map(|row| match row {
            Row::Losing(heaps, left) if left.is_empty() => {
                say!(language, "argue-band-stuck", heaps = self.progression(*heaps), n = count(heaps))
            }
            Row::Losing(heaps, left) => {
                say!(
                    language,
                    "argue-band-losing",
                    heaps = self.progression(*heaps),
                    n = count(heaps),
                    left = self.progressions(left)
                )
            }
            Row::Winning(heaps, covers) => {
                let moves =
                    Vec::from_iter(covers.iter().map(|cover| self.cover(cover, covers.len() > 1))).join("; ");
                say!(
                    language,
                    "argue-band-winning",
                    heaps = self.progression(*heaps),
                    n = count(heaps),
                    moves = moves
                )
            }
        });
        let items = ends.chain(rows).map(|item| item.replace("….", "…")).collect();
        self.document.list(items);
        if bands.rows.iter().any(|(Row::Losing(heaps, _) | Row::Winning(heaps, _))| heaps.stride > 1) {
            self.document.paragraph(say!(language, "argue-in-turn"));
        }
        self.document.paragraph(say!(
            language,
            "argue-bands-end",
            player = player,
            other = self.other,
            quantity = self.narrator.cast.quantity(),
            way = if bands.direction > 0 { "add" } else { "take" },
            turn = if self.argument.opening.is_some() { "first" } else { "second" }
        ));
    }

    fn cover(&self, cover: &Cover, is_part: bool) -> String {
        let language = self.language;
        let told = match cover.by.map(|(step, left)| (step.action(), self.progression(left))) {
            Some((Some(action), left)) => {
                say!(language, "argue-cover-move", action = self.narrator.action(&action), left = left)
            }
            Some((None, left)) => say!(language, "argue-cover-leaves", left = left),
            None => say!(language, "argue-cover-stuck"),
        };
        if is_part {
            say!(language, "argue-cover-part", heaps = self.progression(cover.heaps), told = told)
        } else {
            told
        }
    }

    fn progressions(&self, all: &[Progression]) -> String {
        let texts: Vec<_> = all.iter().map(|&heaps| self.progression(heaps)).collect();
        if texts.iter().any(|text| text.contains(',')) {
            texts.join("; ")
        } else {
            self.language.list_or(&texts)
        }
    }

    fn progression(&self, heaps: Progression) -> String {
        let Progression { low, high, stride } = heaps;
        match (high - low) / stride {
            0 => low.to_string(),
            _ if heaps.is_endless() && stride == 1 => say!(self.language, "argue-and-more", n = low),
            _ if heaps.is_endless() => format!("{low}, {}, {}, …", low + stride, low + 2 * stride),
            _ if stride == 1 => format!("{low}–{high}"),
            gaps @ ..=3 => Vec::from_iter((0..=gaps).map(|n| (low + n * stride).to_string())).join(", "),
            _ => format!("{low}, {}, …, {high}", low + stride),
        }
    }

    pub(super) fn replies(&mut self, table: &[Replies]) {
        let (language, narrator, player) = (self.language, self.narrator, self.player);
        let left: Vec<_> = table.iter().skip(1).map(|replies| Position::text(&replies.left.heaps)).collect();
        let plan = say!(
            language,
            "argue-replies",
            player = player,
            other_of = &self.other_of,
            n = left.len(),
            positions = language.list_or(&left)
        );
        self.strategy(self.opening().into_iter().chain([plan]));
        self.document.paragraph(say!(
            language,
            "argue-replies-why",
            player = player,
            other_of = &self.other_of,
            n = left.len()
        ));
        let mut rows = Vec::new();
        for Replies { left, answers } in table {
            let mut first_cell = narrator.position(left);
            for (replies, answer) in answers {
                let answer = match answer {
                    Some((position, true)) => {
                        say!(language, "argue-answer-wins", position = Position::text(&position.heaps))
                    }
                    Some((position, false)) => narrator.position(position),
                    None => say!(language, "argue-answer-needless", other = self.other),
                };
                let texts: Vec<_> = replies.iter().map(|reply| Position::text(&reply.heaps)).collect();
                for texts in texts.chunks((CELL_WIDTH / (texts[0].len() + 2)).max(1)) {
                    rows.push(vec![std::mem::take(&mut first_cell), texts.join(", "), answer.clone()]);
                }
            }
        }
        let titles = [
            say!(language, "column-leaves"),
            say!(language, "argue-column-after", of = &self.other_of),
            say!(language, "argue-column-after", of = &self.of),
        ];
        self.document.aligned_table(Align::Left, titles, rows);
    }
}

fn capitalised(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}

//! The strategy in words.

use num_bigint::BigInt;

use super::{Ground, Losing, Residues, Rule, Strategy};
use crate::document::{Align, Document};
use crate::heaps::engine::position::Position;
use crate::heaps::engine::theory::Reach;
use crate::heaps::game::{Player, winner_name};
use crate::heaps::rules::Expr;
use crate::heaps::solve::lesson::Lesson;
use crate::heaps::wording::conditions::Narrator;

/// Longer numbers are not worth spelling out in binary.
const MOST_BITS: u64 = 64;

impl Narrator<'_> {
    pub fn strategy(&self, document: &mut Document, lesson: &Lesson) {
        let solution = &lesson.solution;
        let language = self.language;
        let Some(winner) = solution.outcome.winner(solution.to_move()) else { return };
        let Some(strategy) = &lesson.strategy else {
            if solution.needs_a_strategy() {
                document.heading(say!(language, "heading-strategy"));
                document.paragraph(say!(language, "strategy-none", player = self.cast.name(winner)));
            }
            return;
        };
        document.heading(say!(language, "heading-strategy"));
        let mut sentences: Vec<_> = strategy
            .losing
            .iter()
            .map(|losing| match losing {
                Losing::Residues(residues) => {
                    say!(language, "strategy-losing", such = self.residues(residues))
                }
                Losing::Condition(condition) => self.losing_condition(condition),
                Losing::Statement(statement) => crate::document::say(language, statement),
            })
            .collect();
        sentences.push(self.rule(strategy, winner));
        if let Some(opening) = &strategy.opening {
            // "Such a number" must follow straight on from the numbers that it means.
            let place = sentences.len() - usize::from(!matches!(strategy.rule, Rule::Residues(_)));
            sentences.insert(
                place,
                say!(
                    language,
                    "strategy-opening",
                    player = self.cast.name(winner),
                    position = Position::text(opening)
                ),
            );
        }
        sentences.extend(strategy.finishes.then(|| say!(language, "strategy-finish")));
        sentences.push(match strategy.ground {
            Ground::Check => say!(language, "strategy-checked"),
            Ground::Theorem(Reach::ThisStart) => say!(language, "strategy-proved-here"),
            Ground::Theorem(Reach::EverySize) => say!(language, "strategy-proved"),
        });
        document.paragraph(sentences.join(" "));
        if let Rule::Grundy(values, _) = &strategy.rule {
            let columns = [say!(language, "axis-heap")]
                .into_iter()
                .chain((0..values.len()).map(|heap| format!("{heap:2}")));
            let row = [say!(language, "axis-grundy")]
                .into_iter()
                .chain(values.iter().map(u32::to_string))
                .collect();
            document.aligned_table(Align::Right, columns, vec![row]);
        }
        if let Some(written) = &strategy.written {
            document.paragraph(say!(language, "strategy-written"));
            let player = winner_name(Some(winner));
            document.verbatim(vec![say!(language, "strategy-flags", player = player, strategy = written)]);
        }
    }

    fn losing_condition(&self, condition: &Expr) -> String {
        let (language, narrator) = (self.language, Self::new(self.rules, self.language));
        let condition = narrator.condition(condition, &[]);
        let sentence = if self.rules.end.is_some() {
            say!(language, "strategy-losing-in-play", condition = condition)
        } else {
            say!(language, "strategy-losing-when", condition = condition)
        };
        Vec::from_iter([sentence].into_iter().chain(narrator.glossary())).join(" ")
    }

    /// `is divisible by 3`, to follow "the number of stones".
    fn residues(&self, residues: &Residues) -> String {
        let language = self.language;
        let numbers =
            |numbers: &[i64]| language.list_or(&numbers.iter().map(i64::to_string).collect::<Vec<_>>());
        let periodic = match (residues.modulus, residues.remainders.as_slice()) {
            (2, [0]) => say!(language, "residues-even"),
            (2, [1]) => say!(language, "residues-odd"),
            (modulus, [0]) => say!(language, "residues-multiple", modulus = modulus),
            (modulus, remainders) => {
                say!(language, "residues-remainders", modulus = modulus, remainders = numbers(remainders))
            }
        };
        match residues.smaller.as_slice() {
            _ if residues.from <= 0 => periodic,
            [] => say!(language, "residues-from", periodic = periodic, from = residues.from),
            smaller => say!(
                language,
                "residues-from-or",
                periodic = periodic,
                from = residues.from,
                smaller = numbers(smaller)
            ),
        }
    }

    fn rule(&self, strategy: &Strategy, winner: Player) -> String {
        let (language, player, other_of) =
            (self.language, self.cast.name(winner), self.cast.of(winner.other()));
        match &strategy.rule {
            Rule::Complement(total) if *total < 0 => {
                say!(language, "rule-complement-take", player = player, other_of = other_of, n = -total)
            }
            Rule::Complement(total) => {
                say!(language, "rule-complement-add", player = player, other_of = other_of, n = total)
            }
            Rule::Residues(residues) if matches!(&strategy.losing, Some(Losing::Residues(losing)) if losing.is_like(residues)) =>
            {
                say!(language, "rule-leave-losing", player = player)
            }
            Rule::Residues(residues) => say!(
                language,
                "rule-residues",
                player = player,
                heaps = self.heaps(),
                such = self.residues(residues)
            ),
            Rule::LeaveLosing => say!(language, "rule-leave-lost", player = player),
            Rule::Mirror if self.rules.splits() => {
                say!(language, "rule-mirror-pairs", player = player, other_of = other_of)
            }
            Rule::Mirror => say!(language, "rule-mirror", player = player),
            Rule::NimSum { is_misere: false } => say!(language, "rule-nim", player = player),
            Rule::NimSum { is_misere: true } => say!(language, "rule-misere-nim", player = player),
            Rule::Grundy(_, None) => say!(language, "rule-grundy", player = player),
            Rule::Grundy(_, Some(period)) => {
                let repeats =
                    say!(language, "rule-grundy-period", period = period.length, from = period.preperiod);
                format!("{} {repeats}", say!(language, "rule-grundy", player = player))
            }
            Rule::Positions(positions) => {
                let texts: Vec<_> = positions.iter().map(|heaps| Position::text(heaps)).collect();
                match (&strategy.opening, texts.as_slice()) {
                    (Some(_), [_]) => say!(language, "rule-only-position"),
                    _ => say!(
                        language,
                        "rule-positions",
                        player = player,
                        n = texts.len(),
                        positions = texts.join(", ")
                    ),
                }
            }
        }
    }

    /// The nim-sum worked out in binary, at the position and after a winning move.
    pub fn nim_sums(&self, document: &mut Document, sums: &[Vec<(BigInt, BigInt)>]) {
        let language = self.language;
        let width = sums.iter().flatten().map(|(_, value)| value.bits()).max().unwrap_or(0).max(1);
        let is_nim = sums.iter().flatten().all(|(heap, value)| heap == value);
        for (index, heaps) in sums.iter().enumerate() {
            let sum = heaps.iter().fold(BigInt::ZERO, |sum, (_, value)| sum ^ value);
            if index == 0 {
                document.heading(say!(language, "heading-nim-sum"));
            }
            document.paragraph(match (index, sum == BigInt::ZERO) {
                (0, true) => say!(language, "nim-sum-zero"),
                (0, false) => say!(language, "nim-sum-not-zero"),
                _ => say!(language, "nim-sum-after"),
            });
            let mut titles = vec![
                say!(language, "axis-heap"),
                say!(language, "axis-grundy"),
                say!(language, "column-binary"),
            ];
            let cells = |name: String, value: &BigInt| {
                vec![name, value.to_string(), format!("{value:0width$b}", width = width as usize)]
            };
            let mut rows: Vec<_> = heaps.iter().map(|(heap, value)| cells(heap.to_string(), value)).collect();
            rows.push(cells(say!(language, "row-nim-sum"), &sum));
            let unneeded = if width > MOST_BITS { Some(2) } else { is_nim.then_some(1) };
            if let Some(column) = unneeded {
                rows.iter_mut().chain([&mut titles]).for_each(|cells| drop(cells.remove(column)));
            }
            document.aligned_table(Align::Right, titles, rows);
        }
    }
}

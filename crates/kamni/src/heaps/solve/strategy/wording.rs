//! The strategy in words.

use super::{Ground, Losing, Residues, Rule, Strategy};
use crate::document::{Document, Language};
use crate::heaps::engine::position::Position;
use crate::heaps::engine::theory::Reach;
use crate::heaps::game::{Player, winner_name};
use crate::heaps::rules::Expr;
use crate::heaps::wording::conditions::Narrator;

impl Narrator<'_> {
    /// For a game that has no argument in words.
    pub fn strategy(&self, document: &mut Document, strategy: Option<&Strategy>, winner: Player) {
        let (language, player) = (self.language, self.cast.name(winner));
        document.heading(say!(language, "heading-strategy"));
        let Some(strategy) = strategy else {
            return document.paragraph(say!(language, "strategy-none", player = player));
        };
        let mut sentences: Vec<_> = self.losing(strategy).into_iter().collect();
        sentences.push(self.rule(strategy, winner));
        if let Some(opening) = &strategy.opening {
            // "Such a number" must follow straight on from the numbers that it means.
            let place = sentences.len() - usize::from(!matches!(strategy.rule, Rule::Residues(_)));
            sentences.insert(
                place,
                say!(language, "strategy-opening", player = player, position = Position::text(opening)),
            );
        }
        sentences.extend(strategy.finishes.then(|| say!(language, "strategy-finish")));
        sentences.push(self.ground(strategy.ground));
        document.paragraph(sentences.join(" "));
    }

    /// What is proved beyond this start, to follow an argument, unless that takes a formula.
    pub fn general_rule(&self, document: &mut Document, strategy: &Strategy) {
        let narrator = Self::new(self.rules, self.language);
        if let Some(Losing::Condition(condition)) = &strategy.losing {
            narrator.condition(condition, &[]);
        }
        let ground =
            (strategy.ground == Ground::Theorem(Reach::EverySize)).then(|| self.ground(strategy.ground));
        if let Some(losing) = self.losing(strategy).filter(|_| narrator.glossary().is_none()) {
            document.paragraph(Vec::from_iter([losing].into_iter().chain(ground)).join(" "));
        }
    }

    /// The notation of `check` is English, and would only puzzle the reader of a Russian solution.
    pub fn written_strategy(&self, document: &mut Document, strategy: &Strategy, winner: Player) {
        if let (Some(written), language @ Language::English) = (&strategy.written, self.language) {
            document.paragraph(say!(language, "strategy-written"));
            let player = winner_name(Some(winner));
            document.verbatim(vec![say!(language, "strategy-flags", player = player, strategy = written)]);
        }
    }

    fn ground(&self, ground: Ground) -> String {
        match ground {
            Ground::Check => say!(self.language, "strategy-checked"),
            Ground::Theorem(Reach::ThisStart) => say!(self.language, "strategy-proved-here"),
            Ground::Theorem(Reach::EverySize) => say!(self.language, "strategy-proved"),
        }
    }

    fn losing(&self, strategy: &Strategy) -> Option<String> {
        Some(match strategy.losing.as_ref()? {
            Losing::Residues(residues) => {
                say!(
                    self.language,
                    "strategy-losing",
                    quantity = self.cast.quantity(),
                    such = self.residues(residues)
                )
            }
            Losing::Condition(condition) => self.losing_condition(condition),
            Losing::Statement(statement) => crate::document::say(self.language, statement),
        })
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
            Rule::Complement(total) => say!(
                language,
                "rule-complement",
                player = player,
                other_of = other_of,
                quantity = self.cast.quantity(),
                way = if *total < 0 { "take" } else { "add" },
                n = total.abs()
            ),
            Rule::Residues(residues) if matches!(&strategy.losing, Some(Losing::Residues(losing)) if losing.is_like(residues)) =>
            {
                say!(language, "rule-leave-losing", player = player)
            }
            Rule::Residues(residues) => say!(
                language,
                "rule-residues",
                player = player,
                heaps = self.heaps(),
                quantity = self.cast.quantity(),
                such = self.residues(residues)
            ),
            Rule::LeaveLosing => say!(language, "rule-leave-lost", player = player),
            Rule::Mirror if self.rules.splits() => {
                say!(language, "rule-mirror-pairs", player = player, other_of = other_of)
            }
            Rule::Mirror => say!(language, "rule-mirror", player = player),
            Rule::NimSum { is_misere: false } => say!(language, "rule-nim", player = player),
            Rule::NimSum { is_misere: true } => say!(language, "rule-misere-nim", player = player),
            Rule::Grundy => say!(language, "rule-grundy", player = player),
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
}

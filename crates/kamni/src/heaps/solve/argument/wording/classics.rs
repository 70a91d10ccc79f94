//! The proofs of whole families of games.

use num_bigint::BigInt;

use super::{Special, Teller};
use crate::document::{Document, Language};
use crate::heaps::engine::position::Position;
use crate::heaps::solve::argument::classics::Classic;
use crate::heaps::solve::argument::{Argument, Kind};

const WYTHOFF_PAIRS_SHOWN: usize = 10;

impl Argument {
    /// How one comes to it, unless that is by working back from the end.
    pub fn discovery(&self, language: Language) -> Option<String> {
        let Kind::Classic(classic) = &self.kind else { return None };
        Some(match classic {
            Classic::Count { .. } => say!(language, "argue-count-discovery"),
            Classic::Mirror => say!(language, "argue-mirror-discovery"),
            Classic::Nim { is_misere: false } => say!(language, "argue-nim-discovery"),
            Classic::Nim { is_misere: true } => say!(language, "argue-misere-nim-discovery"),
            Classic::Grundy(..) => say!(language, "argue-grundy-discovery"),
            Classic::FibonacciNim(_) => say!(language, "argue-fibonacci-discovery"),
            _ => return None,
        })
    }
}

impl Teller<'_> {
    pub(super) fn classic(&mut self, classic: &Classic) {
        let (language, quantity) = (self.language, self.narrator.cast.quantity());
        let (mut table, mut ending) = (Document::default(), self.runs_out(false));
        let [definition, stays, enters] = match classic {
            Classic::Count { is_misere } => return self.count(*is_misere),
            Classic::Mirror => return self.mirror(),
            Classic::Nim { is_misere: false } => [
                say!(language, "argue-nim-definition"),
                say!(language, "argue-nim-stay"),
                say!(language, "argue-nim-enter"),
            ],
            Classic::Nim { is_misere: true } => {
                ending = self.runs_out(true);
                let enters = say!(language, "argue-misere-nim-enter", as_in_nim = msg!("argue-nim-enter"));
                [
                    say!(language, "argue-misere-nim-definition"),
                    say!(language, "argue-misere-nim-stay"),
                    enters,
                ]
            }
            Classic::Grundy(values, period) => {
                table.paragraph(match period {
                    Some(period) => say!(
                        language,
                        "argue-grundy-periodic",
                        from = period.preperiod,
                        period = period.length
                    ),
                    None => say!(language, "argue-grundy-values"),
                });
                self.narrator.grundy_values(&mut table, values);
                ending = say!(
                    language,
                    "argue-heaps-shrink",
                    kind = self.narrator.cast.kind(),
                    other = self.other
                );
                let splits = if self.narrator.rules.splits() { "yes" } else { "no" };
                [
                    say!(language, "argue-grundy-definition", splits = splits),
                    say!(language, "argue-grundy-stay"),
                    say!(language, "argue-grundy-enter"),
                ]
            }
            Classic::Moore(most) if most + 1 == self.start.len() => [
                say!(language, "argue-equal-definition"),
                say!(language, "argue-equal-stay"),
                say!(language, "argue-equal-enter", most = most),
            ],
            Classic::Moore(most) => {
                table.paragraph(self.in_binary());
                [
                    say!(language, "argue-moore-definition", modulus = most + 1),
                    say!(language, "argue-moore-stay", most = most, modulus = most + 1),
                    say!(language, "argue-moore-enter", most = most, modulus = most + 1),
                ]
            }
            Classic::Divisors { is_misere } => {
                ending = self.runs_out(*is_misere);
                [
                    say!(language, "argue-divisors-definition", quantity = quantity),
                    say!(language, "argue-divisors-stay"),
                    say!(language, "argue-divisors-enter"),
                ]
            }
            Classic::Sweets => [
                say!(language, "argue-sweets-definition"),
                say!(language, "argue-sweets-stay"),
                say!(language, "argue-sweets-enter"),
            ],
            Classic::Wythoff => [
                say!(language, "argue-wythoff-definition", pairs = wythoff_pairs(self.start)),
                say!(language, "argue-wythoff-stay"),
                say!(language, "argue-wythoff-enter"),
            ],
            Classic::Euclid => [
                say!(language, "argue-euclid-definition"),
                say!(language, "argue-euclid-stay"),
                say!(language, "argue-euclid-enter"),
            ],
            Classic::FibonacciNim(terms) => {
                let sum = Vec::from_iter(terms.iter().map(i64::to_string)).join(" + ");
                let definition = say!(
                    language,
                    "argue-fibonacci-definition",
                    quantity = quantity,
                    start = &self.start[0],
                    sum = sum,
                    n = terms.len()
                );
                [definition, say!(language, "argue-fibonacci-stay"), say!(language, "argue-fibonacci-enter")]
            }
        };
        self.narrator.nim_sums(&mut table, &self.argument.nim_sums);
        self.special(Special { definition, stays, enters, table, ending });
    }

    fn count(&mut self, is_misere: bool) {
        let (language, cast) = (self.language, &self.narrator.cast);
        let (heaps, total) = (self.start.len(), self.start.iter().sum::<BigInt>());
        let moves = &total - heaps;
        self.strategy([say!(language, "argue-count", player = self.player)]);
        self.document.paragraph(say!(
            language,
            "argue-count-why",
            kind = cast.kind(),
            each = cast.things_each(1),
            heaps = heaps,
            total = total,
            n = &moves,
            parity = msg!("argue-parity", n = u8::from(moves.bit(0))),
            last = if is_misere { self.other } else { self.player },
            play = if is_misere { "misere" } else { "normal" }
        ));
    }

    fn mirror(&mut self) {
        let language = self.language;
        let left = self.argument.opening.as_ref().map_or(self.start, |opening| &opening.leaves);
        let heaps = match (self.narrator.cast.is_number(), left.len() == 2 && !self.narrator.rules.splits()) {
            (true, _) => "numbers",
            (false, true) => "two",
            (false, false) => "pairs",
        };
        let rule =
            say!(language, "argue-mirror", heaps = heaps, player = self.player, other_of = &self.other_of);
        self.strategy(self.opening().into_iter().chain([rule]));
        let why = say!(language, "argue-mirror-why", heaps = heaps, of = &self.of, player = self.player);
        self.document.paragraph(format!(
            "{why} {}",
            say!(language, "argue-heaps-shrink", kind = self.narrator.cast.kind(), other = self.other)
        ));
    }

    /// The first special position in binary, for the reader to count its ones.
    fn in_binary(&self) -> String {
        let heaps = self.argument.opening.as_ref().map_or(self.start, |opening| &opening.leaves);
        let width = heaps.iter().map(BigInt::bits).max().unwrap_or(0) as usize;
        let digits = Vec::from_iter(heaps.iter().map(|heap| format!("{heap:0width$b}")));
        say!(self.language, "argue-in-binary", position = Position::text(heaps), digits = digits.join(", "))
    }
}

/// As far as the start's smaller heap.
fn wythoff_pairs(start: &[BigInt]) -> String {
    let mut pairs = vec![[0, 0]];
    while pairs.len() < WYTHOFF_PAIRS_SHOWN
        && (pairs.len() < 4 || start.iter().all(|heap| *heap > pairs[pairs.len() - 1][0].into()))
    {
        let least = (1..).find(|number| !pairs.as_flattened().contains(number)).expect("the pairs are few");
        pairs.push([least, least + pairs.len()]);
    }
    Vec::from_iter(pairs.iter().map(|pair| Position::text(pair))).join(", ")
}

//! The arguments about the size of one heap.

use num_bigint::BigInt;

use super::{NUMBERS_SHOWN, Special, Teller, listed};
use crate::document::Document;
use crate::heaps::solve::argument::complement::Complement;
use crate::heaps::solve::argument::sequence::Sequence;
use crate::heaps::solve::argument::steps::Step;
use crate::heaps::solve::argument::unbounded_takes::{Takes, UnboundedTakes};
use crate::heaps::wording::cast::Case;

/// With more moves than this, the replies are told by a formula.
const PAIRS_SHOWN: usize = 3;

fn way(direction: i128) -> &'static str {
    if direction > 0 { "add" } else { "take" }
}

impl Teller<'_> {
    pub(super) fn complement(&mut self, complement: &Complement) {
        let Complement { amounts, total, direction, first, last, finish } = complement;
        let (language, cast, player, other) = (self.language, &self.narrator.cast, self.player, self.other);
        let (way, verb) = (way(*direction), msg!("argue-verb", way = way(*direction), kind = cast.kind()));
        let pairs: Vec<_> = match amounts.len() {
            ..=PAIRS_SHOWN => {
                amounts.iter().map(|amount| (amount.to_string(), (total - amount).to_string())).collect()
            }
            _ => vec![("k".to_owned(), format!("{total}\u{a0}−\u{a0}k"))],
        };
        let (made, reply) = (cast.things(&pairs[0].0, Case::Accusative), &pairs[0].1);
        let mut replies = vec![say!(
            language,
            "argue-pair-first",
            other = other,
            player = player,
            verb = verb,
            made = made,
            reply = reply
        )];
        replies.extend(
            pairs[1..].iter().map(|(made, reply)| say!(language, "argue-pair", made = made, reply = reply)),
        );
        let begun = if self.argument.opening.is_some() { "later" } else { "now" };
        let rule = say!(
            language,
            "argue-complement",
            begun = begun,
            player = player,
            other_of = &self.other_of,
            total = total,
            replies = replies.join("; ")
        );
        self.strategy(self.opening().into_iter().chain([rule]));

        let stride = total * direction;
        let from = first + if self.argument.opening.is_some() { 0 } else { stride };
        let count = usize::try_from((last - &from) / stride + 1).unwrap_or(usize::MAX);
        let mut heaps: Vec<_> =
            (0..count.min(NUMBERS_SHOWN) as i128 - 1).map(|n| (&from + n * stride).to_string()).collect();
        if count > NUMBERS_SHOWN {
            heaps.truncate(3);
            heaps.extend(["…".to_owned(), (last - stride).to_string()]);
        }
        let is_range = amounts.len() > PAIRS_SHOWN
            && amounts[amounts.len() - 1] - amounts[0] + 1 == amounts.len() as i128;
        let allowed = match amounts.len() {
            ..=PAIRS_SHOWN => None,
            _ if is_range => Some(say!(
                language,
                "argue-allowed-range",
                total = total,
                least = amounts[0],
                most = total - amounts[0]
            )),
            _ => Some(say!(language, "argue-allowed-list", total = total, amounts = listed(amounts))),
        };
        let sentences = [
            say!(
                language,
                "argue-pairs",
                quantity = cast.quantity(),
                way = way,
                total = total,
                of = &self.of,
                heaps = heaps.join(", "),
                n = heaps.len(),
                last = last
            ),
            say!(
                language,
                "argue-room",
                other = other,
                way = way,
                before = last - stride,
                furthest = last - direction * amounts[0],
                goal = if *last == 0 { "nothing" } else { "number" },
                quantity = cast.quantity(),
                player = player,
                other_of = &self.other_of,
                total = total
            ),
        ];
        let sentences = sentences.into_iter().chain(allowed).chain([self.finish(*finish, *last, *direction)]);
        self.document.paragraph(Vec::from_iter(sentences).join(" "));
    }

    pub(super) fn unbounded_takes(&mut self, takes: &UnboundedTakes) {
        let (language, cast, modulus) = (self.language, &self.narrator.cast, takes.modulus);
        let play = if takes.is_misere { "misere" } else { "normal" };
        let reasons = takes.reasons.iter().map(|reason| match reason {
            Takes::Powers(base) => say!(language, "argue-powers", base = base, modulus = modulus),
            Takes::Primes => say!(language, "argue-primes", modulus = modulus),
        });
        let stays = [say!(language, "argue-takes-stay", modulus = modulus)].into_iter().chain(reasons);
        let small = Vec::from_iter((1..modulus).map(|take| take.to_string()));
        self.special(Special {
            definition: say!(
                language,
                "argue-takes-definition",
                quantity = cast.quantity(),
                modulus = modulus,
                play = play
            ),
            stays: Vec::from_iter(stays).join(" "),
            enters: say!(
                language,
                "argue-takes-enter",
                takes = language.list_or(&small),
                play = play,
                modulus = modulus
            ),
            table: Document::default(),
            ending: self.runs_out(takes.is_misere),
        });
    }

    pub(super) fn sequence(&mut self, sequence: &Sequence) {
        let Sequence { terms, direction, bound, finish } = sequence;
        let (language, way, last) = (self.language, way(*direction), terms[0]);
        let halves = *direction < 0 && *bound == Step { factor: 1, offset: 0, divisor: 2 } && last == 1;
        let (definition, stays, enters) = if halves {
            (
                say!(language, "argue-halves-definition", terms = listed(terms)),
                say!(language, "argue-halves-stay"),
                say!(language, "argue-halves-enter"),
            )
        } else {
            (
                say!(language, "argue-sequence-definition", terms = listed(terms), way = way),
                say!(language, "argue-sequence-stay", way = way),
                say!(language, "argue-sequence-enter", way = way),
            )
        };
        let span = |one: i128, other: i128| match one == other {
            true => one.to_string(),
            false => format!("{}–{}", one.min(other), one.max(other)),
        };
        let mut table = Document::default();
        if !halves && terms.len() <= NUMBERS_SHOWN {
            let row = |&term: &i128| {
                let furthest = (sequence.before(term) + direction).max(0);
                let entered =
                    if furthest == term { "—".to_owned() } else { span(term - direction, furthest) };
                let left = match term == last {
                    true => say!(language, "argue-see-below"),
                    false => span(term + direction, sequence.reach(term)),
                };
                vec![term.to_string(), left, entered]
            };
            let titles = [
                say!(language, "argue-column-special"),
                say!(language, "argue-column-from-it"),
                say!(language, "argue-column-into-it"),
            ];
            table.aligned_table(crate::document::Align::Left, titles, terms.iter().map(row).collect());
        }
        let heaps: Vec<BigInt> = terms.iter().rev().map(|&term| term.into()).collect();
        let path = say!(
            language,
            "argue-sequence-path",
            quantity = self.narrator.cast.quantity(),
            way = way,
            player = self.player,
            heaps = listed(&heaps[usize::from(self.argument.opening.is_none())..])
        );
        let ending = format!("{path} {}", self.finish(*finish, last, *direction));
        self.special(Special { definition, stays, enters, table, ending });
    }
}

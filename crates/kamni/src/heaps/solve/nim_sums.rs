//! The nim-sum of a position, worked out in binary.

use num_bigint::BigInt;

use super::solution::Solution;
use crate::document::{Align, Document};
use crate::heaps::engine::theory::{Theorem, TheoremKind};
use crate::heaps::wording::conditions::Narrator;

/// Longer numbers are not worth spelling out in binary.
const MOST_BITS: u64 = 64;

/// Each heap with its Grundy value, at the position and after a winning move.
pub(crate) type NimSums = Vec<Vec<(BigInt, BigInt)>>;

pub(super) fn nim_sums(theorem: &Theorem, solution: &Solution) -> NimSums {
    let positions =
        [solution.position.heaps.as_slice()].into_iter().chain(solution.winning_heaps().into_iter().take(1));
    let is_told_by_sums = |heaps: &&[BigInt]| {
        theorem.kind != TheoremKind::Outcomes && !theorem.is_reversed(heaps) && !heaps.is_empty()
    };
    positions
        .take_while(is_told_by_sums)
        .map(|heaps| heaps.iter().map(|heap| (heap.clone(), theorem.value(heap))).collect())
        .collect()
}

impl Narrator<'_> {
    /// From heap 0.
    pub fn grundy_values(&self, document: &mut Document, values: &[u32]) {
        let language = self.language;
        let columns = [say!(language, "axis-heap")]
            .into_iter()
            .chain((0..values.len()).map(|heap| format!("{heap:2}")));
        let row =
            [say!(language, "axis-grundy")].into_iter().chain(values.iter().map(u32::to_string)).collect();
        document.aligned_table(Align::Right, columns, vec![row]);
    }

    /// The nim-sum worked out in binary, at the position and after a winning move.
    pub fn nim_sums(&self, document: &mut Document, sums: &NimSums) {
        let language = self.language;
        let width = sums.iter().flatten().map(|(_, value)| value.bits()).max().unwrap_or(0).max(1);
        let is_nim = sums.iter().flatten().all(|(heap, value)| heap == value);
        for (index, heaps) in sums.iter().enumerate() {
            let sum = heaps.iter().fold(BigInt::ZERO, |sum, (_, value)| sum ^ value);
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

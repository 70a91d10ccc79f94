//! What the property tests and the fuzzer need to hold the fast way to the plain one.

use fearless_simd::Level;

use super::Tuning;
use crate::base::budget::{Budget, Meter};
use crate::base::error::{Error, Place};
use crate::base::number::Number;
use crate::input::block::Spots;
use crate::input::{Reading, Row, Spot};

/// Its first piece holds the 200 lines that make a column, if the numbers are short.
pub(super) const PLAIN: Tuning = Tuning { level: None, piece: 1000, chunk: 0, long: 0, threads: Some(1) };

/// The back ends that this processor can run.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let older = [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let older = [];
    [Some(best), Some(Level::baseline())].into_iter().chain(older).flatten().collect()
}

#[cfg(test)]
pub(crate) fn every_level() -> Vec<Level> {
    [levels(), vec![Level::fallback()]].concat()
}

/// Leaves the whole row to the plain reader, 1,000 bytes at a time.
pub fn plainly(row: Row) -> Row {
    row.tuning(PLAIN)
}

/// Reads all but the first 1,000 bytes the fast way. Any `back_end` picks one of the processor's.
pub fn in_chunks(row: Row, bytes: usize, back_end: usize) -> Row {
    let levels = levels();
    row.tuning(Tuning { level: Some(levels[back_end % levels.len()]), chunk: bytes, ..PLAIN })
}

/// A number with its spot and label.
pub(crate) type Entry = (Number, Spot, Option<String>);

/// Also counts the numbers that were not gathered one by one.
pub(crate) fn entries(row: Row, in_bulk: &mut usize) -> Result<(Vec<Entry>, Reading), Error> {
    let mut entries = Vec::new();
    let reading = row.read(&Meter::new(&Budget::default()), &mut |block| {
        *in_bulk += if matches!(block.spots, Spots::Listed(_)) { 0 } else { block.units.len() };
        let number = |at| Number::new(block.units.get(at), block.scale);
        entries.extend(
            (0..block.units.len()).map(|at| (number(at), block.spot(at), block.label(at).map(From::from))),
        );
        Ok(())
    })?;
    Ok((entries, reading))
}

/// Each number with its spot and label, then the notes.
pub fn row_entries(row: Row) -> Result<Vec<String>, Error> {
    let (entries, reading) = entries(row, &mut 0)?;
    Ok(entries.iter().map(|entry| format!("{entry:?}")).chain([format!("{reading:?}")]).collect())
}

/// The cause and the place, without the quoted text, which stops where a piece does. So may a gap, whose column
/// is therefore left out.
pub fn row_fault(error: Error) -> String {
    let marks_a_word = |place: &Place| !place.text[place.range.clone()].trim_matches([',', ';']).is_empty();
    let is_exact = error.0.place.as_ref().is_some_and(marks_a_word);
    let place = error.location().map(|at| (at.line, is_exact.then_some(at.column)));
    format!("{:?} at {place:?}", error.0.cause)
}

//! Hands parsed chunks to the collector, past the plain reader.

use super::Digest;
use crate::base::error::Result;
use crate::input::collector::Collector;
use crate::input::encoding::Text;

/// Takes batches for as long as they come. The plain reader must have used up the held text, and stand
/// between values on `line`.
pub(in crate::input) fn skim(
    text: &mut Text,
    line: u64,
    collector: &mut Collector,
) -> Result<Option<Digest>> {
    if text.is_whole || !collector.is_under_way() {
        return Ok(None);
    }
    let mut taken: Option<Digest> = None;
    while let Some((ahead, batch)) = text.next_batch()? {
        if collector.gaps().are_among(&batch.units(batch.scale), batch.scale) {
            break;
        }
        if let Some(tail) = collector.tail.take()
            && let Some(rest) = tail.read(ahead, collector.scale())?
        {
            collector.count_passed(rest.count);
            collector.extremes = collector.extremes.join(rest.extremes);
            text.is_whole = true;
            return Ok(Some(rest));
        }
        collector.batch(batch, line + taken.map_or(0, |taken| taken.lines))?;
        taken = Some(taken.map_or(batch.digest, |taken| taken.then(batch.digest)));
        text.skip_batch();
    }
    Ok(taken)
}

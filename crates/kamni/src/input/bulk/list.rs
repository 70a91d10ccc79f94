//! A chunk of plain numbers with single separators between them.

use fearless_simd::{Level, dispatch, prelude::*};

use super::digits::{FractionMarks, Fractions, number_before};
use super::masks::{Window, places_of};
use super::words::Fraction;
use super::{Batch, Chunk, Parser, words};

#[derive(Clone, Copy)]
pub(crate) struct ListParser {
    pub marks: FractionMarks,
    pub commas_separate: bool,
    pub semicolons_separate: bool,
    /// Whether a line may hold only one number.
    pub is_column: bool,
}

/// The bytes of a window, by kind.
#[derive(Clone, Copy, Default)]
struct Kinds {
    digits: u64,
    minuses: u64,
    marks: u64,
    returns: u64,
}

/// What holds for a whole chunk.
struct Survey {
    marks: usize,
    /// Whether a line end follows each number at once, and there is no other.
    is_even: bool,
}

impl Parser for ListParser {
    fn is_cut(&self, byte: u8) -> bool {
        byte == b'\n' || !self.is_column && (byte == b' ' || byte == b'\t' || self.is_separator(byte))
    }

    fn parse(&self, level: Level, chunk: &Chunk, batch: &mut Batch) -> Option<()> {
        let padded = chunk.padded();
        let survey = dispatch!(level, simd => self.survey(simd, padded, &mut batch.masks))?;
        let text = chunk.text();
        let last_digit = text.iter().rposition(u8::is_ascii_digit)?;
        if self.read_alike(level, padded, &text[..=last_digit], survey.marks, batch).is_none() {
            dispatch!(level, _ => self.read_any(padded, batch))?;
        }
        if survey.is_even {
            batch.digest.count = batch.len() as u64;
            (batch.digest.lines, batch.digest.lines_before_last) =
                (batch.digest.count, batch.digest.count - 1);
        } else {
            dispatch!(level, _ => find_breaks(batch));
            batch.count();
            let mut befores = [0].iter().chain(&batch.breaks).zip(&batch.breaks);
            if self.is_column && befores.any(|(before, after)| after - before > 1) {
                return None;
            }
        }
        batch.digest.is_separated = self.is_separator(text[last_digit + 1]);
        batch.digest.column = match batch.digest.lines {
            0 => text.len() as u64,
            _ => text.iter().rev().position(|&byte| byte == b'\n')? as u64,
        };
        Some(())
    }
}

impl ListParser {
    fn is_separator(&self, byte: u8) -> bool {
        byte == b',' && self.commas_separate || byte == b';' && self.semicolons_separate
    }

    /// Checks each byte against the one before it, and notes where numbers and lines end.
    #[inline(always)]
    fn survey<S: Simd>(&self, simd: S, padded: &[u8], masks: &mut Vec<[u64; 2]>) -> Option<Survey> {
        let windows = Window::<S>::over(padded);
        masks.resize(windows.len(), [0; 2]);
        let (mut before, mut faults, mut all_marks, mut uneven) = (Kinds::default(), 0, 0, 0);
        for (bytes, masks) in windows.iter().zip(masks) {
            let window = Window::new(simd, bytes);
            let (digits, minuses, newlines) = (window.digits(), window.equal(b'-'), window.equal(b'\n'));
            let after = |now: u64, before: u64| now << 1 | before >> 63;
            let (after_digit, after_minus) = (after(digits, before.digits), after(minuses, before.minuses));
            let (mut marks, mut returns, mut line_ends) = (0, 0, newlines);
            let others = !(digits | minuses | newlines);
            if others | (before.marks | before.returns) >> 63 != 0 {
                marks = window.equal_if(self.marks.point != Fractions::None, b'.')
                    | window.equal_if(self.marks.comma != Fractions::None, b',');
                returns = window.equal(b'\r');
                let separators = window.equal_if(self.commas_separate, b',')
                    | window.equal_if(self.semicolons_separate, b';');
                let after_return = after(returns, before.returns);
                faults |= others & !(marks | returns | separators | window.equal(b' ') | window.equal(b'\t'));
                faults |= (marks | separators) & !after_digit | after(marks, before.marks) & !digits;
                faults |= after_return & !newlines;
                line_ends = returns | newlines & !after_return;
                all_marks += marks.count_ones();
            }
            faults |= minuses & after_digit | after_minus & !digits;
            let ends = after_digit & !(digits | marks);
            uneven |= ends ^ line_ends;
            *masks = [ends, newlines];
            before = Kinds { digits, minuses, marks, returns };
        }
        (faults == 0).then_some(Survey { marks: all_marks as usize, is_even: uneven == 0 })
    }

    /// Reads numbers that all have as many decimal places as the one that ends `numbers`.
    fn read_alike(
        &self,
        level: Level,
        padded: &[u8],
        numbers: &[u8],
        marks: usize,
        batch: &mut Batch,
    ) -> Option<()> {
        // `words` takes the first byte of a word for its lowest.
        if cfg!(target_endian = "big") {
            return None;
        }
        let places = numbers.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
        let fraction = match (marks, places, numbers[..numbers.len() - places].last()) {
            (0, ..) => None,
            (_, ..8, Some(&mark)) if self.marks.starts_fraction(mark, places) => {
                Some(Fraction { mark, places: places as u8 })
            }
            _ => return None,
        };
        let is_read = match fraction {
            None => dispatch!(level, simd => words::read::<_, 1>(simd, padded, None, batch)),
            Some(_) => dispatch!(level, simd => words::read::<_, 1>(simd, padded, fraction, batch)),
        } || dispatch!(level, simd => words::read::<_, 2>(simd, padded, fraction, batch))
            || dispatch!(level, simd => words::read::<_, 3>(simd, padded, fraction, batch));
        // A mark too many is a second one in some number.
        (is_read && (marks == 0 || marks == batch.len())).then(|| {
            batch.scale = fraction.map_or(0, |fraction| fraction.places);
            dispatch!(level, _ => batch.shrink());
        })
    }

    #[inline(always)]
    fn read_any(&self, padded: &[u8], batch: &mut Batch) -> Option<()> {
        batch.i32s.clear();
        batch.i64s.clear();
        for window in 0..batch.masks.len() {
            for end in places_of(batch.masks[window][0], window) {
                let (units, places, start) = number_before(padded, end, self.marks)?;
                let before = padded[start - 1];
                if before == b'.' || before == b',' && !self.commas_separate {
                    return None;
                }
                batch.push(units, places);
            }
        }
        batch.settle()
    }
}

#[inline(always)]
fn find_breaks(batch: &mut Batch) {
    let mut count = 0;
    for &[ends, mut newlines] in &batch.masks {
        while newlines != 0 {
            let up_to_first = newlines ^ (newlines - 1);
            batch.breaks.push(count + (ends & up_to_first).count_ones());
            newlines &= !up_to_first;
        }
        count += ends.count_ones();
    }
}

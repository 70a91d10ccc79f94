//! Floats in memory, of either width, and what the caller needs to know of them before they are read.

use std::borrow::Cow;
use std::ops::Range;

use fearless_simd::{Level, dispatch};

/// Floats looked at between two chances to stop: a few vectors' worth.
const AT_ONCE: usize = 256;

/// Neighbouring floats of a row. NaN and the infinities are missing values.
#[derive(Clone, Debug)]
pub enum Floats<'a> {
    /// Each counts as the `f64` that holds it.
    Single(Cow<'a, [f32]>),
    /// Of 64 bits.
    Double(Cow<'a, [f64]>),
}

/// Evaluates `$body` with `$slice` bound to the floats, whatever their width.
macro_rules! with_floats {
    ($floats:expr, $slice:ident => $body:expr) => {
        match $floats {
            $crate::input::Floats::Single($slice) => $body,
            $crate::input::Floats::Double($slice) => $body,
        }
    };
}
pub(crate) use with_floats;

impl Floats<'_> {
    pub(crate) fn len(&self) -> usize {
        with_floats!(self, floats => floats.len())
    }

    pub(crate) fn chunks(&self, length: usize) -> impl Iterator<Item = Floats<'_>> {
        (0..self.len()).step_by(length).map(move |start| self.slice(start..self.len().min(start + length)))
    }

    fn slice(&self, range: Range<usize>) -> Floats<'_> {
        match self {
            Self::Single(floats) => Floats::Single(floats[range].into()),
            Self::Double(floats) => Floats::Double(floats[range].into()),
        }
    }

    pub(crate) fn widened(&self) -> Cow<'_, [f64]> {
        match self {
            Self::Single(floats) => floats.iter().map(|&float| f64::from(float)).collect(),
            Self::Double(floats) => floats[..].into(),
        }
    }

    /// Copies them if they are borrowed.
    pub fn into_owned(self) -> Floats<'static> {
        match self {
            Self::Single(floats) => Floats::Single(floats.into_owned().into()),
            Self::Double(floats) => Floats::Double(floats.into_owned().into()),
        }
    }

    /// The greatest size among those that are not missing, or 0.
    pub fn largest(&self) -> f64 {
        // Sizes order as their bits do. Adding to the exponent wraps the missing values' round to negative.
        match self {
            Self::Single(floats) => {
                let key = |float: f32| (float.abs().to_bits() as i32).wrapping_add(1 << 23);
                let greatest = dispatch!(Level::new(), _ => greatest(floats, 1 << 23, key));
                f32::from_bits((greatest - (1 << 23)) as u32).into()
            }
            Self::Double(floats) => {
                let key = |float: f64| (float.abs().to_bits() as i64).wrapping_add(1 << 52);
                let greatest = dispatch!(Level::new(), _ => greatest(floats, 1 << 52, key));
                f64::from_bits((greatest - (1 << 52)) as u64)
            }
        }
    }

    /// Whether multiplying by `power`, rounding and dividing again changes any that is not missing.
    pub fn have_more_places(&self, power: f64) -> bool {
        with_floats!(self, floats => dispatch!(Level::new(), _ => have_more_places(floats, power)))
    }
}

/// Reads four streams that lie far apart, which memory serves faster than one.
#[inline(always)]
fn greatest<T: Copy, K: Copy + Ord>(floats: &[T], least: K, key: impl Fn(T) -> K) -> K {
    let (quarter, mut found) = (floats.len() / 4, least);
    let [a, b, c, d] = [0, 1, 2, 3].map(|stream| &floats[stream * quarter..][..quarter]);
    for at in 0..quarter {
        found = found.max(key(a[at]).max(key(b[at])).max(key(c[at]).max(key(d[at]))));
    }
    floats[4 * quarter..].iter().fold(found, |found, &float| found.max(key(float)))
}

#[inline(always)]
fn have_more_places<T: Copy + Into<f64>>(floats: &[T], power: f64) -> bool {
    for some in floats.chunks(AT_ONCE) {
        let mut found = false;
        for &float in some {
            let float: f64 = float.into();
            found |= float.is_finite() & ((float * power).round_ties_even() / power != float);
        }
        if found {
            return true;
        }
    }
    false
}

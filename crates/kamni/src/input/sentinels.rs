//! Notices a number such as -999 that lies far from all the others, and so likely marks a missing value.

use super::block::{Units, with_units};
use crate::base::message::Message;
use crate::base::number::Number;

/// How many times further from zero than any other number of its sign.
const FAR: f64 = 3.0;

/// The numbers furthest from zero, below it and above it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Extremes([Side; 2]);

/// Of one sign, without it. Zero where there is none.
#[derive(Clone, Copy, Debug, Default)]
struct Side {
    suspect: Number,
    ordinary: Number,
}

impl Extremes {
    #[inline(always)]
    pub fn of(units: &Units, scale: u8) -> Self {
        with_units!(units, units => Self::of_slice(units, scale))
    }

    #[inline(always)]
    fn of_slice<T: Copy + Ord + Default + Into<i128>>(units: &[T], scale: u8) -> Self {
        let zero = T::default();
        let (mut least, mut greatest) = (zero, zero);
        for &unit in units {
            (least, greatest) = (least.min(unit), greatest.max(unit));
        }
        let size = |unit: T| Number::new(unit.into().saturating_abs(), scale);
        let (mut below, mut above) = (Side::default(), Side::default());
        while is_sentinel(size(least), true) {
            below.suspect = below.suspect.max(size(least));
            least = units.iter().fold(zero, |next, &unit| next.min(if unit > least { unit } else { zero }));
        }
        while is_sentinel(size(greatest), false) {
            above.suspect = above.suspect.max(size(greatest));
            greatest =
                units.iter().fold(zero, |next, &unit| next.max(if unit < greatest { unit } else { zero }));
        }
        (below.ordinary, above.ordinary) = (size(least), size(greatest));
        Self([below, above])
    }

    pub fn join(self, other: Self) -> Self {
        Self([0, 1].map(|sign| Side {
            suspect: self.0[sign].suspect.max(other.0[sign].suspect),
            ordinary: self.0[sign].ordinary.max(other.0[sign].ordinary),
        }))
    }

    pub(super) fn notes(self) -> impl Iterator<Item = Message> {
        let stands_out = |(side, _): &(Side, _)| side.suspect.to_f64() > FAR * side.ordinary.to_f64();
        let sides = self.0.into_iter().zip(["-", ""]).filter(stands_out);
        sides.map(|(side, sign)| msg!("input-note-sentinel", value = format!("{sign}{}", side.suspect)))
    }
}

/// All nines, from -99 down and from 999 up, an end of the 16-bit range, or the -999.25 of well logs.
fn is_sentinel(size: Number, is_negative: bool) -> bool {
    let is_nines =
        size.units() > 0 && 10_i128.pow(size.units().ilog10()).saturating_mul(10) - 1 == size.units();
    let (fewest, end) = if is_negative { (99_i64, 32_768_i64) } else { (999, 32_767) };
    is_nines && size >= fewest.into() || size == end.into() || is_negative && size == Number::new(99_925, 2)
}

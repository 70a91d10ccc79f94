//! The order in which a template's choices are tried.
//!
//! Teachers keep a seed in place of the files, so nothing here may ever change what a seed gives. That is also
//! why the generator is written out and not taken from a library.

use std::collections::{BTreeSet, HashSet};

use crate::base::error::Result;
use crate::heaps::rules::{Scope, Unknown, Values};

/// A template with more choices than this is sampled, not shuffled.
const MOST_LISTED: usize = 100_000;

/// SplitMix64, by Steele, Lea and Flood.
struct Random(u64);

impl Random {
    /// One of `0..count`, for a count of at most 2⁶⁴.
    fn below(&mut self, count: u128) -> u128 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (u128::from(mixed ^ (mixed >> 31)) * count) >> 64
    }
}

/// One name's values, ascending.
enum Options {
    Range(i64, i64),
    List(Vec<i64>),
}

impl Options {
    fn of(name: &Unknown, earlier: &[i64]) -> Result<Self> {
        let scope = Scope { unknowns: earlier, ..Scope::default() };
        let numbers: Vec<_> =
            name.values.expressions().iter().map(|expr| expr.required(&scope)).collect::<Result<_>>()?;
        Ok(match name.values {
            Values::Range(..) => Self::Range(numbers[0], numbers[1]),
            _ => Self::List(BTreeSet::from_iter(numbers).into_iter().collect()),
        })
    }

    fn count(&self) -> u128 {
        match self {
            Self::Range(low, high) => (i128::from(*high) - i128::from(*low) + 1).max(0).unsigned_abs(),
            Self::List(values) => values.len() as u128,
        }
    }

    fn nth(&self, index: u128) -> i64 {
        match self {
            Self::Range(low, _) => low.wrapping_add(index as i64),
            Self::List(values) => values[index as usize],
        }
    }
}

/// Whether the last of `values` meets its name's condition.
fn is_allowed(name: &Unknown, values: &[i64]) -> Result<bool> {
    let scope = Scope { unknowns: values, ..Scope::default() };
    name.condition.as_ref().map_or(Ok(true), |condition| Ok(condition.required(&scope)? != 0))
}

/// Every choice in ascending order, unless there are too many.
fn list(names: &[Unknown]) -> Result<Option<Vec<Vec<i64>>>> {
    let mut choices = vec![Vec::new()];
    for name in names {
        let (mut longer, mut seen) = (Vec::new(), 0);
        for earlier in &choices {
            let options = Options::of(name, earlier)?;
            seen += options.count();
            if seen > MOST_LISTED as u128 {
                return Ok(None);
            }
            for index in 0..options.count() {
                let values = [&earlier[..], &[options.nth(index)]].concat();
                if is_allowed(name, &values)? {
                    longer.push(values);
                }
            }
        }
        choices = longer;
    }
    Ok(Some(choices))
}

fn sample(names: &[Unknown], random: &mut Random) -> Result<Option<Vec<i64>>> {
    let mut values = Vec::new();
    for name in names {
        let options = Options::of(name, &values)?;
        if options.count() == 0 {
            return Ok(None);
        }
        values.push(options.nth(random.below(options.count())));
        if !is_allowed(name, &values)? {
            return Ok(None);
        }
    }
    Ok(Some(values))
}

/// Up to `most` different choices in the seed's order, and whether the template has no others.
pub(super) fn draw(names: &[Unknown], seed: u64, most: usize) -> Result<(Vec<Vec<i64>>, bool)> {
    let mut random = Random(seed);
    if let Some(mut choices) = list(names)? {
        let count = choices.len();
        for place in 0..count.min(most) {
            choices.swap(place, place + random.below((count - place) as u128) as usize);
        }
        choices.truncate(most);
        return Ok((choices, count <= most));
    }
    let (mut choices, mut seen) = (Vec::new(), HashSet::new());
    for _ in 0..MOST_LISTED {
        choices.extend(sample(names, &mut random)?.filter(|values| seen.insert(values.clone())));
        if choices.len() == most {
            break;
        }
    }
    Ok((choices, false))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_generator_gives_the_numbers_of_splitmix64() {
        let mut random = super::Random(0);
        assert_eq!([(); 2].map(|()| random.below(1 << 64)), [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
    }
}

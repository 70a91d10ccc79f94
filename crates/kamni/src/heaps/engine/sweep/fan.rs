//! The keys that a range of moves leaves from one cell, and the least of any stretch of them in constant time.

use std::ops::Range;

use super::batch::{Lanes, MoveRange};
use super::key::{Key, NO_MOVE};
use crate::heaps::rules::Op;

/// Each of its tables is made when it is first needed.
#[derive(Default)]
pub(super) struct Fan {
    pub keys: Vec<Key>,
    prefixes: Vec<Key>,
    suffixes: Vec<Key>,
    /// One after another, for widths of 1, 2, 4 and so on: the least of so many keys from each place.
    levels: Vec<Key>,
}

impl Fan {
    pub fn clear(&mut self) {
        [&mut self.keys, &mut self.prefixes, &mut self.suffixes, &mut self.levels]
            .into_iter()
            .for_each(Vec::clear);
    }

    /// Lowers each lane of `least` to the best of its own moves. The first key is for the `for` value `first`, and each
    /// range is for some of the lanes.
    pub fn lower(&mut self, first: i64, ranges: &[(Range<usize>, MoveRange)], least: &mut [Key]) {
        let Some(last) = self.keys.iter().rposition(|&key| key != NO_MOVE) else { return };
        self.keys.truncate(last + 1);
        let best = least_of(&self.keys);
        let blocks_before = self.keys.chunks(16).take_while(|keys| least_of(keys) > best).count();
        let place = (16 * blocks_before..).find(|&place| self.keys[place] == best).unwrap_or(last);
        let value = Lanes::Line { first: first + place as i64, step: 0 };
        for ranges in ranges.chunk_by(|one, other| one.0 == other.0) {
            let least = &mut least[ranges[0].0.clone()];
            // Lanes that may make the best move of all need look no further.
            let mut rest = 0..least.len();
            for [low, high] in ranges.iter().map(|(_, range)| &range.bounds) {
                let served = low.lanes_up_to(&value, &rest).and_then(|lanes| value.lanes_up_to(high, &lanes));
                let served = served.unwrap_or(rest.start..rest.start);
                least[served.clone()].iter_mut().for_each(|least| *least = best.min(*least));
                if served.start == rest.start {
                    rest.start = served.end;
                } else if served.end == rest.end {
                    rest.end = served.start;
                }
            }
            for (_, range) in ranges.iter().filter(|_| !rest.is_empty()) {
                let bounds = range.bounds.each_ref().map(|bound| bound.part(&rest));
                self.lower_between(first, bounds, &mut least[rest.clone()]);
            }
        }
    }

    fn lower_between(&mut self, first: i64, [lows, highs]: [Lanes; 2], least: &mut [Key]) {
        let (count, last) = (least.len(), first + (self.keys.len() - 1) as i64);
        let lows = lows.binary(Op::Max, Lanes::all(first, count), count);
        let highs = highs.binary(Op::Min, Lanes::all(last, count), count);
        let place = |value: i64| value.wrapping_sub(first) as usize;
        let lower = |least: &mut Key, key: Key| *least = key.min(*least);
        let (low, high) = (lows.at(0), highs.at(0));
        match (lows.uniform(), highs.uniform(), least) {
            (Some(_), Some(_), _) | (.., [_]) if low > high => {}
            (.., [only]) => lower(only, least_of(&self.keys[place(low)..=place(high)])),
            (Some(_), _, least) if low == first => {
                let prefixes = self.prefixes();
                for (least, high) in least.iter_mut().zip(highs.into_each(count)) {
                    lower(least, if high < low { NO_MOVE } else { prefixes[place(high)] });
                }
            }
            (.., least) => {
                let stretches = lows.into_each(count).into_iter().zip(highs.into_each(count));
                for (least, (low, high)) in
                    least.iter_mut().zip(stretches).filter(|(_, (low, high))| low <= high)
                {
                    lower(least, self.least(place(low), place(high)));
                }
            }
        }
    }

    /// The least key up to each place.
    #[inline]
    fn prefixes(&mut self) -> &[Key] {
        if self.prefixes.is_empty() {
            add_running_minima(self.keys.iter(), &mut self.prefixes);
        }
        &self.prefixes
    }

    /// Both ends count, and `first` is not past `last`.
    #[inline(always)]
    fn least(&mut self, first: usize, last: usize) -> Key {
        let length = self.keys.len();
        if first == 0 {
            return self.prefixes()[last];
        }
        if last + 1 == length {
            if self.suffixes.is_empty() {
                add_running_minima(self.keys.iter().rev(), &mut self.suffixes);
            }
            return self.suffixes[last - first];
        }
        let level = (last + 1 - first).ilog2() as usize;
        while self.levels.len() <= level * length {
            self.add_level();
        }
        self.levels[level * length + first].min(self.levels[level * length + last + 1 - (1 << level)])
    }

    #[cold]
    fn add_level(&mut self) {
        let (length, known) = (self.keys.len(), self.levels.len());
        if known == 0 {
            return self.levels.extend(&self.keys);
        }
        self.levels.extend_from_within(known - length..);
        let (before, level) = self.levels[known - length..].split_at_mut(length);
        let half = 1 << (known / length - 1);
        level.iter_mut().zip(&before[half..]).for_each(|(least, &key)| *least = key.min(*least));
    }
}

#[inline]
fn least_of(keys: &[Key]) -> Key {
    keys.iter().fold(NO_MOVE, |least, &key| least.min(key))
}

#[inline(never)]
fn add_running_minima<'a>(keys: impl Iterator<Item = &'a Key>, minima: &mut Vec<Key>) {
    let mut least = NO_MOVE;
    minima.extend(keys.map(move |&key| {
        least = least.min(key);
        least
    }));
}

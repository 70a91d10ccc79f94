//! States numbered in the order that they were met, stored back to back.

use std::hash::{BuildHasher, Hasher};

use foldhash::fast::FixedState;

const FEWEST_SLOTS: usize = 16;

#[derive(Default)]
pub(crate) struct StateSet {
    store: Store,
    /// An open hash table, at most five eighths full, whose length is a power of two. A slot is 0, or holds a
    /// state's number plus 1 in the bits that a slot's place needs and a part of the state's hash in the rest.
    slots: Vec<u32>,
}

#[derive(Default)]
struct Store {
    words: Vec<i64>,
    count: usize,
    width: usize,
    /// Where each state starts and the last ends. Empty while all states have one width.
    bounds: Vec<usize>,
}

impl Store {
    #[inline]
    fn get(&self, id: u32) -> &[i64] {
        let id = id as usize;
        if self.bounds.is_empty() {
            &self.words[id * self.width..][..self.width]
        } else {
            &self.words[self.bounds[id]..self.bounds[id + 1]]
        }
    }

    #[inline]
    fn holds(&self, id: u32, state: &[i64]) -> bool {
        // States are a word or two long, too short to be worth a call to `memcmp`.
        let stored = self.get(id);
        stored.len() == state.len() && stored.iter().zip(state).all(|(one, other)| one == other)
    }

    fn push(&mut self, state: &[i64]) {
        if self.count == 0 {
            self.width = state.len();
        } else if state.len() != self.width && self.bounds.is_empty() {
            self.bounds = (0..=self.count).map(|id| id * self.width).collect();
        }
        state.iter().for_each(|&word| self.words.push(word));
        if !self.bounds.is_empty() {
            self.bounds.push(self.words.len());
        }
        self.count += 1;
    }
}

/// Where to look for a state. Sixteen neighbouring states look in neighbouring slots: a search meets them at about
/// the same time, so they share their trips to memory. A general hash table would scatter them.
struct Probe {
    place: usize,
    /// Odd, so that every slot comes up.
    stride: usize,
    tag: u32,
}

impl Probe {
    #[inline]
    fn new(state: &[i64], mask: usize) -> Self {
        let mut hasher = FixedState::default().build_hasher();
        let mut low_bits = |word: i64, bits: u32| {
            hasher.write_i64(word >> bits);
            word as usize % (1 << bits)
        };
        let offset = match *state {
            [] => 0,
            [only] => low_bits(only, 4),
            [ref others @ .., one, other] => {
                others.iter().for_each(|&word| _ = low_bits(word, 0));
                4 * low_bits(one, 2) + low_bits(other, 2)
            }
        };
        // Heaps that differ only in their high bits would otherwise crowd into few slots.
        let mixed = hasher.finish().wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let (high, low) = ((mixed >> 32) as u32, mixed as u32);
        Self {
            place: (high as usize).wrapping_add(offset) & mask,
            stride: (high ^ low) as usize | 1,
            tag: (low ^ ((offset as u32) << 28)) & !(mask as u32),
        }
    }

    /// Goes on to the first slot that is empty or whose number `is_wanted`, and gives that number.
    #[inline]
    fn seek(&mut self, slots: &[u32], is_wanted: impl Fn(u32) -> bool) -> Option<u32> {
        let mask = slots.len() - 1;
        loop {
            let slot = slots[self.place];
            let id = (slot & mask as u32).checked_sub(1)?;
            if slot & !(mask as u32) == self.tag && is_wanted(id) {
                return Some(id);
            }
            self.place = self.place.wrapping_add(self.stride) & mask;
        }
    }
}

impl StateSet {
    pub fn len(&self) -> usize {
        self.store.count
    }

    #[inline]
    pub fn get(&self, id: u32) -> &[i64] {
        self.store.get(id)
    }

    #[inline]
    pub fn find(&self, state: &[i64]) -> Option<u32> {
        Probe::new(state, self.slots.len().checked_sub(1)?)
            .seek(&self.slots, |id| self.store.holds(id, state))
    }

    /// The state's number, which is the old `len` if the state is new.
    #[inline]
    pub fn insert(&mut self, state: &[i64]) -> u32 {
        if self.store.count >= self.slots.len() / 8 * 5 {
            self.grow();
        }
        let mut probe = Probe::new(state, self.slots.len() - 1);
        probe.seek(&self.slots, |id| self.store.holds(id, state)).unwrap_or_else(|| {
            self.store.push(state);
            self.slots[probe.place] = probe.tag | self.store.count as u32;
            self.store.count as u32 - 1
        })
    }

    #[cold]
    fn grow(&mut self) {
        // The old table goes first, so that the two are never held at once.
        let length = (2 * std::mem::take(&mut self.slots).len()).max(FEWEST_SLOTS);
        self.slots.resize(length, 0);
        for id in 0..self.store.count as u32 {
            let mut probe = Probe::new(self.store.get(id), length - 1);
            probe.seek(&self.slots, |_| false);
            self.slots[probe.place] = probe.tag | (id + 1);
        }
    }

    /// Forgets all but the first `count` states.
    pub fn truncate(&mut self, count: usize) {
        // A state's probe passes only over older ones, so the newest can simply be wiped.
        for id in (count as u32..self.store.count as u32).rev() {
            let mut probe = Probe::new(self.store.get(id), self.slots.len() - 1);
            probe.seek(&self.slots, |other| other == id);
            self.slots[probe.place] = 0;
        }
        let store = &mut self.store;
        store.words.truncate(store.bounds.get(count).copied().unwrap_or(count * store.width));
        store.bounds.truncate(count + 1);
        store.count = count;
    }

    /// Counts the index at its worst, just after it has doubled.
    #[inline]
    pub fn bytes(&self) -> u64 {
        (8 * (self.store.words.len() + self.store.bounds.len()) + 13 * self.store.count) as u64
    }
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::heaps::testing::seeded(100))]

    #[test]
    fn the_set_numbers_states_as_a_list_would(
        states in proptest::collection::vec(proptest::collection::vec(-9..9_i64, 0..4), 1..400),
        scale in proptest::sample::select(&[1, 16, 1 << 59][..]),
        cut_every in 20..500_usize,
    ) {
        let (mut set, mut list) = (StateSet::default(), Vec::new());
        for (step, state) in states.iter().enumerate() {
            let state: Vec<_> = state.iter().map(|word| word * scale).collect();
            let place = list.iter().position(|other| *other == state);
            proptest::prop_assert_eq!(set.find(&state), place.map(|place| place as u32));
            proptest::prop_assert_eq!(set.insert(&state) as usize, place.unwrap_or(list.len()));
            list.extend(place.is_none().then_some(state));
            if step % cut_every == 0 {
                list.truncate(list.len() / 2);
                set.truncate(list.len());
            }
        }
        proptest::prop_assert!((0..).zip(&list).all(|(id, state)| set.get(id) == state && set.find(state) == Some(id)));
    }
}

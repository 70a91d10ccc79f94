//! States numbered in the order that they were met, stored back to back.

use std::hash::{BuildHasher, Hasher};

use foldhash::fast::FixedState;
use hashbrown::HashTable;

#[derive(Default)]
pub(crate) struct StateSet {
    store: Store,
    index: HashTable<u32>,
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
        self.words.extend_from_slice(state);
        if !self.bounds.is_empty() {
            self.bounds.push(self.words.len());
        }
        self.count += 1;
    }
}

#[inline]
fn hash(state: &[i64]) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    state.iter().for_each(|&word| hasher.write_i64(word));
    // Heaps that differ only in their high bits would otherwise crowd into few buckets.
    let mixed = hasher.finish().wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed ^ (mixed >> 32)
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
        self.index.find(hash(state), |&id| self.store.holds(id, state)).copied()
    }

    /// The state's number, which is the old `len` if the state is new.
    #[inline]
    pub fn insert(&mut self, state: &[i64]) -> u32 {
        let store = &self.store;
        let next = store.count as u32;
        let entry = self.index.entry(hash(state), |&id| store.holds(id, state), |&id| hash(store.get(id)));
        let id = *entry.or_insert(next).get();
        if id == next {
            self.store.push(state);
        }
        id
    }

    /// Forgets all but the first `count` states.
    pub fn truncate(&mut self, count: usize) {
        for id in count as u32..self.store.count as u32 {
            if let Ok(entry) = self.index.find_entry(hash(self.store.get(id)), |&other| other == id) {
                entry.remove();
            }
        }
        let store = &mut self.store;
        store.words.truncate(store.bounds.get(count).copied().unwrap_or(count * store.width));
        store.bounds.truncate(count + 1);
        store.count = count;
    }

    /// Counts the index at its worst, while it is being doubled.
    #[inline]
    pub fn bytes(&self) -> u64 {
        (8 * (self.store.words.len() + self.store.bounds.len()) + 18 * self.store.count) as u64
    }
}

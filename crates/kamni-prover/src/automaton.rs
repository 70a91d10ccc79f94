//! Sets of tuples of natural numbers, as minimal automata that read base 2, the lowest digit first.
//!
//! Each number has a track. A letter holds one digit of each, the first track's in its lowest bit. Zeros after a
//! number's last digit never change the verdict.

use std::hash::Hash;

use foldhash::HashMap;

use crate::effort::{Effort, Result, Stop};

pub(crate) type Track = u16;

const MOST_TRACKS: usize = 14;

/// A set of tuples of natural numbers.
#[derive(Clone, Debug)]
pub struct Automaton {
    /// Ascending. The set does not depend on any other.
    pub(crate) tracks: Vec<Track>,
    /// A row for each state, with the state that each letter leads to. The start is state 0.
    next: Vec<u32>,
    pub(crate) accepts: Vec<bool>,
}

impl Automaton {
    pub(crate) fn constant(holds: bool) -> Self {
        Self { tracks: Vec::new(), next: vec![0], accepts: vec![holds] }
    }

    /// From the states that `step` reaches.
    pub(crate) fn build<S: Clone + Eq + Hash>(
        tracks: Vec<Track>,
        start: S,
        mut step: impl FnMut(&S, usize) -> Result<S>,
        accepts: impl Fn(&S) -> bool,
        effort: &Effort,
    ) -> Result<Self> {
        let letters = letter_count(&tracks)?;
        let (mut numbers, mut states, mut next) = (HashMap::default(), vec![start.clone()], Vec::new());
        numbers.insert(start, 0);
        while let Some(state) = states.get(next.len() / letters).cloned() {
            effort.spend(letters + 4)?;
            effort.fit(states.len() * (letters + 4))?;
            for letter in 0..letters {
                next.push(*numbers.entry(step(&state, letter)?).or_insert_with_key(|state| {
                    states.push(state.clone());
                    states.len() as u32 - 1
                }));
            }
        }
        Self { tracks, next, accepts: states.iter().map(accepts).collect() }.minimised(effort)
    }

    #[inline]
    pub(crate) fn step(&self, state: u32, letter: usize) -> u32 {
        self.next[(state as usize) << self.tracks.len() | letter]
    }

    pub(crate) fn row(&self, state: u32) -> &[u32] {
        &self.next[(state as usize) << self.tracks.len()..][..1 << self.tracks.len()]
    }

    /// The state from which nothing is accepted, or else a number that is no state's.
    pub(crate) fn dead_state(&self) -> u32 {
        let is_dead =
            |&state: &u32| !self.accepts[state as usize] && self.row(state).iter().all(|&next| next == state);
        (0..self.accepts.len() as u32).find(is_dead).unwrap_or(u32::MAX)
    }

    /// Whether the set has no member.
    pub fn is_empty(&self) -> bool {
        !self.accepts.contains(&true)
    }

    /// Moore's method: states are told apart by where their letters lead, until no class splits.
    fn minimised(self, effort: &Effort) -> Result<Self> {
        let width = (1 << self.tracks.len()) + 1;
        let mut classes: Vec<_> = self.accepts.iter().map(|&accepts| u32::from(accepts)).collect();
        let (mut count, mut signatures) = (0, Vec::new());
        loop {
            effort.spend(self.next.len() / 4 + 3 * classes.len())?;
            signatures.clear();
            for (state, &class) in (0..).zip(&classes) {
                signatures.push(class);
                signatures.extend(self.row(state).iter().map(|&next| classes[next as usize]));
            }
            let mut numbers = HashMap::with_capacity_and_hasher(count, Default::default());
            for (class, signature) in classes.iter_mut().zip(signatures.chunks(width)) {
                let fresh = numbers.len() as u32;
                *class = *numbers.entry(signature).or_insert(fresh);
            }
            if std::mem::replace(&mut count, numbers.len()) == count || count == classes.len() {
                break;
            }
        }
        let (mut next, mut accepts) = (Vec::new(), Vec::new());
        for (state, &class) in (0..).zip(&classes) {
            if class as usize == accepts.len() {
                next.extend(self.row(state).iter().map(|&next| classes[next as usize]));
                accepts.push(self.accepts[state as usize]);
            }
        }
        Ok(Self { tracks: self.tracks, next, accepts }.without_idle_tracks())
    }

    fn without_idle_tracks(mut self) -> Self {
        for place in (0..self.tracks.len()).rev() {
            let run = 1 << place;
            if self.next.chunks(2 * run).all(|pair| pair[..run] == pair[run..]) {
                self.next = self.next.chunks(run).step_by(2).flatten().copied().collect();
                self.tracks.remove(place);
            }
        }
        self
    }

    /// For each letter over `tracks`, this automaton's own, with 0 for the tracks not among them.
    pub(crate) fn letters_over(&self, tracks: &[Track]) -> Vec<usize> {
        tracks.iter().fold(vec![0], |mut letters, track| {
            let bit = self.tracks.binary_search(track).map_or(0, |place| 1 << place);
            letters.extend_from_within(..);
            let half = letters.len() / 2;
            letters[half..].iter_mut().for_each(|letter| *letter |= bit);
            letters
        })
    }

    fn combine(&self, other: &Self, join: fn(bool, bool) -> bool, effort: &Effort) -> Result<Self> {
        let mut tracks = [&self.tracks[..], &other.tracks].concat();
        tracks.sort_unstable();
        tracks.dedup();
        letter_count(&tracks)?;
        let (own, others) = (self.letters_over(&tracks), other.letters_over(&tracks));
        // Once one side has settled the verdict, the other's states need not be told apart.
        let settling = |side: &Self, settles: bool| if settles { side.dead_state() } else { u32::MAX };
        let dead = (settling(self, !join(false, true)), settling(other, !join(true, false)));
        let step = |pair: &Option<(u32, u32)>, letter: usize| {
            let next = pair.map(|(one, two)| (self.step(one, own[letter]), other.step(two, others[letter])));
            Ok(next.filter(|next| next.0 != dead.0 && next.1 != dead.1))
        };
        let accepts = |pair: &Option<(u32, u32)>| {
            pair.is_some_and(|(one, two)| join(self.accepts[one as usize], other.accepts[two as usize]))
        };
        Self::build(tracks, Some((0, 0)), step, accepts, effort)
    }

    /// The intersection.
    pub fn and(&self, other: &Self, effort: &Effort) -> Result<Self> {
        self.combine(other, |one, two| one && two, effort)
    }

    /// The union.
    pub fn or(&self, other: &Self, effort: &Effort) -> Result<Self> {
        self.combine(other, |one, two| one || two, effort)
    }

    /// The difference.
    pub fn without(&self, other: &Self, effort: &Effort) -> Result<Self> {
        self.combine(other, |one, two| one && !two, effort)
    }

    /// The complement.
    pub fn complement(&self) -> Self {
        Self { accepts: self.accepts.iter().map(|accepts| !accepts).collect(), ..self.clone() }
    }

    /// `rename` must keep the tracks in their order.
    pub(crate) fn renamed(&self, rename: impl Fn(Track) -> Track) -> Self {
        let tracks: Vec<_> = self.tracks.iter().copied().map(rename).collect();
        assert!(tracks.is_sorted_by(|one, next| one < next));
        Self { tracks, ..self.clone() }
    }

    /// The tuples that some values of the hidden tracks complete to a member.
    pub(crate) fn exists(self, is_hidden: impl Fn(Track) -> bool, effort: &Effort) -> Result<Self> {
        let (hidden, kept): (Vec<_>, Vec<_>) = self.tracks.iter().partition(|&&track| is_hidden(track));
        if hidden.is_empty() {
            return Ok(self);
        }
        let (guesses, letters, dead) =
            (self.letters_over(&hidden), self.letters_over(&kept), self.dead_state());
        // A hidden number may have more digits than the kept ones.
        let (mut accepts, mut has_grown) = (self.accepts.clone(), true);
        while std::mem::take(&mut has_grown) {
            effort.spend(accepts.len() * guesses.len() / 4)?;
            for state in (0..accepts.len()).rev() {
                if !accepts[state]
                    && guesses.iter().any(|&guess| accepts[self.step(state as u32, guess) as usize])
                {
                    (accepts[state], has_grown) = (true, true);
                }
            }
        }
        let (mut reached, mut held) = (Vec::new(), 0);
        let step = |states: &Vec<u32>, letter: usize| {
            effort.spend(3 + states.len() * guesses.len())?;
            held += if letter == 0 { states.len() } else { 0 };
            effort.fit(held / 4)?;
            reached.clear();
            for &state in states {
                let row = self.row(state);
                reached.extend(
                    guesses.iter().map(|guess| row[letters[letter] | guess]).filter(|&next| next != dead),
                );
            }
            reached.sort_unstable();
            reached.dedup();
            Ok(reached.clone())
        };
        Self::build(kept, vec![0], step, |states| states.iter().any(|&state| accepts[state as usize]), effort)
    }

    /// [`Self::exists`] of an intersection. Each track is hidden as soon as its parts have met, which keeps letters short.
    pub(crate) fn exists_in_all(
        mut parts: Vec<Self>,
        is_hidden: impl Fn(Track) -> bool,
        effort: &Effort,
    ) -> Result<Self> {
        let meet =
            |parts: Vec<Self>| parts.iter().try_fold(Self::constant(true), |all, part| all.and(part, effort));
        loop {
            let neighbours = |track: &Track| {
                let with_it = parts.iter().filter(|part| part.tracks.contains(track));
                std::collections::BTreeSet::from_iter(with_it.flat_map(|part| &part.tracks)).len()
            };
            let hidden = parts.iter().flat_map(|part| part.tracks.clone()).filter(|&track| is_hidden(track));
            let Some(track) = hidden.min_by_key(neighbours) else { return meet(parts) };
            let (with_it, others): (Vec<_>, Vec<_>) =
                parts.into_iter().partition(|part| part.tracks.contains(&track));
            parts = others;
            parts.push(meet(with_it)?.exists(|other| other == track, effort)?);
        }
    }
}

pub(crate) fn letter_count(tracks: &[Track]) -> Result<usize> {
    if tracks.len() <= MOST_TRACKS { Ok(1 << tracks.len()) } else { Err(Stop::TooLarge) }
}

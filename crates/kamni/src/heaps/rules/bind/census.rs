//! How many positions play reaches at the least, counted without visiting them. Each count is of different positions
//! that known lines of play lead to, so a refusal that rests on it is certain.

use std::cmp::max_by_key;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::ControlFlow;

use foldhash::HashSet;

use super::HeapGame;
use crate::base::budget::Meter;
use crate::base::error::{Result, if_settled};
use crate::heaps::game::{Expansion, Game, Population};
use crate::heaps::rules::model::{MoveItem, Rules};

/// Some tens of milliseconds.
const MOST_STEPS: u64 = 1 << 20;
/// Parts and plies enough for more positions than any memory holds.
const LARGEST_PART: usize = 48;
const MOST_SPLIT_PLIES: u64 = 32;

/// Which positions are counted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Census {
    Reachable,
    /// Those that a search by breadth holds before it can have seen play stop.
    BeforeAnyStop,
}

/// The sizes of one heap.
struct Sizes {
    /// How many lie within 0, 1, 2… moves.
    within: Vec<u64>,
    /// It takes at least this many moves to leave the heap without one.
    moves_to_stop: u64,
}

impl HeapGame {
    pub fn fewest_positions(&self, state: &[i64], census: Census, meter: &Meter) -> Result<Population> {
        let (heaps, rules) = (self.heaps(state), &self.rules);
        let shortest_play = self.shortest_play(heaps);
        let one_line =
            if self.drifts_for(heaps, shortest_play.saturating_sub(1)) { shortest_play } else { 0 };
        if rules.limit.is_some() || rules.no_repeat.is_some() || heaps.is_empty() {
            return Ok(Population::of(one_line));
        }
        // These moves can be made in any order while play lasts.
        let moves = rules.moves.iter().filter(|item| item.is_independent()).cloned().collect();
        let one_heap = Rules { moves, allows_negative: rules.allows_negative, ..Rules::default() }.bind(&[]);
        let plies = if census == Census::Reachable && rules.end.is_none() { u64::MAX } else { shortest_play };
        if self.splits {
            let mut splits =
                Splits { game: &one_heap, meter: meter.capped(MOST_STEPS), known: BTreeMap::new() };
            let (all, largest) =
                (splits.count(heaps, plies)?, splits.count(&heaps[heaps.len() - 1..], plies)?);
            return Ok(max_by_key(all, largest, |count| count.positions));
        }
        let steps = MOST_STEPS / heaps.len() as u64;
        let sizes: Vec<_> =
            heaps.iter().map(|&heap| sizes(&one_heap, heap, &meter.capped(steps))).collect::<Result<_>>()?;
        let are_apart = rules.end.is_none() && rules.moves.iter().all(MoveItem::is_independent);
        let plies = plies.max(sizes.iter().filter(|_| are_apart).map(|heap| heap.moves_to_stop).sum());
        Ok(Population::of(combinations(&sizes, plies).max(one_line)))
    }
}

fn sizes(game: &HeapGame, heap: i64, meter: &Meter) -> Result<Sizes> {
    let (mut seen, mut layer) = (HashSet::from_iter([heap]), vec![heap]);
    let (mut within, mut first_stop) = (vec![1], None);
    while !layer.is_empty() {
        let depth = within.len() as u64 - 1;
        for size in std::mem::take(&mut layer) {
            let expansion = if_settled(game.expand(&[size], meter, |next| {
                layer.extend(next.iter().filter(|&&size| seen.insert(size)));
                ControlFlow::Continue(())
            }))?;
            if expansion != Some(Expansion::Moves) {
                first_stop.get_or_insert(depth);
            }
            if expansion.is_none() {
                layer.clear();
                break;
            }
        }
        within.push(seen.len() as u64);
    }
    Ok(Sizes { within, moves_to_stop: first_stop.unwrap_or(0) })
}

/// The positions whose heaps need no more than `plies` together. Moves are counted in stages, rounded up.
fn combinations(heaps: &[Sizes], plies: u64) -> u64 {
    const STAGES: usize = 256;
    let plies = plies.min(2 * heaps.iter().map(|heap| heap.within.len() as u64).sum::<u64>()) as usize;
    let stage = plies.div_ceil(STAGES).max(1);
    // By the stages that the heaps so far may take.
    let mut counts = vec![1_u64; plies / stage + 1];
    for heap in heaps {
        let within = |stages: usize| heap.within[(stages * stage).min(heap.within.len() - 1)];
        let at = |stages: usize| within(stages) - stages.checked_sub(1).map_or(0, within);
        let count = |all: usize| {
            (0..=all).map(|own| at(own).saturating_mul(counts[all - own])).fold(0, u64::saturating_add)
        };
        counts = (0..counts.len()).map(count).collect();
    }
    counts[plies / stage]
}

impl Population {
    fn of(positions: u64) -> Self {
        Self { positions, extra_words: 0 }
    }

    fn add(&mut self, other: Self) {
        self.positions = self.positions.saturating_add(other.positions);
        self.extra_words = self.extra_words.saturating_add(other.extra_words);
    }

    fn after_a_split(self) -> Self {
        Self { extra_words: self.extra_words.saturating_add(self.positions), ..self }
    }
}

/// One move for each thing that can be done to a heap.
#[derive(Clone, Copy)]
struct Cuts {
    /// By the size of a part that is split off, what is left of the heap: no less than the part, or else 0.
    rests: [i64; LARGEST_PART + 1],
    /// The largest single heap that a move leaves, or else 0.
    smaller: i64,
}

struct Splits<'a> {
    game: &'a HeapGame,
    meter: Meter,
    known: BTreeMap<i64, Cuts>,
}

impl Splits<'_> {
    /// Counts the ways to cut the heaps, one after the other, into parts that never get smaller. A part that cannot
    /// be split off is what its heap shrinks to. A position's sorted heaps tell which way led to it, so no two ways meet.
    fn count(&mut self, heaps: &[i64], plies: u64) -> Result<Population> {
        // For each ply: by the heap being cut and what is left of it, then by the latest part.
        type Ways = BTreeMap<(usize, i64), [Population; LARGEST_PART + 1]>;
        let add = |ways: &mut Ways, place, part: usize, count: Population| {
            if count.positions > 0 {
                ways.entry(place).or_insert([Population::of(0); LARGEST_PART + 1])[part].add(count);
            }
        };
        let mut ways = vec![Ways::new(); plies.min(MOST_SPLIT_PLIES) as usize + 1];
        let mut positions = Population::of(0);
        add(&mut ways[0], (0, heaps[0]), 0, Population::of(1));
        for ply in 0..ways.len() {
            while let Some(((heap, left), mut up_to)) = ways[ply].pop_first() {
                for part in 1..up_to.len() {
                    let smaller = up_to[part - 1];
                    up_to[part].add(smaller);
                }
                let rests = self.cuts(left)?.rests;
                if let Some(next) = ways.get_mut(ply + 1) {
                    let parts = (0..rests.len()).filter(|&part| rests[part] > 0);
                    parts.for_each(|part| add(next, (heap, rests[part]), part, up_to[part].after_a_split()));
                }
                let mut size = left;
                for later in &mut ways[ply..] {
                    let part = size.min(LARGEST_PART as i64) as usize;
                    match heaps.get(heap + 1) {
                        _ if size == 0 => break,
                        None => positions.add(up_to[part]),
                        Some(&next) if part as i64 == size && rests[part] == 0 => {
                            add(later, (heap + 1, next), part, up_to[part]);
                        }
                        Some(_) => {}
                    }
                    size = self.cuts(size)?.smaller;
                }
            }
        }
        Ok(positions)
    }

    fn cuts(&mut self, heap: i64) -> Result<Cuts> {
        let unknown = match self.known.entry(heap) {
            Entry::Occupied(known) => return Ok(*known.get()),
            Entry::Vacant(unknown) => unknown,
        };
        let mut cuts = Cuts { rests: [0; LARGEST_PART + 1], smaller: 0 };
        if_settled(self.game.moves(&[heap], &self.meter, |made| {
            match *made.next {
                [part, rest] if part <= LARGEST_PART as i64 && rest < heap => {
                    cuts.rests[part as usize] = rest.max(cuts.rests[part as usize]);
                }
                [size] if size < heap => cuts.smaller = cuts.smaller.max(size),
                _ => {}
            }
            if made.values.last().is_some_and(|&value| value > LARGEST_PART as i64) {
                made.skipped.set(made.values_left);
            }
            ControlFlow::Continue(())
        }))?;
        Ok(*unknown.insert(cuts))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::heaps::game::State;
    use crate::heaps::testing::{any_game, meter, rules, samples};

    /// By visiting them: the shortest play, the positions within that many plies, and all positions.
    fn visited(game: &HeapGame, start: &[i64]) -> (Option<u64>, u64, u64) {
        let mut layer = vec![State::from_slice(start)];
        let (mut seen, mut first_stop, mut depth) = (HashSet::from_iter(layer.clone()), None, 0);
        while !layer.is_empty() {
            let before = seen.len() as u64;
            for state in std::mem::take(&mut layer) {
                let expansion = game.expand(&state, &meter(), |next| {
                    layer.extend(seen.insert(State::from_slice(next)).then(|| State::from_slice(next)));
                    ControlFlow::Continue(())
                });
                if expansion.unwrap() != Expansion::Moves {
                    first_stop.get_or_insert((depth, before));
                }
            }
            depth += 1;
        }
        let all = seen.len() as u64;
        (first_stop.map(|(depth, _)| depth), first_stop.map_or(all, |(_, before)| before), all)
    }

    /// The share of the positions before any stop that the census finds.
    fn share_found(text: &str) -> f64 {
        let game = rules(text).bind(&[]);
        let start = game.start(&[]).unwrap().unwrap();
        let (shortest, before_a_stop, all) = visited(&game, &start);
        let counted = |census| game.fewest_positions(&start, census, &meter()).unwrap().positions;
        assert!(shortest.is_none_or(|plies| game.shortest_play(game.heaps(&start)) <= plies), "{text}");
        assert!(counted(Census::BeforeAnyStop) <= before_a_stop, "{text}");
        assert!(counted(Census::Reachable) <= all, "{text}");
        counted(Census::BeforeAnyStop) as f64 / before_a_stop as f64
    }

    #[test]
    fn no_count_is_above_the_truth() {
        assert_eq!(share_found("heaps: 0\noctal: 0.77"), 0.0);
        let mut close = 0;
        for mut random in samples(any_game(), 600) {
            let is_one_way =
                !random.play_text().contains("move:") && random.limit.is_some_and(|(least, _)| least == 0);
            random.limit = random.limit.filter(|_| !is_one_way);
            close += usize::from(share_found(&random.text()) > 0.5);
        }
        assert!(close > 100, "{close}");
    }

    #[test]
    fn counts_are_near_the_truth_in_the_usual_games() {
        for (text, least_share) in [
            ("heaps: 24\noctal: 0.77", 0.5),
            ("heaps: 8, 10, 11\noctal: 0.77", 0.05),
            ("heaps: 30\noctal: 0.137", 0.2),
            ("heaps: 24\nmove: split(k, x-k) for k in 1..x-1 if k != x-k", 0.5),
            ("heaps: 1, 1\nmove: +1, *2\nend: sum >= 300", 0.3),
            ("heaps: 9, 12, 15, 18\ntake: 1..3", 0.9),
            ("heaps: 15, 23, 28\ntake: k*k for k in 1..x", 0.5),
            ("heaps: 20, 20, 20\ntake: 1, 2\nmove: pass once\nend: sum <= 6", 0.2),
            ("heaps: 1, 2, 3\nmove: +1, +2\nend: sum >= 40", 0.2),
        ] {
            assert!(share_found(text) >= least_share, "{text}: {}", share_found(text));
        }
    }
}

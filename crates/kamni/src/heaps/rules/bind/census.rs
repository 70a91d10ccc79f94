//! How many positions play reaches at the least, counted without visiting them. Each count is of different positions
//! that known lines of play lead to, so a refusal that rests on it is certain.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::ControlFlow;

use foldhash::HashSet;

use super::HeapGame;
use crate::base::budget::Meter;
use crate::base::error::{Result, if_settled};
use crate::heaps::game::{Expansion, Game};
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
    pub fn fewest_positions(&self, state: &[i64], census: Census, meter: &Meter) -> Result<u64> {
        let (heaps, rules) = (self.heaps(state), &self.rules);
        let shortest_play = self.shortest_play(heaps);
        if rules.limit.is_some() || rules.no_repeat.is_some() || heaps.is_empty() {
            return Ok(shortest_play);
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
            return Ok(all.max(largest));
        }
        let steps = MOST_STEPS / heaps.len() as u64;
        let sizes: Vec<_> =
            heaps.iter().map(|&heap| sizes(&one_heap, heap, &meter.capped(steps))).collect::<Result<_>>()?;
        let are_apart = rules.end.is_none() && rules.moves.iter().all(MoveItem::is_independent);
        let plies = plies.max(sizes.iter().filter(|_| are_apart).map(|heap| heap.moves_to_stop).sum());
        Ok(combinations(sizes, plies).max(shortest_play))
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

/// The positions in which each heap has had no more than its share of `plies`.
fn combinations(mut heaps: Vec<Sizes>, mut plies: u64) -> u64 {
    heaps.sort_by_key(|heap| heap.within.len());
    let shares = (1..=heaps.len() as u64).rev();
    heaps.iter().zip(shares).fold(1, |count, (heap, shares)| {
        let share = (plies / shares).min(heap.within.len() as u64 - 1);
        plies -= share;
        count.saturating_mul(heap.within[share as usize])
    })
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
    /// Counts the ways to cut the heaps, one after the other, into parts that never get smaller, and then to shrink
    /// the last part. A position's sorted heaps tell which way led to it, so no two ways meet.
    fn count(&mut self, heaps: &[i64], plies: u64) -> Result<u64> {
        // By the heap being cut and what is left of it, then by the latest part. Past the last heap, it only shrinks.
        type Ways = BTreeMap<(usize, i64), [u64; LARGEST_PART + 1]>;
        let add = |ways: &mut Ways, place, part: usize, count: u64| {
            if count > 0 {
                let known = &mut ways.entry(place).or_insert([0; LARGEST_PART + 1])[part];
                *known = known.saturating_add(count);
            }
        };
        let (mut ways, mut positions, last) = (Ways::new(), 0_u64, heaps.len() - 1);
        add(&mut ways, (0, heaps[0]), 0, 1);
        for _ in 0..=plies.min(MOST_SPLIT_PLIES) {
            let mut next = Ways::new();
            while let Some(((heap, left), by_part)) = ways.pop_first() {
                let (cuts, mut so_far) = (self.cuts(left)?, 0_u64);
                for (part, &count) in by_part.iter().enumerate().take_while(|(part, _)| *part as i64 <= left)
                {
                    so_far = so_far.saturating_add(count);
                    if heap <= last && cuts.rests[part] > 0 {
                        add(&mut next, (heap, cuts.rests[part]), part, so_far);
                    }
                    if heap < last && part as i64 == left {
                        add(&mut ways, (heap + 1, heaps[heap + 1]), part, so_far);
                    }
                    if heap >= last && cuts.smaller > 0 {
                        add(&mut next, (last + 1, cuts.smaller), part, count);
                    }
                }
                positions = positions.saturating_add(if heap >= last { so_far } else { 0 });
            }
            ways = next;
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
        let counted = |census| game.fewest_positions(&start, census, &meter()).unwrap();
        assert!(shortest.is_none_or(|plies| game.shortest_play(game.heaps(&start)) <= plies), "{text}");
        assert!(counted(Census::BeforeAnyStop) <= before_a_stop, "{text}");
        assert!(counted(Census::Reachable) <= all, "{text}");
        counted(Census::BeforeAnyStop) as f64 / before_a_stop as f64
    }

    #[test]
    fn no_count_is_above_the_truth() {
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
            ("heaps: 8, 10, 11\noctal: 0.77", 0.02),
            ("heaps: 30\noctal: 0.137", 0.2),
            ("heaps: 24\nmove: split(k, x-k) for k in 1..x-1 if k != x-k", 0.5),
            ("heaps: 9, 12, 15, 18\ntake: 1..3", 0.9),
            ("heaps: 15, 23, 28\ntake: k*k for k in 1..x", 0.5),
            ("heaps: 20, 20, 20\ntake: 1, 2\nmove: pass once\nend: sum <= 6", 0.2),
            ("heaps: 1, 2, 3\nmove: +1, +2\nend: sum >= 40", 0.2),
        ] {
            assert!(share_found(text) >= least_share, "{text}: {}", share_found(text));
        }
    }
}

//! Grundy values of one heap, against a loop written by hand for each game.

use std::io::Write;

use crate::harness::{Entry, compare};
use crate::sieve::primes;
use crate::written::Written;

const GRUNDYS_GAME: &str = "split(k, x-k) for k in 1..x-1 if 2*k != x";
const MILLION: usize = 1_000_000;

pub fn run() {
    let heap = 92_679;
    println!("  Grundy's game");
    let values = unequal_splits(heap);
    let winner = format!(r#""winner":"{}""#, if values[heap] == 0 { "second" } else { "first" });
    let solve = |heap| ["solve", "--move", GRUNDYS_GAME, "--heaps", heap, "--json"];
    compare(
        5,
        vec![
            Entry::new("a quadratic loop, 92,679", || assert_eq!(unequal_splits(heap), values)),
            Entry::kamni("kamni solve, 92,679", &solve("92679"), winner).at_most(0.33),
            // No heap above 1,222 is known to lose.
            Entry::kamni("kamni solve, 1,000,000", &solve("1000000"), r#""winner":"first""#.into()),
        ],
    );
    race("--move", GRUNDYS_GAME, heap, unequal_splits);
    race("--move", "split(k, x-k) for k in 1..x-1 if gcd(k, x) == 1", 10_000, coprime_splits);
    race("--take", "k*k for k in 1..x", MILLION, |last| {
        listed(last, (1..=last.isqrt()).map(|k| k * k).collect())
    });
    race("--take", "p for p in 2..x if prime(p)", 200_000, |last| listed(last, primes(last)));
    race("--take", "k for k in 1..x if x % k == 0", MILLION, |last| divisors(last, 1));
    race("--take", "k for k in 1..x-1 if x % k == 0", MILLION, |last| divisors(last, 2));
    race("--take", "1..x//2", MILLION, up_to_half);
}

/// Both write each heap and its value to a file.
fn race(flag: &str, moves: &str, last: usize, by_hand: fn(usize) -> Vec<u32>) {
    println!("  {moves}, heaps 1..{last}");
    let (written, range) = (Written::new(), format!("S in 1..{last}"));
    let arguments = ["table", "--grundy", "--heaps", "S", "--range", &range, flag, moves];
    let write = |file: &mut dyn Write| {
        by_hand(last).iter().enumerate().try_for_each(|(heap, value)| writeln!(file, "{heap} {value}"))
    };
    compare(
        5,
        vec![
            written.by_hand("a loop written by hand", write),
            written.kamni("kamni table", &arguments).at_most(1.5),
        ],
    );
    let text = written.by_kamni();
    let shown =
        text.lines().filter_map(|line| line.strip_prefix("Grundy value")).flat_map(str::split_whitespace);
    assert!(shown.map(|value| value.parse::<u32>().expect("a value")).eq(by_hand(last).into_iter().skip(1)));
}

/// `mark(heap, values, reached)` sets `reached[value] = heap` for the value that each move leaves.
fn least_unreached(last: usize, mut mark: impl FnMut(usize, &[u32], &mut [u32])) -> Vec<u32> {
    let (mut values, mut reached) = (vec![0], vec![0; 1 << 16]);
    for heap in 1..=last {
        mark(heap, &values, &mut reached);
        values.push(reached.iter().take_while(|&&stamp| stamp == heap as u32).count() as u32);
    }
    values
}

fn unequal_splits(last: usize) -> Vec<u32> {
    least_unreached(last, |heap, values, reached| {
        for (one, other) in values[1..heap.div_ceil(2)].iter().zip(values.iter().rev()) {
            reached[(one ^ other) as usize] = heap as u32;
        }
    })
}

fn coprime_splits(last: usize) -> Vec<u32> {
    fn gcd(one: u32, other: u32) -> u32 {
        if other == 0 { one } else { gcd(other, one % other) }
    }
    least_unreached(last, |heap, values, reached| {
        for part in (1..=heap / 2).filter(|&part| gcd(heap as u32, part as u32) == 1) {
            reached[(values[part] ^ values[heap - part]) as usize] = heap as u32;
        }
    })
}

fn listed(last: usize, takes: Vec<usize>) -> Vec<u32> {
    least_unreached(last, |heap, values, reached| {
        for take in takes.iter().take_while(|&&take| take <= heap) {
            reached[values[heap - take] as usize] = heap as u32;
        }
    })
}

/// Each heap's divisors come from its least prime factors. A take must go into the heap at least `times` times.
fn divisors(last: usize, times: usize) -> Vec<u32> {
    let mut least_factor: Vec<_> = (0..=last as u32).collect();
    for prime in primes(last.isqrt()).into_iter().rev() {
        (prime * prime..=last).step_by(prime).for_each(|multiple| least_factor[multiple] = prime as u32);
    }
    let mut takes = Vec::new();
    least_unreached(last, |heap, values, reached| {
        takes.clear();
        takes.push(1);
        let (mut rest, mut last_prime, mut count) = (heap as u32, 0, 0);
        while rest > 1 {
            let prime = least_factor[rest as usize];
            count = if prime == last_prime { count } else { takes.len() };
            for place in takes.len() - count..takes.len() {
                takes.push(takes[place] * prime as usize);
            }
            (rest, last_prime) = (rest / prime, prime);
        }
        for take in takes.iter().filter(|&&take| take * times <= heap) {
            reached[values[heap - take] as usize] = heap as u32;
        }
    })
}

/// A window slides over the values, with a count of each and a set of those that it lacks.
fn up_to_half(last: usize) -> Vec<u32> {
    let (mut values, mut counts) = (vec![0_u32; 2], vec![0_u32; last]);
    let (mut missing, mut first) = (std::collections::BTreeSet::from([0]), 1);
    for heap in 2..=last {
        counts[values[heap - 1] as usize] += 1;
        missing.remove(&values[heap - 1]);
        missing.extend(heap.is_multiple_of(2).then_some(heap as u32 / 2));
        for &value in &values[first..heap - heap / 2] {
            counts[value as usize] -= 1;
            missing.extend((counts[value as usize] == 0).then_some(value));
        }
        first = heap - heap / 2;
        values.extend(missing.first());
    }
    values
}

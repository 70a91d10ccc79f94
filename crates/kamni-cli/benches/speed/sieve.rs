//! Counting the losing heaps of games with a list of takes, against a forward sieve written by hand.

use crate::harness::{Entry, compare};

pub fn run() {
    race("k*k for k in 1..x", 10_000_000, |last| listed(last, |k| k * k));
    race("k**3 for k in 1..x", 10_000_000, |last| listed(last, |k| k * k * k));
    race("k*(k+1)//2 for k in 1..x", 10_000_000, |last| listed(last, |k| k * (k + 1) / 2));
    race("2**k for k in 0..x", 10_000_000, |last| listed(last, |k| 1 << (k - 1)));
    // Both the takes and the losing heaps are many, so the time grows almost with the square of the range.
    race("p for p in 2..x if prime(p)", 500_000, primes);
}

fn race(takes: &str, last: usize, list: fn(usize) -> Vec<usize>) {
    println!("  take {takes}, heaps 1..{last}");
    let count = losing_heaps(&list(last), last);
    let (range, question) = (format!("S in 1..{last}"), "count S where second wins");
    let arguments = ["ask", "--heaps", "S", "--range", &range, "--take", takes, "--ask", question, "--json"];
    let entries = vec![
        Entry::new("a forward sieve", || assert_eq!(losing_heaps(&list(last), last), count)),
        Entry::kamni("kamni ask", &arguments, format!(r#""values":[{count}]"#)).at_most(3.0),
    ];
    compare(5, entries);
}

fn listed(last: usize, take: fn(usize) -> usize) -> Vec<usize> {
    (1..).map(take).take_while(|&take| take <= last).collect()
}

pub fn primes(last: usize) -> Vec<usize> {
    let mut is_composite = vec![false; last + 1];
    for factor in 2..=last.isqrt() {
        if !is_composite[factor] {
            (factor * factor..=last).step_by(factor).for_each(|multiple| is_composite[multiple] = true);
        }
    }
    (2..=last).filter(|&number| !is_composite[number]).collect()
}

/// Among `1..=last`.
fn losing_heaps(takes: &[usize], last: usize) -> usize {
    let (mut wins, mut count) = (vec![false; last + 1], 0);
    for heap in 0..=last {
        if !wins[heap] {
            count += usize::from(heap > 0);
            for take in takes {
                let Some(wins) = wins.get_mut(heap + take) else { break };
                *wins = true;
            }
        }
    }
    count
}

//! `kamni solve`, as a whole process, against a table written by hand for each game.

use std::collections::VecDeque;
use std::hint::black_box;

use crate::harness::{Entry, compare};

const ROUNDS: usize = 7;

/// Lost in p plies is `p - LONG`, and won in p is `LONG - p`, so the best move leaves the least value.
const LONG: i32 = 1 << 30;
pub const LOST: i32 = -LONG;

pub fn before(least: i32) -> i32 {
    least.signum() - least
}

pub fn run() {
    race("--heaps|1,1|--move|+1,*2|--end|sum>=4000", 3.0, two_heaps);
    race("--heaps|1|--move|+1,+4,*3|--end|x>=30000000", 3.0, one_heap);
    race("--heaps|1,1,1|--move|+1,*2|--end|sum>=450", 3.0, three_heaps);
    race("--heaps|1,1|--move|+1,*2|--end|product>=1000000", 3.0, product);
    race("--heaps|30000000|--move|-1,//3,/2 if x%2==0|--end|x<=5", 6.0, guarded);
    race("--heaps|3000,3000|--move|-1,//2|--end|sum<=20", 6.0, halving);
    race("--heaps|1,1|--move|+1,+2,*2|--end|sum>=3000|--no-repeat|opponent", 6.0, no_repeat);
    race("--heaps|10000000|--take|1..x//2", 3.0, sliding_window);
}

/// The flags are separated by `|`.
pub fn race(flags: &str, most: f64, by_hand: fn() -> i32) {
    println!("  kamni solve {}", flags.replace('|', " "));
    let value = by_hand();
    let winner = if value > 0 { "first" } else { "second" };
    let expected = format!(r#""winner":"{winner}","plies":{},"#, LONG - value.abs());
    let arguments = Vec::from_iter(["solve", "--json"].into_iter().chain(flags.split('|')));
    let table = Entry::new("by hand", || assert_eq!(black_box(by_hand)(), value));
    compare(ROUNDS, vec![table, Entry::kamni("kamni", &arguments, expected).at_most(most)]);
}

fn two_heaps() -> i32 {
    const END: usize = 4000;
    let mut table = vec![0; END * END];
    for a in (1..END).rev() {
        for b in (1..END - a).rev() {
            let at = |a: usize, b: usize| if a + b >= END { LOST } else { table[a * END + b] };
            table[a * END + b] = before(at(a + 1, b).min(at(2 * a, b)).min(at(a, 2 * b)).min(at(a, b + 1)));
        }
    }
    table[END + 1]
}

fn one_heap() -> i32 {
    const END: usize = 30_000_000;
    let mut table = vec![0; END];
    for x in (1..END).rev() {
        let at = |x: usize| if x >= END { LOST } else { table[x] };
        table[x] = before(at(3 * x).min(at(x + 4)).min(at(x + 1)));
    }
    table[1]
}

fn three_heaps() -> i32 {
    const END: usize = 450;
    let cell = |a: usize, b: usize, c: usize| (a * END + b) * END + c;
    let mut table = vec![0; END * END * END];
    for a in (1..END).rev() {
        for b in (1..END - a).rev() {
            for c in (1..END - a - b).rev() {
                let at = |a, b, c| if a + b + c >= END { LOST } else { table[cell(a, b, c)] };
                let doubled = at(2 * a, b, c).min(at(a, 2 * b, c)).min(at(a, b, 2 * c));
                let least = doubled.min(at(a + 1, b, c)).min(at(a, b + 1, c)).min(at(a, b, c + 1));
                table[cell(a, b, c)] = before(least);
            }
        }
    }
    table[cell(1, 1, 1)]
}

fn product() -> i32 {
    const END: usize = 1_000_000;
    let mut starts = vec![0, 0];
    (1..END).for_each(|a| starts.push(starts[a] + END.div_ceil(a)));
    let mut table = vec![0; starts[END]];
    for a in (1..END).rev() {
        for b in (1..END.div_ceil(a)).rev() {
            let at = |a: usize, b: usize| if a * b >= END { LOST } else { table[starts[a] + b] };
            table[starts[a] + b] = before(at(a + 1, b).min(at(2 * a, b)).min(at(a, 2 * b)).min(at(a, b + 1)));
        }
    }
    table[1]
}

fn guarded() -> i32 {
    const START: usize = 30_000_000;
    let mut table = vec![0; START + 1];
    table[..=5].fill(LOST);
    for x in 6..=START {
        let halved = if x % 2 == 0 { table[x / 2] } else { i32::MAX };
        table[x] = before(halved.min(table[x / 3]).min(table[x - 1]));
    }
    table[START]
}

fn halving() -> i32 {
    const SIDE: usize = 3001;
    let mut table = vec![0; SIDE * SIDE];
    for a in 0..SIDE {
        for b in 0..SIDE {
            let at = |a: usize, b: usize| table[a * SIDE + b];
            let first = if a > 0 { at(a - 1, b).min(at(a / 2, b)) } else { i32::MAX };
            let second = if b > 0 { at(a, b / 2).min(at(a, b - 1)) } else { i32::MAX };
            table[a * SIDE + b] = if a + b <= 20 { LOST } else { before(first.min(second)) };
        }
    }
    table[SIDE * SIDE - 1]
}

fn no_repeat() -> i32 {
    const END: usize = 3000;
    // A position's values are by the move that led to it.
    let mut table = vec![[0; 3]; END * END];
    let mut start = 0;
    for a in (1..END).rev() {
        for b in (1..END - a).rev() {
            let at =
                |a: usize, b: usize, last: usize| if a + b >= END { LOST } else { table[a * END + b][last] };
            let one = at(a + 1, b, 0).min(at(a, b + 1, 0));
            let two = at(a + 2, b, 1).min(at(a, b + 2, 1));
            let double = at(2 * a, b, 2).min(at(a, 2 * b, 2));
            table[a * END + b] = [two.min(double), one.min(double), one.min(two)].map(before);
            start = before(one.min(two).min(double));
        }
    }
    start
}

fn sliding_window() -> i32 {
    const START: usize = 10_000_000;
    let (mut table, mut rising) = (vec![0; START + 1], VecDeque::<u32>::new());
    table[..2].fill(LOST);
    for x in 2..=START {
        while rising.back().is_some_and(|&heap| table[heap as usize] >= table[x - 1]) {
            rising.pop_back();
        }
        rising.push_back(x as u32 - 1);
        if (rising[0] as usize) < x - x / 2 {
            rising.pop_front();
        }
        table[x] = before(table[rising[0] as usize]);
    }
    table[START]
}

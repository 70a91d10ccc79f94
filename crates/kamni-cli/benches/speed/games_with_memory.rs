//! `kamni solve` on games with `prev`, `memory` or `pass`, against a table written by hand for each.

use crate::one_way_games::{LOST, before, race};

pub fn run() {
    race("--heaps|8000|--take|1..x-1 if prev==0, 1..3*prev", 3.0, thrice_the_last);
    race("--heaps|1|--move|+1..2*(prev or 1)|--end|x>=8000", 3.0, twice_the_last);
    race("--heaps|2000000|--take|k for k in 1..10 if k!=prev", 3.0, || not_the_last(2_000_000, 10));
    race("--heaps|20000|--take|1..1000|--no-repeat|opponent", 3.0, || not_the_last(20_000, 1000));
    let kept = "--memory|held=0|--take|k for k in 1..4 set held=held+k by first, 1..4 by second";
    race(&format!("--heaps|10000001|{kept}|--winner|first if held%2==0 else second"), 3.0, even_wins);
    race(&format!("--heaps|5001|{kept}|--winner|first if held>2500 else second"), 3.0, more_wins);
    race("--heaps|1500|--memory|n=1|--take|k for k in 1..n set n=n+1", 3.0, growing_takes);
    race("--heaps|1,1|--move|+1,*2,pass once each|--end|sum>=3000", 3.0, a_pass_each);
}

fn thrice_the_last() -> i32 {
    const START: usize = 8000;
    // By the heap, and the most that may be taken.
    let mut table: Vec<Vec<i32>> = Vec::new();
    for x in 0..=START {
        let (mut row, mut least) = (vec![LOST; x + 1], i32::MAX);
        for k in 1..=x {
            least = least.min(table[x - k][(3 * k).min(x - k)]);
            row[k] = before(least);
        }
        table.push(row);
    }
    table[START][START - 1]
}

fn twice_the_last() -> i32 {
    const END: usize = 8000;
    // By the number, and the last move.
    let mut table = vec![Vec::new(); END];
    for x in (1..END).rev() {
        let at = |k: usize| if x + k >= END { LOST } else { table[x + k][k] };
        let (mut row, mut least) = (vec![0; x + 1], i32::MAX);
        for (prev, value) in row.iter_mut().enumerate().skip(1) {
            least = least.min(at(2 * prev - 1)).min(at(2 * prev));
            *value = before(least);
        }
        table[x] = row;
    }
    table[1][1]
}

/// Only the best move can be missed, so the two best are enough.
fn not_the_last(start: usize, most: usize) -> i32 {
    let width = most + 1;
    let mut table = vec![0; (start + 1) * width];
    let value = |least| if least == i32::MAX { LOST } else { before(least) };
    for x in 0..=start {
        let (mut best, mut least, mut second) = (0, i32::MAX, i32::MAX);
        for k in 1..=most.min(x) {
            let left = table[(x - k) * width + k];
            (best, least, second) =
                if left < least { (k, left, least) } else { (best, least, second.min(left)) };
        }
        table[x * width..][..width].fill(value(least));
        table[x * width + best] = value(second);
    }
    table[start * width]
}

fn even_wins() -> i32 {
    const START: usize = 10_000_001;
    // By the heap, who is to move, and whether the first player holds an odd number.
    let mut table = vec![[[0; 2]; 2]; START + 1];
    table[0] = [[-LOST, LOST], [LOST, -LOST]];
    for x in 1..=START {
        let best = |left: &dyn Fn(usize) -> i32| before((1..=x.min(4)).map(left).fold(i32::MAX, i32::min));
        let first = [0, 1].map(|odd| best(&|k| table[x - k][1][(odd + k) % 2]));
        table[x] = [first, [0, 1].map(|odd| best(&|k| table[x - k][0][odd]))];
    }
    table[START][0][0]
}

fn more_wins() -> i32 {
    const START: usize = 5001;
    // By the heap, what the first player holds, and who is to move.
    let end = |held| if held > START / 2 { [-LOST, LOST] } else { [LOST, -LOST] };
    let mut table = vec![Vec::from_iter((0..=START).map(end))];
    for x in 1..=START {
        let mut row = vec![[i32::MAX; 2]; START - x + 1];
        for (k, left) in (1..=4).zip(table.iter().rev()) {
            for (held, [first, second]) in row.iter_mut().enumerate() {
                (*first, *second) = (left[held + k][1].min(*first), left[held][0].min(*second));
            }
        }
        table.push(row.into_iter().map(|least| least.map(before)).collect());
    }
    table[START][0][0]
}

fn growing_takes() -> i32 {
    const START: usize = 1500;
    // By the heap, for the move after the one being worked out.
    let mut later = vec![LOST; START + 1];
    for n in (1..=START).rev() {
        let value = |x: usize| later[x.saturating_sub(n)..x].iter().copied().min().map_or(LOST, before);
        later = (0..=START + 1 - n).map(value).collect();
    }
    later[START]
}

fn a_pass_each() -> i32 {
    const END: usize = 3000;
    // A position's values are by the passes used: 1 for the mover's, and 2 for the opponent's.
    let mut table = vec![[0; 4]; END * END];
    for a in (1..END).rev() {
        for b in (1..END - a).rev() {
            let at = |a: usize, b: usize| if a + b >= END { [LOST; 4] } else { table[a * END + b] };
            let left = [at(a + 1, b), at(2 * a, b), at(a, 2 * b), at(a, b + 1)];
            let least = |used: usize| left.iter().fold(i32::MAX, |least, values| least.min(values[used]));
            let (mover, both) = (before(least(2)), before(least(3)));
            let opponent = before(least(1).min(both));
            table[a * END + b] = [before(least(0).min(opponent)), mover, opponent, both];
        }
    }
    table[END + 1][0]
}

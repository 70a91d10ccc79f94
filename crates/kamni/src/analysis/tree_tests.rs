//! The strategy tree and the perfect player against the naive minimax.

use std::collections::BTreeSet;

use num_traits::ToPrimitive;
use proptest::prelude::*;

use super::{Play, tree};
use crate::game::{Outcome, Player};
use crate::testing::{Naive, any_game, meter, rules, seeded};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_tree_equals_minimax(random in any_game(), most_depth in 0..7_usize) {
        let tree = tree(&rules(&random.text()), Some(most_depth as u64), &meter()).unwrap();
        let (mut line, mut lines) = (Vec::<Vec<i64>>::new(), BTreeSet::new());
        for node in tree.preorder().map(|index| &tree.nodes[index]) {
            line.truncate(node.depth);
            line.push(node.branch.position.heaps.iter().map(|heap| heap.to_i64().unwrap()).collect());
            lines.insert(line.clone());
        }
        prop_assert_eq!(lines, Naive::new(&random, &random.heaps).tree(most_depth));
    }

    #[test]
    fn best_play_lasts_as_long_as_minimax_says(random in any_game()) {
        let naive = Naive::new(&random, &random.heaps);
        let mut play = Play::new(&rules(&random.text()), Player::First, &meter()).unwrap();
        while let Some(best) = play.now().best.clone().filter(|_| (play.plies() as u64) < naive.plies().map_or(20, |plies| plies + 1)) {
            play.make(&best).unwrap();
        }
        prop_assert_eq!((play.prospect(play.plies()), play.turning_points()), (Some(naive.outcome()), vec![]));
        if naive.outcome() != Outcome::Draw {
            prop_assert_eq!((play.is_over(), Some(play.plies() as u64)), (true, naive.plies()));
        }
    }
}

//! The strategy tree and the perfect player against the naive minimax.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::rc::Rc;

use num_traits::ToPrimitive;
use proptest::prelude::*;

use super::judge::widen;
use super::legal_move::{BestMove, weigh_moves};
use super::solution::sole_judge;
use super::{Play, tree};
use crate::budget::{Budget, Meter};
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
    fn skipping_moves_in_nim_keeps_the_best_and_the_typed_ones(
        heaps in prop::collection::vec(prop_oneof![0..3_i64, 0..20_i64], 3),
        moves in prop::sample::select(&["take: 1..x", "take: 2, x-k for k in 0..x", "move: k for k in -2..x"][..]),
        winner in prop::sample::select(&["last", "other"][..]),
    ) {
        let rules = rules(&format!("heaps: {}, {}, {}\n{moves}\nwinner: {winner}", heaps[0], heaps[1], heaps[2]));
        // No search fits this budget, so the theorem answers.
        let meter = Rc::new(Meter::new(&Budget::default().max_memory(1)));
        let (mut judge, mut best, mut best_of_all) = (sole_judge(&rules, &meter).unwrap(), BestMove::default(), BestMove::default());
        weigh_moves(&mut judge, &heaps, |game, made, left| best.consider(game, &heaps, made, left)).unwrap();
        let theory = judge.theory.as_ref().unwrap();
        judge.game.moves(&heaps, &meter, |made| {
            best_of_all.consider(&judge.game, &heaps, made, theory.verdict(&widen(made.next)));
            ControlFlow::Continue(())
        }).unwrap();
        prop_assert_eq!(best.into_move(), best_of_all.into_move());

        let mut play = Play::new(&rules, Player::First, &meter).unwrap();
        for step in play.moves(100).unwrap() {
            let taken = heaps.iter().sum::<i64>() - step.state.iter().sum::<i64>();
            for typed in [format!("{:?}", &step.state[..]), format!("-{taken}")] {
                prop_assert!(play.read(&typed).unwrap().contains(&step), "{}", typed);
            }
            play.make(&step).unwrap();
            play.undo();
        }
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

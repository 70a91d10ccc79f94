//! The strategy tree and the perfect player against the naive minimax.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::rc::Rc;

use num_traits::ToPrimitive;
use proptest::prelude::*;

use super::branches::tree;
use crate::base::budget::{Budget, Meter};
use crate::heaps::engine::action::Action;
use crate::heaps::engine::choose::sole_engine;
use crate::heaps::engine::legal_move::{BestMove, LegalMove, weigh_moves};
use crate::heaps::engine::position::big_heaps;
use crate::heaps::game::{Outcome, Player};
use crate::heaps::play::game::Play;
use crate::heaps::testing::{Naive, any_game, meter, rules, seeded};

/// Against trying every move. One legal move in `stride` is typed and made.
fn assert_skipping_loses_no_move(game: &str, budget: &Budget, stride: usize) {
    let (rules, meter) = (rules(game), Rc::new(Meter::new(budget)));
    let mut engine = sole_engine(&rules, &meter).unwrap();
    let (heaps, mut best, mut best_of_all) =
        (engine.start(&[]).unwrap(), BestMove::default(), BestMove::default());
    weigh_moves(&mut engine, &heaps, |game, made, left| best.consider(game, &heaps, made, left)).unwrap();
    let theory = engine.theory.as_ref().unwrap();
    let tried = engine.game.moves(&heaps, &meter, |made| {
        best_of_all.consider(&engine.game, &heaps, made, theory.verdict(&big_heaps(made.next)));
        ControlFlow::Continue(())
    });
    tried.unwrap();
    assert_eq!(best.into_move(), best_of_all.into_move());

    let mut play = Play::new(&rules, Player::First, &meter).unwrap();
    for step in play.moves(usize::MAX).unwrap().into_iter().step_by(stride) {
        let taken = heaps.iter().sum::<i64>() - step.state.iter().sum::<i64>();
        assert!(play.read(&format!("{:?}", &step.state[..])).unwrap().contains(&step), "{step:?}");
        // An amount means the splits that take it only where no move takes it without splitting.
        let meant = play.read(&format!("-{taken}")).unwrap();
        let is_split = |step: &LegalMove| matches!(step.action, Action::Split(..));
        assert!(meant.contains(&step) || (is_split(&step) && !meant.iter().any(is_split)), "{step:?}");
        play.make(&step).unwrap();
        play.undo();
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn skipping_splits_keeps_the_best_and_the_typed_ones(
        small in 0..40_i64,
        large in 200..330_i64,
        code in prop::sample::select(&["0.77", "0.4", "0.07", "0.137", "0.6", "0.15", "4.3"][..]),
    ) {
        assert_skipping_loses_no_move(&format!("heaps: {small}, {large}\noctal: {code}"), &Budget::default(), 37);
    }
}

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
        let game = format!("heaps: {}, {}, {}\n{moves}\nwinner: {winner}", heaps[0], heaps[1], heaps[2]);
        // No search fits this budget, so the theorem answers.
        assert_skipping_loses_no_move(&game, &Budget::default().max_memory(1), 1);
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

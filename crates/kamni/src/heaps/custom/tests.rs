use proptest::prelude::*;

use super::{Game, solve_game};
use crate::heaps::testing::{minimax, seeded};
use crate::{Budget, ErrorKind, Outcome, Player};

/// Each position's moves and stated outcome, whether play is misère, and the limit on positions.
struct Graph(Vec<Vec<usize>>, Vec<Option<Outcome>>, bool, u32);

impl Game for Graph {
    type Position = usize;

    fn moves(&self, &position: &usize) -> impl IntoIterator<Item = usize> {
        self.0[position].clone()
    }

    fn outcome(&self, &position: &usize) -> Option<Outcome> {
        self.1[position]
    }

    fn is_misere(&self) -> bool {
        self.2
    }

    fn max_positions(&self) -> u32 {
        self.3
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_graph_is_solved_as_minimax_solves_it(
        moves in prop::collection::vec(prop::collection::vec(0..12_usize, 0..4), 12),
        outcomes in prop::collection::vec(prop::option::weighted(0.15, prop::sample::select(&[Outcome::Win, Outcome::Loss, Outcome::Draw][..])), 12),
        is_misere: bool,
        limit in 1..24_u32,
    ) {
        let when_stuck = if is_misere { Outcome::Win } else { Outcome::Loss };
        let stops = Vec::from_iter((0..12).map(|at| outcomes[at].or(moves[at].is_empty().then_some(when_stuck))));
        let results = minimax(&moves, &stops);
        let mut winning = Vec::new();
        for &next in moves[0].iter().filter(|_| stops[0].is_none()) {
            winning.extend((matches!(results[next], Some((Outcome::Loss, _))) && !winning.contains(&next)).then_some(next));
        }
        let (found, is_cut) = (solve_game(&Graph(moves.clone(), outcomes, is_misere, limit), 0, &Budget::default()), limit < 12);
        if !(is_cut && found.as_ref().is_err_and(|error| error.kind() == ErrorKind::Limit)) {
            let (found, plies) = (found.unwrap(), results[0].map(|(_, plies)| plies));
            prop_assert_eq!(found.winner, results[0].and_then(|(outcome, _)| outcome.winner(Player::First)));
            prop_assert!(found.plies == plies || is_cut && found.plies.is_none());
            prop_assert!(found.winning_moves.iter().all(|next| winning.contains(next)));
            prop_assert!(found.is_complete && found.winning_moves == winning || !found.is_complete && is_cut);
            let line = found.principal_variation.unwrap_or_default();
            prop_assert!(line.windows(2).all(|pair| moves[pair[0]].contains(&pair[1])));
            let plies_left = Vec::from_iter(line.iter().rev().map(|&at| results[at].unwrap().1));
            prop_assert_eq!(plies_left, Vec::from_iter(0..found.plies.map_or(0, |plies| plies + 1)));
        }
    }
}

#[test]
fn the_limit_counts_positions() {
    let chain = |limit| Graph(vec![vec![1], vec![2], vec![]], vec![None; 3], false, limit);
    assert_eq!(solve_game(&chain(3), 0, &Budget::default()).unwrap().plies, Some(2));
    assert_eq!(solve_game(&chain(2), 0, &Budget::default()).unwrap_err().kind(), ErrorKind::Limit);
}

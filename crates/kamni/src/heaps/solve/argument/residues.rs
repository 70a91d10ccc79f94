//! With fixed takes, the heaps' remainders may decide. Each class of remainders is then one case of the proof.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;

use super::steps::list_moves;
use super::{Argument, Kind, Opening, Problem};
use crate::heaps::engine::action::Action;
use crate::heaps::rules::Feature;

const SUPPORTED: &[Feature] = &[Feature::JointMove, Feature::Loop, Feature::Guard, Feature::MoveReadsHeaps];
const MOST_CLASSES: usize = 16;
const MOST_MOVES: usize = 32;

/// A remainder for each heap, which is also the least position of its class.
pub(super) type Class = Vec<i128>;

#[derive(Clone, Debug)]
pub(crate) struct ResidueTable {
    pub modulus: i128,
    /// Each losing class, with the classes that its moves leave.
    pub special: Vec<(Class, Vec<Class>)>,
    /// Each other class, with a move that is legal even at its least position, and the losing class that this leaves.
    pub others: Vec<(Class, Action, Class)>,
}

pub(super) fn find(problem: &Problem) -> Option<Argument> {
    let count = problem.start.len();
    let moves = list_moves(&problem.game.rules.moves, count, MOST_MOVES)?;
    let takes =
        moves.iter().map(|steps| steps.iter().map(|step| step.as_shift().filter(|&by| by <= 0)).collect());
    let mut changes: Vec<Vec<_>> =
        takes.collect::<Option<_>>().filter(|_| problem.game.features.are_within(SUPPORTED))?;
    changes.sort_by_key(|change| -change.iter().sum::<i128>());
    let mut moduli = (2..)
        .take_while(|&modulus: &usize| modulus.checked_pow(count as u32).is_some_and(|n| n <= MOST_CLASSES));
    let table = moduli.find_map(|modulus| table(&changes, modulus as i128))?;
    let class: Option<Class> =
        problem.start.iter().map(|heap| heap.mod_floor(&table.modulus.into()).to_i128()).collect();
    let opening =
        table.others.iter().find(|(other, ..)| Some(other) == class.as_ref()).map(|(from, action, to)| {
            Opening {
                action: Some(action.clone()),
                leaves: problem
                    .start
                    .iter()
                    .zip(to.iter().zip(from))
                    .map(|(heap, (to, from))| heap + to - from)
                    .collect(),
            }
        });
    Some(Argument::new(Kind::Residues(table), opening))
}

fn table(changes: &[Vec<i128>], modulus: i128) -> Option<ResidueTable> {
    let count = changes[0].len() as u32;
    let mut table = ResidueTable { modulus, special: Vec::new(), others: Vec::new() };
    let after = |class: &Class, change: &[i128]| {
        Class::from_iter(class.iter().zip(change).map(|(heap, by)| heap + by))
    };
    let is_special =
        |table: &ResidueTable, class: &Class| table.special.iter().any(|(special, _)| special == class);
    for number in 0..modulus.pow(count) {
        let class: Class = (0..count).rev().map(|place| number / modulus.pow(place) % modulus).collect();
        if let Some(change) = changes.iter().find(|change| is_special(&table, &after(&class, change))) {
            let action = match &change[..] {
                [only] => Action::Change((*only).into()),
                _ => Action::Changes(change.iter().copied().map(BigInt::from).collect()),
            };
            table.others.push((class.clone(), action, after(&class, change)));
        } else {
            let remainders = |left: Class| left.iter().map(|heap| heap.rem_euclid(modulus)).collect();
            let mut left: Vec<_> = changes.iter().map(|change| remainders(after(&class, change))).collect();
            left.sort();
            left.dedup();
            table.special.push((class, left));
        }
    }
    let stays = table.special.iter().flat_map(|(_, left)| left).any(|class| is_special(&table, class));
    (!stays).then_some(table)
}

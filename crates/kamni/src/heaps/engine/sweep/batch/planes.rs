//! The few forms that the rest of a position can take beside its heaps and counters: who is to move, and which moves are
//! barred or used up. Each is one plane of the sweep's table.

use crate::heaps::game::State;
use crate::heaps::rules::bind::HeapGame;
use crate::heaps::rules::model::{MoveItem, Values};

const MOST_PLANES: usize = 256;

/// An item, with the values of its `for` names where `no-repeat` tells them apart.
pub(super) struct Variant {
    pub item: usize,
    pub values: Vec<i64>,
    /// For each turn, the planes in which the move is allowed, each with the plane that it leads to.
    leads: [Vec<(usize, usize)>; 2],
}

pub(crate) struct Planes {
    contexts: Vec<State>,
    /// The words that tell contexts apart: all but the counters.
    words: Vec<usize>,
    turn_word: Option<usize>,
    pub(super) variants: Vec<Variant>,
}

impl Planes {
    /// Those that play can reach from `state`, unless they are too many.
    pub fn of(game: &HeapGame, state: &[i64]) -> Option<Self> {
        let (layout, items) = (&game.layout, &game.rules.moves);
        let mut variants = Vec::new();
        for (item, rule) in items.iter().enumerate() {
            let all = if game.rules.no_repeat.is_some() { constant_values(rule)? } else { vec![Vec::new()] };
            variants.extend(all.into_iter().map(|values| Variant {
                item,
                values,
                leads: Default::default(),
            }));
        }
        let mut contexts = vec![State::from_slice(&state[..layout.heaps])];
        let mut plane = 0;
        while let Some(context) = contexts.get(plane).cloned() {
            let turn = layout.turn.map_or(0, |word| context[word] as usize);
            for Variant { item, values, leads } in &mut variants {
                if items[*item].by.is_some_and(|player| player as usize != turn)
                    || layout.is_used_up(&context, *item)
                    || layout.is_repeat(&context, *item, values)
                {
                    continue;
                }
                let mut next = context.clone();
                layout.record(&mut next, *item, values);
                let known = contexts.iter().position(|known| *known == next);
                leads[turn].push((plane, known.unwrap_or(contexts.len())));
                contexts.extend(known.is_none().then_some(next));
                if contexts.len() > MOST_PLANES {
                    return None;
                }
            }
            plane += 1;
        }
        let words =
            (0..layout.heaps).filter(|&word| layout.counters().all(|(_, counter)| counter != word)).collect();
        Some(Self { contexts, words, turn_word: layout.turn, variants })
    }

    pub fn count(&self) -> usize {
        self.contexts.len()
    }

    /// 2 where it matters who is to move, and otherwise 1.
    pub fn turns(&self) -> usize {
        1 + usize::from(self.turn_word.is_some())
    }

    pub fn turn(&self, plane: usize) -> usize {
        self.turn_word.map_or(0, |word| self.contexts[plane][word] as usize)
    }

    #[inline]
    pub fn find(&self, state: &[i64]) -> Option<usize> {
        self.contexts.iter().position(|context| self.words.iter().all(|&word| context[word] == state[word]))
    }
}

impl Variant {
    pub fn leads(&self, turn: usize) -> &[(usize, usize)] {
        &self.leads[turn]
    }
}

/// Every choice of the item's `for` values, if they are constants and few.
pub(super) fn constant_values(item: &MoveItem) -> Option<Vec<Vec<i64>>> {
    item.loops.iter().try_fold(vec![Vec::new()], |choices: Vec<Vec<i64>>, each| {
        let values: Vec<_> = match &each.values {
            Values::Range(low, high) => (low.as_const()?..=high.as_const()?).take(MOST_PLANES + 1).collect(),
            list => list.expressions().iter().map(|value| value.as_const()).collect::<Option<_>>()?,
        };
        let longer =
            choices.iter().flat_map(|before| values.iter().map(|&value| [&before[..], &[value]].concat()));
        (choices.len() * values.len() <= MOST_PLANES).then(|| longer.collect())
    })
}

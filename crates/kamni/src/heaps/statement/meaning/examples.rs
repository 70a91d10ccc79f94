//! A worked example is a free check of the moves.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::starts::{Start, tuple};
use super::{Clause, Draft, Read};
use crate::base::budget::{Budget, Meter};
use crate::heaps::engine::position::Position;
use crate::heaps::game::Game;

const MOST_PROBES: u64 = 100_000;
/// With more moves than this, an example lists only some.
const MOST_LISTED: usize = 9;

impl Draft<'_> {
    pub(super) fn check_examples(&self) -> Read {
        let mut from = None;
        for clause in self.tagged(&["example"]) {
            let mut slots = clause.phrase.slots();
            if let Some(start) = slots.phrase("from") {
                from = Some(
                    self.start(start.slots())
                        .filter(|start| start.len() == self.heap_count)
                        .ok_or_else(|| clause.unclear())?,
                );
            }
            from = slots.phrase("written").map(|written| tuple(&written)).or(from);
            let listed: Vec<_> = slots.all("to").iter().map(|to| tuple(to)).collect();
            if !listed.is_empty() {
                self.check_example(from.as_ref().ok_or_else(|| clause.unclear())?, &listed, clause)?;
            }
        }
        Ok(())
    }

    fn check_example(&self, from: &Start, listed: &[Start], clause: &Clause) -> Read {
        let numbers = |heaps: &Start| {
            heaps
                .iter()
                .map(|heap| heap.parse().ok())
                .collect::<Option<Vec<i64>>>()
                .ok_or_else(|| clause.unclear())
        };
        let (heaps, listed) = (from.join(", "), listed.iter().map(numbers).collect::<Read<BTreeSet<_>>>()?);
        let start = numbers(from)?;
        let mut ours = BTreeSet::new();
        // An example may pay no heed to the end, or to a limit.
        for unheeded in ["end", "limit"] {
            let changes = [
                ("heaps", heaps.as_str()),
                ("range", ""),
                ("ask", ""),
                ("winner", ""),
                ("end", ""),
                (unheeded, ""),
            ];
            // Moves that hold an unknown cannot be tried.
            let Ok(rules) = self.rules(&changes) else { return Ok(()) };
            let (game, mut left) = (rules.bind(&[]), BTreeSet::new());
            let meter = Meter::new(&Budget::default()).capped(MOST_PROBES);
            let tried = game.start_at(&start, &[]).and_then(|state| {
                game.expand(&state, &meter, |next| {
                    left.insert(game.heaps(next).to_vec());
                    ControlFlow::Continue(())
                })
            });
            left.retain(|heaps| *heaps != start || listed.contains(heaps));
            if tried.is_ok()
                && (left == listed
                    || listed.is_subset(&left) && (listed.len() == 1 || left.len() > MOST_LISTED))
            {
                return Ok(());
            }
            ours = if ours.is_empty() { left } else { ours };
        }
        let ours =
            Vec::from_iter(ours.iter().take(MOST_LISTED).map(|heaps| Position::text(heaps))).join(", ");
        Err(clause.fault(msg!("statement-example", from = Position::text(&start), ours = ours)))
    }
}

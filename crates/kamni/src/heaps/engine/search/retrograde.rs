//! Retrograde analysis: finds the positions that play can reach, breadth first, then works back from the
//! end. Cycles and draws need no special care. Where positions do not run out, it stops at a horizon.

use std::ops::ControlFlow;
use std::rc::Rc;

use super::graph::{Graph, Node, Packed};
use super::move_lists::MoveList;
use super::{Solver, StateSet, is_forced_by};
use crate::base::budget::{Lease, Meter};
use crate::base::error::Result;
use crate::base::progress::Stage;
use crate::heaps::game::{Expansion, Game, Outcome, Population, State, Verdict};

/// The least that a position takes: one word, its place in the index, one move and the solver's tables.
const FEWEST_BYTES: u64 = 44;
/// The same for a position that is only met, less its words.
const BYTES_BESIDES_WORDS: u64 = 35;
/// Counting the positions ahead costs about as much.
const STEPS_BEFORE_A_CENSUS: u64 = 1 << 18;
/// A move of the position being expanded: in its list, packed, and among the parents.
const BYTES_PER_NEW_MOVE: u64 = 10;
/// Where positions may never run out, the graph is solved at this size, and at each fourfold of it.
const FIRST_LOOK: usize = 1 << 10;
/// Once the start is settled, first moves get this many positions to settle in.
const PATIENCE: usize = 1 << 20;
/// Positions that will plainly not run out get this share of the memory.
const ENDLESS_SHARE: u64 = 16;

pub(crate) struct Retrograde {
    meter: Rc<Meter>,
    lease: Lease,
    states: StateSet,
    verdicts: Vec<Packed>,
    /// The states before this one are solved for good. The rest come from a search that met its horizon.
    closed: usize,
}

impl Retrograde {
    pub fn new(meter: &Rc<Meter>) -> Self {
        Self {
            meter: Rc::clone(meter),
            lease: Lease::new(meter),
            states: StateSet::default(),
            verdicts: Vec::new(),
            closed: 0,
        }
    }

    /// What is known already.
    pub fn peek(&self, state: &[i64]) -> Verdict {
        self.states
            .find(state)
            .and_then(|id| self.verdicts.get(id as usize))
            .map_or(Verdict::Unsettled, |packed| packed.unpack())
    }

    pub fn verdict(&mut self, game: &impl Game, state: &[i64]) -> Result<Verdict> {
        match self.peek(state) {
            verdict if verdict.is_final() => Ok(verdict),
            _ => self.verdict_with_moves(game, state),
        }
    }

    /// The verdict, after which `peek` knows as much as can be known of each move.
    pub fn verdict_with_moves(&mut self, game: &impl Game, state: &[i64]) -> Result<Verdict> {
        if self.states.find(state).is_none_or(|id| id as usize > self.closed) {
            self.forget_open_search();
            let stage = self.meter.stage.get();
            let searched = self.search(game, state);
            self.meter.stage.set(stage);
            if let Err(error) = searched {
                self.forget_open_search();
                // What the search had taken would otherwise stay taken, with no lease for it.
                if self.closed == 0 {
                    *self = Self::new(&self.meter);
                }
                return Err(error);
            }
        }
        Ok(self.peek(state))
    }

    fn forget_open_search(&mut self) {
        self.states.truncate(self.closed);
        self.verdicts.truncate(self.closed);
    }

    /// How many positions could be held at the most.
    pub fn capacity(&self) -> u64 {
        self.lease.room() / FEWEST_BYTES
    }

    fn search(&mut self, game: &impl Game, root: &[i64]) -> Result<()> {
        let mut graph = Graph::default();
        self.states.insert(root);
        let mut room = self.lease.room();
        // Most searches add one position to a solved table, and a forecast would cost more than they do.
        if self.closed > 0
            && self.expand_next(game, &mut graph, room, false)?.is_continue()
            && self.is_exhausted(&graph)
        {
            return self.finish(&graph);
        }
        let forecast = game.forecast(root);
        let may_not_fit = forecast.most_positions.is_none_or(|most| most > self.capacity());
        if may_not_fit
            && !(forecast.may_escape && game.can_climb(root))
            && game.outlasts(root, self.capacity())
        {
            let fewest = game.fewest_searched(root, &self.meter)?.positions;
            return Err(self.meter.refuse_positions(fewest.max(self.capacity())));
        }
        // Known verdicts and escapes may settle the start with no stop in sight.
        let is_countable = may_not_fit && self.closed == 0 && !forecast.may_escape;
        let mut census_at = is_countable.then(|| self.meter.spent().saturating_add(STEPS_BEFORE_A_CENSUS));
        let shows_memory = may_not_fit && self.meter.stage.get().is_none();
        let mut next_look = if may_not_fit { FIRST_LOOK } else { usize::MAX };
        let (mut is_endless, mut has_had_last_look) = (false, !may_not_fit);
        while !self.is_exhausted(&graph) {
            if self.expand_next(game, &mut graph, room, forecast.may_escape)?.is_break() {
                self.finish(&graph)?;
                let is_hopeless = self.peek(root) == Verdict::Unsettled && !is_endless;
                let met = self.states.len() as u64;
                return if is_hopeless { Err(self.meter.refuse_positions(met)) } else { Ok(()) };
            }
            if shows_memory {
                let (met, bytes) = (self.states.len() as u64, self.bytes(&graph));
                self.meter.stage.set(Some(Stage::Positions { met, bytes, room }));
            }
            if census_at.take_if(|&mut steps| self.meter.spent() >= steps).is_some() {
                self.foresee(game, root)?;
            }
            if !is_endless && forecast.most_positions.is_none() && self.shows_no_end(game, &graph, next_look)
            {
                (is_endless, room) = (true, room.min(self.bytes(&graph) + room / ENDLESS_SHARE));
            }
            if !has_had_last_look && self.meter.is_nearly_spent() {
                has_had_last_look = true;
                self.solve(&graph);
                if self.peek(root) != Verdict::Unsettled {
                    break;
                }
            }
            if graph.nodes.len() == next_look {
                if self.has_seen_enough(&graph) {
                    break;
                }
                next_look *= 4;
            }
        }
        self.finish(&graph)
    }

    /// Refuses a search that would fill the memory before it met a stop.
    fn foresee(&self, game: &impl Game, root: &[i64]) -> Result<()> {
        let Population { positions, extra_words } = game.fewest_searched(root, &self.meter)?;
        let bytes_each = BYTES_BESIDES_WORDS + 8 * root.len() as u64;
        let bytes = positions.saturating_mul(bytes_each).saturating_add(extra_words.saturating_mul(8));
        if bytes > self.lease.room() { Err(self.meter.refuse_positions(positions)) } else { Ok(()) }
    }

    /// Whether the position expanded last overflows or, tried only now and then, can climb for ever.
    fn shows_no_end(&self, game: &impl Game, graph: &Graph, next_look: usize) -> bool {
        let latest = (self.closed..self.states.len()).rev().take(8);
        graph.nodes.last() == Some(&Node::Expanded(Expansion::Overflowing))
            || (graph.nodes.len() == next_look
                && latest.into_iter().any(|id| game.can_climb(self.states.get(id as u32))))
    }

    fn is_exhausted(&self, graph: &Graph) -> bool {
        self.closed + graph.nodes.len() == self.states.len()
    }

    fn bytes(&self, graph: &Graph) -> u64 {
        self.states.bytes() + 4 * self.closed as u64 + graph.bytes(self.states.len() - self.closed)
    }

    /// Adds the moves of the first position that has none yet. Breaks, adding none, if `room` is too small.
    fn expand_next(
        &mut self,
        game: &impl Game,
        graph: &mut Graph,
        room: u64,
        may_escape: bool,
    ) -> Result<ControlFlow<()>> {
        let state = State::from_slice(self.states.get((self.closed + graph.nodes.len()) as u32));
        let (mut moves, first_state, meter) = (MoveList::new(), self.states.len(), Rc::clone(&self.meter));
        let mut is_full = false;
        let node = if may_escape && game.can_climb(&state) {
            Node::Escaped
        } else {
            Node::Expanded(game.expand(&state, &meter, |next| {
                moves.push(self.states.insert(next));
                is_full = self.bytes(graph) + BYTES_PER_NEW_MOVE * moves.len() as u64 > room
                    || self.states.len().max((graph.moves.total() + moves.len()) / 8) + 1
                        >= Packed::MOST_POSITIONS;
                if is_full { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })?)
        };
        if is_full {
            self.states.truncate(first_state);
            return Ok(ControlFlow::Break(()));
        }
        graph.push(node, &moves);
        Ok(ControlFlow::Continue(()))
    }

    fn solve(&mut self, graph: &Graph) {
        self.verdicts.truncate(self.closed);
        graph.solve(&mut self.verdicts, self.states.len() - self.closed);
    }

    fn has_seen_enough(&mut self, graph: &Graph) -> bool {
        self.solve(graph);
        let is_final = |id: usize| self.verdicts[id].unpack().is_final();
        is_final(self.closed)
            && (graph.nodes.len() >= PATIENCE || graph.first_moves.iter().all(|&id| is_final(id as usize)))
    }

    fn finish(&mut self, graph: &Graph) -> Result<()> {
        self.solve(graph);
        if graph.is_complete(self.states.len() - self.closed) {
            self.closed = self.states.len();
        }
        self.lease.resize(self.states.bytes() + 4 * self.verdicts.len() as u64)
    }
}

impl<G: Game> Solver<G> for Retrograde {
    fn is_forced(&mut self, game: &G, state: &[i64], outcome: Outcome, plies: u64) -> Result<Option<bool>> {
        Ok(is_forced_by(self.verdict(game, state)?, outcome, plies))
    }
}

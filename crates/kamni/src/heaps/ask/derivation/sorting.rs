//! Where inequalities do not apply to a game of one heap: all its positions, sorted out from the end with their moves.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::set::{Set, TOP, cover};
use crate::base::error::Result;
use crate::heaps::engine::action::Action;
use crate::heaps::engine::choose::Engine;
use crate::heaps::game::{Expansion, Outcome};

const MOST_POSITIONS: usize = 5000;
const MOST_MOVES: usize = 20_000;
/// Choosing among more groups of moves is slow, and too many would be left to read.
const MOST_GROUPS: usize = 100;
/// So few losing positions get a line each.
const FEW_POSITIONS: i64 = 6;
/// What a line costs the reader, in numbers.
const LINE_COST: usize = 3;

/// Moves that are told in one line.
#[derive(Clone, Debug)]
pub(super) struct Moves {
    pub from: Set,
    pub by: Option<Action>,
    pub to: Set,
}

#[derive(Clone, Debug)]
pub(super) enum Stage {
    /// Where play has stopped, with the outcome for the player to move.
    Ends(Set, Outcome),
    /// Won on this ply and no sooner, by these moves.
    Won(u64, Set, Vec<Moves>),
    /// Lost on this ply: all their moves, and an escape from each position that is still unsorted.
    Lost(u64, Set, [Vec<Moves>; 2]),
    /// The moves after which the opponent wins at once.
    Blunders(Vec<Moves>),
    /// The losing positions with all their moves, and a winning move from each other position.
    Outcomes(Set, [Vec<Moves>; 2]),
}

struct Edge {
    from: i64,
    /// Which of the rules' moves it is. Two divisions may take the same amount, and are no one move for that.
    item: usize,
    by: Action,
    to: i64,
}

pub(super) struct Sorting {
    /// In the order of the heaps that they begin at.
    edges: Vec<Edge>,
    /// The positions that have a move.
    live: Set,
    /// Those where `end` holds.
    pub ended: Set,
    /// By the plies left, from none. The stopped positions that the mover has won come apart.
    pub levels: Vec<Set>,
    overshot: Set,
    /// Once the reader has been shown them.
    pub losing: Option<Set>,
    /// Those not yet handed to a question.
    pub stages: Vec<Stage>,
}

impl Moves {
    fn cost(all: &[Self]) -> usize {
        all.iter()
            .map(|moves| LINE_COST + moves.from.progressions().len() + moves.to.progressions().len())
            .sum()
    }
}

impl Stage {
    /// About how many numbers the reader must go through.
    pub fn cost(&self) -> usize {
        match self {
            Self::Ends(heaps, _) => heaps.progressions().len(),
            Self::Won(.., moves) | Self::Blunders(moves) => Moves::cost(moves),
            Self::Lost(.., lists) | Self::Outcomes(_, lists) => {
                lists.iter().map(|all| Moves::cost(all)).sum()
            }
        }
    }
}

impl Sorting {
    /// All that play can reach from `starts`, if a position is one number and they are few.
    pub fn of(engine: &Engine, starts: &Set) -> Result<Option<Self>> {
        if engine.game.layout.heaps > 0 {
            return Ok(None);
        }
        let (mut stops, mut edges, mut ended) = (BTreeMap::new(), Vec::new(), Vec::new());
        let mut waiting = Vec::from_iter(starts.values());
        while let Some(from) = waiting.pop() {
            if stops.contains_key(&from) {
                continue;
            }
            let mut fits = stops.len() < MOST_POSITIONS;
            let expansion = engine.game.moves(&[from], &engine.meter, |made| {
                match *made.next {
                    [to @ 0..TOP] if edges.len() < MOST_MOVES => {
                        let by = Action::of(&engine.game, &[from], made);
                        edges.push(Edge { from, item: made.item, by, to });
                        waiting.push(to);
                    }
                    _ => fits = false,
                }
                if fits { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })?;
            match expansion {
                _ if !fits => return Ok(None),
                Expansion::Over(outcome @ (Outcome::Win | Outcome::Loss)) => {
                    stops.insert(from, Some(outcome))
                }
                Expansion::Moves if edges.last().is_some_and(|edge| edge.from == from) => {
                    stops.insert(from, None)
                }
                _ => return Ok(None),
            };
            ended.extend((engine.game.has_ended(&[from])? == Some(true)).then_some(from));
        }
        edges.sort_by_key(|edge| edge.from);
        let with = |stop| stops.iter().filter(|(_, own)| **own == stop).map(|(&heap, _)| heap).collect();
        Ok(Some(Self {
            edges,
            live: with(None),
            ended: ended.into_iter().collect(),
            levels: vec![with(Some(Outcome::Loss))],
            overshot: with(Some(Outcome::Win)),
            losing: None,
            stages: Vec::new(),
        }))
    }

    /// The positions from which the player who makes this ply is sure to have won by then.
    pub fn within(&mut self, plies: u64) -> Set {
        while self.levels.len() as u64 <= plies {
            self.add_level();
        }
        self.known(plies)
    }

    pub fn can_overshoot(&self) -> bool {
        !self.overshot.is_empty()
    }

    fn known(&self, plies: u64) -> Set {
        let levels = Set::union(self.levels[..=plies as usize].iter().rev().step_by(2));
        if plies % 2 == 1 { levels.or(&self.overshot) } else { levels }
    }

    fn add_level(&mut self) {
        let (plies, left) = (self.levels.len() as u64, self.live.without(&Set::union(&self.levels)));
        if plies == 1 {
            // The rules have said that whoever meets `end` wins.
            self.tell_ends(self.levels[0].without(&self.ended));
        }
        let target = self.known(plies - 1);
        let (stage, found) = if plies % 2 == 1 {
            let (found, moves) = self.some_move(&left, &target);
            (Stage::Won(plies, found.clone(), moves), found)
        } else {
            let (escaping, escapes) = self.some_move(&left, &target.complement());
            let found = left.without(&escaping);
            (Stage::Lost(plies, found.clone(), [self.every_move(&found), escapes]), found)
        };
        self.stages.push(stage);
        self.levels.push(found);
    }

    fn tell_ends(&mut self, lost: Set) {
        let ends = [(lost, Outcome::Loss), (self.overshot.clone(), Outcome::Win)];
        let ends = ends.into_iter().filter(|(heaps, _)| !heaps.is_empty());
        self.stages.extend(ends.map(|(heaps, outcome)| Stage::Ends(heaps, outcome)));
    }

    /// The positions from which some move lets the opponent win at once.
    pub fn blunders(&mut self) -> Set {
        let target = self.within(1);
        let (found, moves) = self.some_move(&self.live, &target);
        self.stages.push(Stage::Blunders(moves));
        found
    }

    /// All the losing positions. `None` unless the heap moves one way, which is why play ends.
    pub fn all_losing(&mut self) -> Option<Set> {
        if self.losing.is_none() {
            let mut order = Vec::from_iter(self.edges.chunk_by(|one, other| one.from == other.from));
            if self.edges.iter().all(|edge| edge.to > edge.from) {
                order.reverse();
            } else if self.edges.iter().any(|edge| edge.to >= edge.from) {
                return None;
            }
            let mut losing = self.levels[0].clone();
            for edges in order {
                if !edges.iter().any(|edge| losing.contains(edge.to)) {
                    losing = losing.or(&Set::from_iter([edges[0].from]));
                }
            }
            let found = losing.and(&self.live);
            let lists = [self.every_move(&found), self.some_move(&self.live, &losing).1];
            self.tell_ends(self.levels[0].clone());
            self.stages.push(Stage::Outcomes(found, lists));
            self.losing = Some(losing);
        }
        self.losing.clone()
    }

    /// The positions of `among` that have a move into `target`, and one such move for each.
    fn some_move(&self, among: &Set, target: &Set) -> (Set, Vec<Moves>) {
        let edges = self.edges.iter().filter(|edge| among.contains(edge.from) && target.contains(edge.to));
        let edges = Vec::from_iter(edges);
        let found: Set = edges.iter().map(|edge| edge.from).collect();
        let few = |groups: Vec<Vec<&Edge>>| {
            let groups = groups.into_iter().map(|edges| (told(&edges).from, edges)).collect();
            let mut left = found.clone();
            let chosen = cover(found.clone(), groups, |(from, _)| from.clone()).into_iter();
            let trimmed = chosen.map(|(from, mut edges)| {
                edges.retain(|edge| left.contains(edge.from));
                left = left.without(&from);
                told(&edges)
            });
            trimmed.collect::<Vec<_>>()
        };
        let by_target = Some(grouped(&edges, |edge| edge.to)).filter(|groups| groups.len() <= MOST_GROUPS);
        let ways = by_action(&edges).into_iter().chain(by_target).map(few);
        let one_by_one =
            || grouped(&edges, |edge| edge.from).iter().map(|edges| told(&edges[..1])).collect::<Vec<_>>();
        let moves = ways.min_by_key(|moves| Moves::cost(moves)).unwrap_or_else(one_by_one);
        (found, moves)
    }

    fn every_move(&self, from: &Set) -> Vec<Moves> {
        let edges = Vec::from_iter(self.edges.iter().filter(|edge| from.contains(edge.from)));
        let lines = |groups: Vec<Vec<&Edge>>| groups.iter().map(|edges| told(edges)).collect();
        let one_by_one: Vec<_> = lines(grouped(&edges, |edge| edge.from));
        let together = by_action(&edges).filter(|_| from.len() > FEW_POSITIONS).map(lines);
        together.filter(|moves| Moves::cost(moves) < Moves::cost(&one_by_one)).unwrap_or(one_by_one)
    }
}

fn grouped<'a>(edges: &[&'a Edge], key: impl Fn(&Edge) -> i64) -> Vec<Vec<&'a Edge>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    edges.iter().for_each(|&edge| groups.entry(key(edge)).or_default().push(edge));
    groups.into_values().collect()
}

fn by_action<'a>(edges: &[&'a Edge]) -> Option<Vec<Vec<&'a Edge>>> {
    let mut groups = Vec::<Vec<&Edge>>::new();
    for &edge in edges {
        match groups.iter().position(|group| group[0].item == edge.item && group[0].by == edge.by) {
            Some(at) => groups[at].push(edge),
            None if groups.len() < MOST_GROUPS => groups.push(vec![edge]),
            None => return None,
        }
    }
    Some(groups)
}

fn told(edges: &[&Edge]) -> Moves {
    // One source or one target says which move is meant, and better than `−6` does for a division.
    let differ = |end: fn(&Edge) -> i64| edges.iter().any(|edge| end(edge) != end(edges[0]));
    let is_named = differ(|edge| edge.from) && differ(|edge| edge.to);
    Moves {
        from: edges.iter().map(|edge| edge.from).collect(),
        by: is_named.then(|| edges[0].by.clone()),
        to: edges.iter().map(|edge| edge.to).collect(),
    }
}

//! What a game uses. Every shortcut lists the features that it supports, so a new one is refused by all of them
//! until it is added to their lists. The model is taken apart here with no `..` and no `_` arm: a new key or clause
//! does not compile until it is classified.

use super::expr::{Expr, Var};
use super::model::{Effect, MoveItem, Rules, Winner, WinnerRule};

/// In the order in which they are named as obstacles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    End,
    Limit,
    Negative,
    NoRepeat,
    Memory,
    Split,
    /// A move that sets every heap at once.
    JointMove,
    Pass,
    /// A move for one player only.
    By,
    Once,
    Guard,
    Loop,
    /// A move reads more of the heaps than `x`.
    MoveReadsHeaps,
    MoveReadsPrev,
    MoveReadsTurn,
    Misere,
    /// `winner` names a player.
    NamedWinner,
    DrawnEnd,
    /// `winner` has an `if`.
    ConditionalWinner,
    /// `end`, `limit` or `winner` singles out a heap.
    RuleNamesHeap,
    RuleReadsPrev,
    RuleReadsTurn,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Features(Vec<Feature>);

impl Feature {
    /// The key that gives a game this feature, unless its moves do.
    pub fn key(self) -> Option<&'static str> {
        use Feature::*;
        match self {
            End => Some("end"),
            Limit => Some("limit"),
            Negative => Some("negative"),
            NoRepeat => Some("no-repeat"),
            Memory => Some("memory"),
            Misere | NamedWinner | DrawnEnd | ConditionalWinner => Some("winner"),
            RuleNamesHeap | RuleReadsPrev | RuleReadsTurn => Some("winner"),
            Split | JointMove | Pass | By | Once | Guard | Loop => None,
            MoveReadsHeaps | MoveReadsPrev | MoveReadsTurn => None,
        }
    }
}

impl Features {
    pub fn of(rules: &Rules) -> Self {
        // The fields left unnamed say nothing of how a position is played.
        let Rules {
            moves,
            octal,
            end,
            winner,
            limit,
            allows_negative,
            no_repeat,
            memory,
            start: _,
            unknowns: _,
            fixed: _,
            players: _,
            thing: _,
            has_coordinates: _,
            questions: _,
            stated: _,
            requirements: _,
            warnings: _,
            is_literal: _,
        } = rules;
        let mut features = Self::default();
        features.add_if(end.is_some(), Feature::End);
        features.add_if(limit.is_some(), Feature::Limit);
        features.add_if(*allows_negative, Feature::Negative);
        features.add_if(no_repeat.is_some(), Feature::NoRepeat);
        features.add_if(!memory.is_empty(), Feature::Memory);
        features.add_if(octal.is_some(), Feature::Split);
        moves.iter().for_each(|item| features.add_move(item));
        features.add_winner(winner);
        end.iter().chain(limit).for_each(|condition| features.add_reads(condition, false));
        features
    }

    fn of_move(item: &MoveItem) -> Self {
        let mut features = Self::default();
        features.add_move(item);
        features
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.0.contains(&feature)
    }

    pub fn first_unsupported(&self, supported: &[Feature]) -> Option<Feature> {
        self.0.iter().copied().filter(|used| !supported.contains(used)).min_by_key(|&used| used as u8)
    }

    pub fn are_within(&self, supported: &[Feature]) -> bool {
        self.first_unsupported(supported).is_none()
    }

    /// Whether it matters who is to move.
    pub fn are_partisan(&self) -> bool {
        use Feature::*;
        [By, MoveReadsTurn, NamedWinner, RuleReadsTurn].into_iter().any(|feature| self.has(feature))
    }

    fn add_if(&mut self, is_used: bool, feature: Feature) {
        if is_used && !self.has(feature) {
            self.0.push(feature);
        }
    }

    fn add_move(&mut self, item: &MoveItem) {
        let MoveItem { effect, loops, guard, sets, by, once, is_take: _, span: _ } = item;
        match effect {
            Effect::AnyHeap(_) => {}
            Effect::EveryHeap(_) => self.add_if(true, Feature::JointMove),
            Effect::Split(_) => self.add_if(true, Feature::Split),
            Effect::Pass => self.add_if(true, Feature::Pass),
        }
        self.add_if(!loops.is_empty(), Feature::Loop);
        self.add_if(guard.is_some(), Feature::Guard);
        self.add_if(!sets.is_empty(), Feature::Memory);
        self.add_if(by.is_some(), Feature::By);
        self.add_if(once.is_some(), Feature::Once);
        item.expressions().into_iter().for_each(|expr| self.add_reads(expr, true));
    }

    fn add_winner(&mut self, rule: &WinnerRule) {
        match rule {
            WinnerRule::Always(Winner::Last) => {}
            WinnerRule::Always(Winner::Other) => self.add_if(true, Feature::Misere),
            WinnerRule::Always(Winner::Player(_)) => self.add_if(true, Feature::NamedWinner),
            WinnerRule::Always(Winner::Draw) => self.add_if(true, Feature::DrawnEnd),
            WinnerRule::Choice(condition, cases) => {
                self.add_if(true, Feature::ConditionalWinner);
                self.add_reads(condition, false);
                cases.iter().for_each(|case| self.add_winner(case));
            }
        }
    }

    fn add_reads(&mut self, expr: &Expr, is_in_move: bool) {
        use Feature::*;
        expr.walk(&mut |part| {
            let Expr::Var(var) = part else { return };
            let (in_move, in_rule) = match var {
                Var::Own => (None, Some(RuleNamesHeap)),
                Var::Heap(_) | Var::OwnNumber => (Some(MoveReadsHeaps), Some(RuleNamesHeap)),
                Var::Sum | Var::Product | Var::Min | Var::Max => (Some(MoveReadsHeaps), None),
                Var::Prev => (Some(MoveReadsPrev), Some(RuleReadsPrev)),
                Var::Turn => (Some(MoveReadsTurn), Some(RuleReadsTurn)),
                Var::Memory(_) => (Some(Memory), Some(Memory)),
                Var::Loop(_) | Var::Unknown(_) => (None, None),
            };
            if let Some(feature) = if is_in_move { in_move } else { in_rule } {
                self.add_if(true, feature);
            }
        });
    }
}

impl MoveItem {
    /// Whether the item changes one heap, by that heap's size alone, for either player and at any time.
    pub fn is_independent(&self) -> bool {
        Features::of_move(self).are_within(&[Feature::Split, Feature::Guard, Feature::Loop])
    }
}

"""Answers about heap games. Attributes are named as the program's JSON names them."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any, Literal

from ._answer import Answer, Solution, fields, parse

Winner = Literal["first", "second", "draw"]
Outcome = Literal["win", "loss", "draw"]
Flaw = Literal["wrong-at-stop", "move-stays", "no-move-enters", "wrong-outcome"]


@dataclass(frozen=True)
class Played:
    """One of the positions of `after`."""

    heaps: list[int]
    threw_away_win: bool


@dataclass(frozen=True)
class SolveAnswer(Solution):
    """The answer of `solve`."""

    winner: Winner
    plies: int | None
    """The length of the game under best play; None for a draw, and where it is not known exactly."""
    winning_moves: list[list[int]]
    """The positions that they leave, ascending."""
    complete: bool
    """False if moves that could not be settled may be missing from `winning_moves`."""
    heaps: list[int]
    to_move: Literal["first", "second"]
    played: list[Played]
    strategy: str | None = None
    """The winner's strategy as `check` takes it, where it has such a form."""
    plies_at_most: int | None = None


@dataclass(frozen=True)
class Start:
    """Who wins from one start of a `winner` question. The attributes are those of `SolveAnswer`."""

    heaps: list[int]
    winner: Winner
    plies: int | None
    winning_moves: list[list[int]]
    complete: bool
    to_move: Literal["first", "second"]
    strategy: str | None = None
    plies_at_most: int | None = None


@dataclass(frozen=True)
class Reply:
    """The answer to one question."""

    values: list[Any]
    """Ascending: numbers, or lists of them where the question asks for several unknowns."""
    complete: bool
    """False if an open range was cut where a larger value might change the answer."""
    label: str | None = field(default=None, repr=False)
    """The `19` of `ask: 19) ...`."""
    starts: list[Start] = field(default_factory=list, repr=False)
    """For a `winner` question, whose `values` are empty."""


def read_reply(found: dict[str, Any]) -> Reply:
    starts = [Start(**fields(Start, start)) for start in found.get("starts", [])]
    return Reply(**fields(Reply, {**found, "starts": starts}))


@dataclass(frozen=True)
class AskAnswer(Solution):
    """The answer of `ask`."""

    answers: list[Reply]
    """In the order asked."""
    python: str | None = field(default=None, repr=False)
    """With `python=True`, a program that prints these answers."""


@dataclass(frozen=True)
class TableRow:
    """One position of a table."""

    heaps: list[int]
    outcome: Outcome
    """For the player to move."""
    plies: int | None
    winning_moves: list[list[int]]
    complete: bool = True
    grundy: int | None = None
    unknowns: dict[str, int] = field(default_factory=dict)
    context: dict[str, Any] = field(default_factory=dict)
    """What else the position holds where the rules read it, such as `turn`, `prev` or `memory`."""


@dataclass(frozen=True)
class TableAnswer(Answer):
    """The answer of `table`."""

    rows: list[TableRow]
    complete: bool

    def to_svg(self) -> str:
        """The table as a picture."""
        return self._report.svg() or ""

    def to_csv(self, *, excel: bool = False) -> str:
        """The table as CSV. For Excel, it has a byte-order mark and, in Russian, semicolons."""
        return self._report.csv(bool(excel))


@dataclass(frozen=True)
class TreeNode:
    """One position of a strategy tree."""

    heaps: list[int]
    next: list[TreeNode] = field(repr=False)
    cut: bool
    """Whether play goes on from here, below the depth that was asked for."""


@dataclass(frozen=True)
class TreeAnswer(Answer, TreeNode):
    """The answer of `tree`, which is also its root."""

    winner: Winner
    plies: int | None

    def to_svg(self) -> str:
        """The tree as a picture. Raises `LimitError` past 2,000 nodes."""
        return self._report.svg() or ""


@dataclass(frozen=True)
class Rule:
    """Which positions lose, for heaps of every size."""

    losing: str | None
    """A condition as `check` takes it, where the rule has such a form."""
    strategy: str | None
    proved: bool


@dataclass(frozen=True)
class PatternAnswer(Answer):
    """The answer of `pattern`. The period and the preperiod are None where none is seen.

    Where the heaps depend on each other, all but `rule` is None.
    """

    preperiod: int | None
    period: int | None
    proved: bool | None
    checked_to: int | None
    first_values: list[int] | list[Outcome] | None
    rule: Rule | None = None


@dataclass(frozen=True)
class CheckAnswer(Answer):
    """The answer of `check`. It is true if the strategy or the guess holds."""

    holds: bool
    counterexample: list[list[int]] | None = None
    """The positions of a shortest game that the strategy does not win, or those that break the guess."""
    reason: Literal["loss", "draw", "no-move", "endless"] | Flaw | None = None
    lost_at_ply: int | None = None
    position: list[int] | None = None
    """Where the guess breaks."""

    def __bool__(self) -> bool:
        return self.holds


def parse_tree(text: str) -> TreeAnswer:
    """Reads one node at a time, since a tree may be deeper than `json` can recurse."""
    path: list[TreeNode] = []
    roots: list[TreeAnswer] = []
    for opening in re.findall(r'(\{.*?"next":\[)|\]\}', text):
        if not opening:
            path.pop()
            continue
        found = {"cut": False, **parse(opening + "]}")}
        if path:
            node = TreeNode(**fields(TreeNode, found))
            path[-1].next.append(node)
        else:
            node = TreeAnswer(**fields(TreeNode, found), **fields(TreeAnswer, found))
            roots.append(node)
        path.append(node)
    return roots[0]

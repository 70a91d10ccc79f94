"""Answers about a row of numbers. Attributes are named as the program's JSON names them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal

from ._answer import Answer
from ._errors import InputError
from ._game_answers import Winner
from ._source import Number

Side = Literal["front", "back"]


@dataclass(frozen=True)
class Opening:
    """A first move, with the margin that best play then gives."""

    take: int
    margin: Number
    side: Side | None = None


@dataclass(frozen=True)
class RowAnswer(Answer):
    """The answer of `row`."""

    winner: Winner
    margin: Number
    """The first player's score less the second's."""
    scores: list[Number]
    openings: list[Opening]
    leftover: int
    """How many stones are left when no take fits."""
    count: int
    line: list[int] | None = None
    """Each move's take, the smallest among equals, with `line=True`."""
    sides: list[Side] | None = None
    explanation: dict[str, Any] | None = None
    """The table of intervals as the program's JSON has it, with `take_from="ends"` and `explain=True`."""


@dataclass(frozen=True)
class Segment:
    """A run of neighbouring numbers. Indices count from 0 and include both ends."""

    sum: Number
    first: int
    last: int
    lines: list[int] | None = None
    """The lines of the first and the last number, in a file."""
    labels: list[str] | None = None
    """The labels of the first and the last number, with `label=`."""


@dataclass(frozen=True)
class SegmentAnswer(Answer):
    """The answer of `segment`. `sum`, `first` and `last` are those of the best of `segments`.

    Where there is no run they are None, except that `sum` is 0 with `allow_empty`.
    """

    sum: Number | None
    first: int | None
    last: int | None
    segments: list[Segment]
    count: int
    """How many numbers the row has, skipped values left out."""
    total: Number | None = None
    """The sum of the runs that `runs` asked for, unless the row has no room for them."""

    def to_svg(self) -> str:
        """The row with its runs marked, as a picture. It needs `plot=True`."""
        picture = self._report.svg()
        if picture is None:
            raise InputError("the row was not kept for a picture; call segment with plot=True")
        return picture

"""Games that Python functions state."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from . import _native
from ._answer import Answer, parse, reported
from ._arguments import Common, count, job
from ._errors import InputError
from ._game_answers import Outcome, Winner

if TYPE_CHECKING:
    from typing_extensions import Unpack

Position = TypeVar("Position", bound=Hashable)

_LONGEST_NAME = 200


@dataclass(frozen=True)
class GameAnswer(Answer, Generic[Position]):
    """The answer of `solve_game`."""

    winner: Winner
    plies: int | None
    """The length of the game under best play; None for a draw, and where it is not known exactly."""
    winning_moves: list[Position]
    """The positions that they leave, each once, in the order of `moves`."""
    complete: bool
    """False if moves that could not be settled may be missing from `winning_moves`."""
    line: list[Position] | None
    """The positions of one game under best play, the start first, where `plies` is known."""


@dataclass
class _Explorer(Generic[Position]):
    """Numbers the positions for the solver, which calls `expand` and `name`."""

    positions: list[Position]
    numbers: dict[Position, int]
    moves: Callable[[Position], Iterable[Position]]
    outcome: Callable[[Position], Outcome | None] | None
    when_stuck: Outcome
    most: int

    def expand(self, number: int) -> tuple[str, list[int]]:
        position = self.positions[number]
        outcome = None if self.outcome is None else self.outcome(position)
        if outcome is not None:
            if outcome not in ("win", "loss", "draw"):
                raise InputError(
                    f"outcome({self.name(number)}) must be 'win', 'loss', 'draw' or None, not {outcome!r}"
                )
            return outcome, []
        moves = self.moves(position)
        if moves is None or isinstance(moves, str):
            raise TypeError(f"moves({self.name(number)}) must give positions, as a list does, not {moves!r}")
        positions, numbers = self.positions, self.numbers
        left: dict[int, None] = {}
        for move in moves:
            known = numbers.get(move)
            if known is None:
                if len(positions) >= self.most:
                    return "some moves", list(left)
                known = numbers[move] = len(positions)
                positions.append(move)
            left[known] = None
        return "moves" if left else self.when_stuck, list(left)

    def name(self, number: int) -> str:
        try:
            name = repr(self.positions[number])
        except ValueError:
            # An int of more than 4,300 digits.
            return "…"
        return name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME] + "…"


def solve_game(
    start: Position,
    moves: Callable[[Position], Iterable[Position]],
    *,
    outcome: Callable[[Position], Outcome | None] | None = None,
    misere: bool = False,
    max_positions: int = 1_000_000,
    **common: Unpack[Common],
) -> GameAnswer[Position]:
    """Solves a game of two players who take turns, over any hashable positions.

    `moves(position)` gives the positions that the player to move can leave. A player with no move loses, or
    with `misere` wins. `outcome(position)` may stop play sooner: it gives "win", "loss" or "draw" for the
    player to move, or None to play on. Where neither player can force a win, the game is a draw.

    Each function is called at most once for a position, and its exceptions pass through. If `max_positions`
    positions do not settle who wins, `LimitError` is raised.
    """
    request, most = job(common, Common.__annotations__), count("max_positions", max_positions)
    if not most:
        raise InputError("max_positions must be at least 1")
    explorer = _Explorer([start], {start: 0}, moves, outcome, "win" if misere else "loss", most)
    report = _native.solve_game(request, explorer, most)
    found = parse(report.json())
    for name in ("winning_moves", "line"):
        found[name] = found[name] and [explorer.positions[number] for number in found[name]]
    return reported(GameAnswer(**found), report)

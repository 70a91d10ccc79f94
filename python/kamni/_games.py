"""Heap games, stated in the rules language."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from . import _native, _rules
from ._answer import fields, parse, reported
from ._arguments import choice, count, job
from ._game_answers import (
    AskAnswer,
    CheckAnswer,
    PatternAnswer,
    Played,
    Reply,
    SolveAnswer,
    TableAnswer,
    TableRow,
    TreeAnswer,
    parse_tree,
)
from ._rules import GameText, Items, Keywords

if TYPE_CHECKING:
    from typing_extensions import Unpack


def _request(game: GameText, rules: Keywords) -> tuple[_native.Job, _rules.Game]:
    return job(rules, _rules.KEYWORDS), _rules.game(game, rules)


def solve(
    game: GameText = None, *, after: Items = None, explain: bool = False, **rules: Unpack[Keywords]
) -> SolveAnswer:
    """Who wins with best play, how fast, and by which moves.

    `game` is the text of the rules or the path of a file. Keywords such as `heaps=15` and `take="1,2"` give
    rules or replace the game's, and `let={"S": 13}` fixes an unknown. `after` lists positions to play first,
    and `explain` adds the worked solution to the text.
    """
    positions = (
        ""
        if after is None or (isinstance(after, (list, tuple)) and not after)
        else "; ".join(_rules.items("after", after))
    )
    report = _native.solve(*_request(game, rules), positions, bool(explain))
    found = fields(SolveAnswer, parse(report.json()))
    found["played"] = [Played(**fields(Played, move)) for move in found.get("played", [])]
    return reported(SolveAnswer(**found), report)


def ask(game: GameText = None, *, explain: bool = False, **rules: Unpack[Keywords]) -> AskAnswer:
    """The answer to each question of the game, or of `ask=`. The game is given as for `solve`."""
    report = _native.ask(*_request(game, rules), bool(explain))
    replies = [Reply(**fields(Reply, reply)) for reply in parse(report.json())["answers"]]
    return reported(AskAnswer(replies), report)


def table(game: GameText = None, *, grundy: bool = False, **rules: Unpack[Keywords]) -> TableAnswer:
    """The outcome of each start in the ranges or, with no unknown, of each position that play can reach.

    The game is given as for `solve`. `grundy` adds Grundy values.
    """
    report = _native.table(*_request(game, rules), bool(grundy))
    found = parse(report.json())
    rows = [TableRow(**fields(TableRow, row)) for row in found["rows"]]
    return reported(TableAnswer(rows, found.get("complete", True)), report)


def tree(game: GameText = None, *, depth: int | None = None, **rules: Unpack[Keywords]) -> TreeAnswer:
    """The strategy tree: one fastest move for the winner, and every reply for the loser.

    The game is given as for `solve`. `depth` cuts the tree after that many plies.
    """
    report = _native.tree(*_request(game, rules), count("depth", depth))
    return reported(parse_tree(report.json()), report)


def pattern(
    game: GameText = None, *, grundy: bool = False, up_to: int | None = None, **rules: Unpack[Keywords]
) -> PatternAnswer:
    """The period of one heap's outcomes, or with `grundy` of its Grundy values, and whether it is proved.

    The game is given as for `solve`, and needs no heaps. `up_to` bounds the search.
    """
    report = _native.pattern(*_request(game, rules), bool(grundy), count("up_to", up_to))
    return reported(PatternAnswer(**fields(PatternAnswer, parse(report.json()))), report)


def check(
    game: GameText = None, *, player: Literal["first", "second"], strategy: str, **rules: Unpack[Keywords]
) -> CheckAnswer:
    """Whether `strategy`, such as "take 3 - prev", wins for `player` against every reply.

    The game is given as for `solve`.
    """
    is_first = choice("player", player, "first", "second") == "first"
    report = _native.check(*_request(game, rules), is_first, strategy)
    return reported(CheckAnswer(**fields(CheckAnswer, parse(report.json()))), report)

"""Heap games, stated in the rules language."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from . import _native, _rules
from ._answer import fields, parse, reported, warn
from ._arguments import Common, choice, count, job
from ._game_answers import (
    AskAnswer,
    CheckAnswer,
    PatternAnswer,
    Played,
    Rule,
    SolveAnswer,
    TableAnswer,
    TableRow,
    TreeAnswer,
    parse_tree,
    read_reply,
)
from ._rules import GameText, Items, Keywords

if TYPE_CHECKING:
    from os import PathLike

    from typing_extensions import Unpack


def _request(game: GameText, rules: Keywords) -> tuple[_native.Job, _rules.Game]:
    return job(rules, _rules.KEYWORDS), _rules.game(game, rules)


def read(statement: str | PathLike[str], **options: Unpack[Common]) -> str:
    """The text of a `.game` file for a problem's Russian statement, given as its text or its file's path.

    Each line stands under its source sentences, as comments. Raises `InputError` at the first words that are
    not understood. A game that is already in the rules language is checked and returned as it is.
    """
    report = _native.read(job(options, Common.__annotations__), _rules.game(statement, {}))
    warn(report.notes(), stacklevel=2)
    game: str = parse(report.json())["game"]
    return game


def solve(
    game: GameText = None, *, after: Items = None, explain: bool = False, **rules: Unpack[Keywords]
) -> SolveAnswer:
    """Who wins with best play, how fast, and by which moves.

    `game` is the text of the rules, a problem's Russian statement, or the path of a file with either.
    Keywords such as `heaps=15` and `take="1,2"` give rules or replace the game's, and `let={"S": 13}` fixes
    an unknown. `after` lists positions to play first, and `explain` adds the worked solution to the text.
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


def ask(
    game: GameText = None, *, explain: bool = False, python: bool = False, **rules: Unpack[Keywords]
) -> AskAnswer:
    """The answer to each question of the game, or of `ask=`. The game is given as for `solve`.

    `python` adds the program that a pupil would type in the exam, or raises if the game has none.
    """
    report, program = _native.ask(*_request(game, rules), bool(explain), bool(python))
    replies = [read_reply(reply) for reply in parse(report.json())["answers"]]
    return reported(AskAnswer(replies, program), report)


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
    """The game's proved rule, and the period of one heap's outcomes or, with `grundy`, Grundy values.

    The game is given as for `solve`, and needs no heaps. `up_to` bounds the search.
    """
    report = _native.pattern(*_request(game, rules), bool(grundy), count("up_to", up_to))
    found = fields(PatternAnswer, parse(report.json()))
    found["rule"] = found["rule"] and Rule(**fields(Rule, found["rule"]))
    return reported(PatternAnswer(**found), report)


def check(
    game: GameText = None,
    *,
    player: Literal["first", "second"] | None = None,
    strategy: str | None = None,
    losing: str | None = None,
    **rules: Unpack[Keywords],
) -> CheckAnswer:
    """Whether `strategy`, such as "take 3 - prev", wins for `player` against every reply.

    With `losing` in their place, such as "x % 3 == 0": whether exactly those positions lose, for heaps of
    every size. Raises `LimitError` if that stays undecided. The game is given as for `solve`.
    """
    if losing is not None and player is None and strategy is None:
        report = _native.check_losing(*_request(game, rules), losing)
    elif losing is None and player is not None and strategy is not None:
        is_first = choice("player", player, "first", "second") == "first"
        report = _native.check(*_request(game, rules), is_first, strategy)
    else:
        raise TypeError("check() takes either `player` and `strategy`, or `losing`")
    return reported(CheckAnswer(**fields(CheckAnswer, parse(report.json()))), report)

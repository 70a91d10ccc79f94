"""Class sets and marking. Attributes are named as the program's JSON names them."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import _arguments, _native, _rules
from ._answer import Answer, parse, reported
from ._arguments import Common
from ._rules import GameText, Keywords

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Worksheet(Answer):
    """The answer of `worksheet`."""

    seed: int
    template: str | None
    """The template that was made, if the game had no `vary` lines."""
    variants: list[dict[str, Any]] = field(repr=False)
    problems_html: str = field(repr=False)
    keys_html: str = field(repr=False)
    keys_csv: str = field(repr=False)


@dataclass(frozen=True)
class Marks(Answer):
    """The answer of `mark`."""

    pupils: list[dict[str, Any]]
    tasks: list[dict[str, Any]]
    csv: str = field(repr=False)


def worksheet(
    game: GameText = None, *, count: int = 30, seed: int = 1, table: bool = False, **rules: Unpack[Keywords]
) -> Worksheet:
    """Different variants, with their keys, of a template, a plain game or a Russian statement."""
    report, *files = _native.worksheet(
        _arguments.job(rules, _rules.KEYWORDS),
        _rules.game(game, rules),
        _arguments.count("count", count) or 0,
        _arguments.count("seed", seed) or 0,
        _arguments.switch("table", table),
    )
    found = parse(report.json())
    return reported(Worksheet(found["seed"], found.get("template"), found["variants"], *files), report)


def mark(
    keys: Worksheet | str | os.PathLike[str],
    answers: str | os.PathLike[str],
    *,
    grades: str | Iterable[int] | None = None,
    sheet: str | int | None = None,
    **options: Unpack[Common],
) -> Marks:
    """Marks the CSV or xlsx file `answers` against a set, or against its file of keys.

    `grades=(50, 70, 90)` gives the least percentages for the marks 3, 4 and 5.
    """
    report, csv = _native.mark(
        _arguments.job(options, Common.__annotations__),
        ("keys", keys.keys_csv.encode()) if isinstance(keys, Worksheet) else _file(keys),
        _file(answers),
        None if sheet is None else str(sheet),
        grades if grades is None or isinstance(grades, str) else ",".join(map(str, grades)),
    )
    found = parse(report.json())
    return reported(Marks(found["pupils"], found["tasks"], csv), report)


def _file(path: str | os.PathLike[str]) -> tuple[str, bytes]:
    return _rules.printable(path), Path(path).read_bytes()

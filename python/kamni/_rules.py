"""A heap game from a text, a file, keywords, or a mixture."""

from __future__ import annotations

import operator
import os
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any, Literal, NamedTuple, Union

from . import _native
from ._arguments import Common
from ._errors import InputError

GameText = Union[str, "os.PathLike[str]", None]
Items = Union[str, int, Iterable[Union[str, int, Iterable[Union[str, int]]]], None]


class Keywords(Common, total=False):
    """The types of the keys of the rules language, and of `let`."""

    heaps: Items
    range: str | Iterable[str] | Mapping[str, str | Iterable[int]] | None
    move: Items
    take: Items
    octal: str | float | None
    end: str | None
    winner: str | None
    limit: str | None
    negative: Literal["allowed"] | None
    no_repeat: Literal["opponent", "own"] | None
    memory: str | Iterable[str] | Mapping[str, str | int] | None
    players: str | Iterable[str] | None
    thing: str | Iterable[str] | None
    ask: str | Iterable[str] | None
    let: str | Mapping[str, int] | None


KEYWORDS = {*_native.rule_keys(), "let", *Common.__annotations__}


class Game(NamedTuple):
    name: str
    text: bytes
    lines: list[tuple[str, str]]
    fixed: list[str]


# A key has at least two letters, and a Windows drive has one.
_STARTS_WITH_KEY = re.compile(r"\W*\w[\w -]+:")
# Five words that do not end as a file's name does.
_PROSE = re.compile(r"(?!.*\.[A-Za-z]{2,4}$)\s*(\S+\s+){4}\S")
_ONE_LINE = ("heaps", "players", "thing")
_PAIRS = {"range": "{} in {}", "memory": "{} = {}", "let": "{} = {}"}


def game(source: GameText, keywords: Mapping[str, Any]) -> Game:
    lines = [
        (key.replace("_", "-"), line)
        for key, value in keywords.items()
        if value is not None and key not in Common.__annotations__
        for line in _lines(key, value)
    ]
    fixed = [line for key, line in lines if key == "let"]
    return Game(*_text(source), [(key, line) for key, line in lines if key != "let"], fixed)


def _is_text(source: str) -> bool:
    if "\n" in source or _STARTS_WITH_KEY.match(source):
        return True
    return bool(_PROSE.match(source)) and not os.path.exists(source)


def _text(source: GameText) -> tuple[str, bytes]:
    if source is None:
        return "", b""
    if isinstance(source, str) and _is_text(source):
        return "", source.encode()
    if not isinstance(source, (str, os.PathLike)):
        raise TypeError(f"a game is its text or its file's path; for the start, write heaps={source!r}")
    with open(os.fspath(source), "rb") as file:
        # No more is read than it takes to see that a file is too large.
        return printable(source), file.read(_native.MAX_GAME_BYTES + 1)


def printable(path: str | os.PathLike[str]) -> str:
    return os.fsdecode(path).encode(errors="replace").decode()


def _lines(key: str, value: Any) -> list[str]:
    if isinstance(value, Mapping) and key in _PAIRS:
        for pair in value.values():
            if key == "range" and isinstance(pair, (tuple, list)) and len(pair) == 2:
                low, high = pair
                raise InputError(f'write "{low}..{high}" for a range, or "({low}, {high})" for two values')
        return [_PAIRS[key].format(name, _item(key, item)) for name, item in value.items()]
    if key in _ONE_LINE:
        return [", ".join(_item(key, item) for item in _each(key, value))]
    return items(key, value)


def items(key: str, value: Any) -> list[str]:
    """Each item of a list as the rules write it."""
    if _is_stretch(key, value):
        return [_item(key, value)]
    found = []
    for item in _each(key, value):
        # Only a tuple or a list is a move on all heaps at once.
        if key in ("take", "move") and isinstance(item, (range, set, frozenset)):
            found += items(key, item)
        else:
            found.append(_item(key, item))
    return found


def _is_stretch(key: str, value: Any) -> bool:
    """Whether the rules write `value` as `A..B`. In a move, `-3..-1` would mean "take from 3 to -1"."""
    is_run = isinstance(value, range) and value.step == 1 and bool(value)
    return is_run and key != "after" and (key != "move" or value.start >= 0)


def _each(key: str, value: Any) -> list[Any]:
    if isinstance(value, (bytes, Mapping)) or (isinstance(value, (set, frozenset)) and key == "heaps"):
        raise TypeError(f"{key} cannot be given as {type(value).__name__}")
    if isinstance(value, str) or not isinstance(value, Iterable):
        return [value]
    listed = list(value)
    if not listed:
        raise InputError(f"{key} is empty")
    return listed


def _item(key: str, item: Any) -> str:
    if isinstance(item, str):
        return item
    if isinstance(item, float) and key == "octal":
        return format(Decimal(str(item)), "f")
    if _is_stretch(key, item):
        return f"{item[0]}..{item[-1]}"
    if isinstance(item, Iterable):
        inner = ", ".join(_item(key, part) for part in _each(key, item))
        return inner if key == "after" else f"({inner})"
    if isinstance(item, bool) or not hasattr(item, "__index__"):
        raise TypeError(f"{key} takes text or whole numbers, not {item!r}")
    # `str` refuses more than 4,300 digits.
    return str(Decimal(operator.index(item)))

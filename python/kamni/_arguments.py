"""Checks of the arguments that several functions take."""

from __future__ import annotations

import operator
from collections.abc import Container, Mapping
from typing import Any, Literal, TypedDict

from . import _native
from ._errors import InputError


class Common(TypedDict, total=False):
    """The keywords of every function."""

    lang: Literal["en", "ru"] | None
    max_memory: int | None
    max_steps: int | None


def job(keywords: Mapping[str, Any], allowed: Container[str]) -> _native.Job:
    """The language and limits among `keywords`, which must all be `allowed`."""
    for name in keywords:
        if name not in allowed:
            hint = '; for misère play give winner="other"' if name == "misere" else ""
            raise TypeError(f"unexpected keyword argument {name!r}{hint}")
    lang = choice("lang", keywords.get("lang"), None, "en", "ru")
    return _native.Job(lang, *(count(name, keywords.get(name)) for name in ("max_memory", "max_steps")))


def choice(name: str, value: Any, *choices: str | None) -> Any:
    if value not in choices:
        listed = " or ".join(repr(choice) for choice in choices if choice is not None)
        raise InputError(f"{name} must be {listed}, not {value!r}")
    return value


def switch(name: str, value: Any) -> bool:
    """`min=2` is more likely a slip for `min_len` than a way to say yes."""
    if value not in (True, False, None):
        raise TypeError(f"{name} must be True or False, not {value!r}")
    return bool(value)


def count(name: str, value: Any) -> int | None:
    """A whole number that fits 64 bits without a sign. `1e9` is one."""
    if value is None:
        return None
    try:
        whole = int(value) if isinstance(value, float) and value.is_integer() else operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None
    if not 0 <= whole < 2**64:
        raise InputError(f"{name} must be from 0 to 2**64 - 1")
    return whole

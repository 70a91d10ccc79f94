"""The options of `segment`, as the native module reads them."""

from __future__ import annotations

from typing import NamedTuple

_MERGEABLE = {"min", "changes", "allow_empty"}


class Question(NamedTuple):
    min: bool
    changes: bool
    allow_empty: bool
    min_len: int | None
    max_len: int | None
    divisible_by: int | None
    ties: str | None
    circular: bool
    all: bool
    top: int | None
    runs: int | None
    explain: bool
    plot: bool

    def has_mergeable_summaries(self) -> bool:
        """An option that is not listed as supported must be unset. 0 is a value, though it equals False."""
        others = (value for name, value in self._asdict().items() if name not in _MERGEABLE)
        return all(value is None or value is False for value in others)

"""The options of `segment`, as the native module reads them."""

from __future__ import annotations

from typing import NamedTuple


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
    explain: bool
    plot: bool

    def has_mergeable_summaries(self) -> bool:
        values = (self.min_len, self.max_len, self.divisible_by, self.ties, self.top)
        return set(values) == {None} and not (self.circular or self.all or self.explain or self.plot)

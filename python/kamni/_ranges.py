"""Range queries."""

from __future__ import annotations

import operator
from decimal import Decimal
from typing import TYPE_CHECKING, NoReturn

from . import _native
from ._answer import warn
from ._arguments import job
from ._row_answers import Segment
from ._source import Number, Reading, Values, settings, with_data
from ._values import item

if TYPE_CHECKING:
    from typing_extensions import Unpack


class RangeQueries:
    """A row in which to find the best run of any range, and to change single numbers, each in O(log n).

    `values` is read as by `segment`. `row[i]` gets or sets a number, and `len(row)` is one past the last
    number's index. Negative indices count from there.
    """

    notes: list[str]
    """Warnings about the input. Each has also been issued as a `kamni.Note`."""

    def __init__(self, values: Values, **reading: Unpack[Reading]) -> None:
        request = job(reading, Reading.__annotations__)
        source = with_data(settings(reading), values, may_shift=False)
        self._row = _native.Ranges(request, source)
        self._has_floats = source.has_floats
        self.notes = self._row.notes
        warn(self.notes, stacklevel=2)

    def best(self, first: int = 0, last: int = -1) -> Segment:
        """The run that `segment` would find from index `first` to `last`, both included."""
        total, first, last, lines = self._row.best(self._index(first), self._index(last), self._has_floats)
        return Segment(self._number(total), first, last, None if lines is None else list(lines))

    def __reduce__(self) -> NoReturn:
        # A shallow copy would share its numbers with the original.
        raise TypeError("RangeQueries cannot be copied or pickled; build another")

    def __len__(self) -> int:
        return self._row.end()

    def __getitem__(self, index: int) -> Number:
        return self._number(self._row.get(self._index(index)))

    def __setitem__(self, index: int, value: Number) -> None:
        number = item(value)
        self._row.set(self._index(index), number)
        self._has_floats |= isinstance(number, float)

    def _index(self, index: int) -> int:
        index, end = operator.index(index), self._row.end()
        if not -end <= index < end:
            raise IndexError(f"the row has no index {index}: its last is {end - 1}")
        return index % end

    def _number(self, text: str) -> Number:
        if self._has_floats:
            return float(text)
        return Decimal(text) if "." in text else int(text)

"""Where a row comes from and how to read it, as the native module takes them."""

from __future__ import annotations

import io
import math
import os
import re
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from typing import IO, Any, Literal, NamedTuple, Protocol, Union

from . import _dask
from ._arguments import Common, choice, switch
from ._errors import LimitError
from ._rules import printable
from ._values import Array, has_long_floats, in_memory, is_from, shift_for


class ArrayLike(Protocol):
    def __array__(self) -> Any: ...


Number = Union[int, float, Decimal]
Values = Union[Iterable[Union[Number, None]], ArrayLike, str, "os.PathLike[str]", IO[bytes], IO[str]]


class Reading(Common, total=False):
    """The keywords that say how to read a row."""

    missing: Literal["error", "skip", "zero"]
    count_first: bool
    column: str | int | None
    label: str | int | None
    sheet: str | int | None
    decimal: Literal["point", "comma"] | None
    sizes: str | None
    na: Number | str | Iterable[Number | str] | None
    reverse: bool
    encoding: str | None


class Source(NamedTuple):
    missing: str
    count_first: bool
    column: str | None
    label: str | None
    sheet: str | None
    decimal: str | None
    sizes: str | None
    na: tuple[str, ...]
    reverse: bool
    encoding: str | None
    kind: str = "pieces"
    data: Any = ()
    name: str = ""
    has_floats: bool = False
    floats: Array | None = None
    """An array whose shift is not known yet."""
    shift: int = 0
    """Each value is read times ten to this power."""
    read_again: Callable[[], Iterable[Any]] = tuple

    def is_in_doubt(self, result: int | Decimal, count: int) -> bool:
        """Whether rounding `count` floats to 18 places may have left `result` fewer than nine sure digits."""
        is_small = self.has_floats and Decimal(result).copy_abs() < Decimal(count).scaleb(-9)
        return is_small and has_long_floats(self.read_again(), self.shift)

    def number(self, exact: int | Decimal) -> Number:
        """A number of the answer as the caller gets it."""
        if not self.has_floats:
            return exact
        nearest = float(f"{Decimal(exact):f}e{-self.shift}")
        if math.isinf(nearest):
            raise LimitError("a sum is too large for a float")
        return nearest


_TYPED_LIST = re.compile(r"(?:[-+−\d\s.,;e()]|nan|inf)*|.*\[.*\]\s*", re.DOTALL | re.IGNORECASE)
_YEAR_FIRST = re.compile(r"(1[89]|2[01])\d\d($|[-/Q]|[01]\d([0-3]\d)?$)")


def settings(keywords: Mapping[str, Any]) -> Source:
    """A source that has no data yet."""
    column, label, sheet, sizes, encoding = (
        None if keywords.get(name) is None else str(keywords[name])
        for name in ("column", "label", "sheet", "sizes", "encoding")
    )
    missing = choice("missing", keywords.get("missing", "error"), "error", "skip", "zero")
    decimal = choice("decimal", keywords.get("decimal"), None, "point", "comma")
    count_first, reverse = (switch(name, keywords.get(name, False)) for name in ("count_first", "reverse"))
    gaps = keywords.get("na")
    if isinstance(gaps, str) or not isinstance(gaps, Iterable):
        gaps = [] if gaps is None else [gaps]
    na = tuple(map(str, gaps))
    return Source(missing, count_first, column, label, sheet, decimal, sizes, na, reverse, encoding)


def has_newest_first(values: Any) -> bool:
    """Whether `values` is a series whose index holds dates or years that run backwards."""
    if not is_from(values, "pandas", "Series"):
        return False
    labels = [str(label) for label in values.index[:200]]
    is_dated = len(set(labels)) > 1 and all(map(_YEAR_FIRST.match, labels))
    return is_dated and labels == sorted(labels, reverse=True)


def with_data(source: Source, values: Any, *, may_shift: bool = True, defers_shift: bool = False) -> Source:
    if (
        isinstance(values, str)
        and ("\n" in values or _TYPED_LIST.fullmatch(values))
        and not os.path.isfile(values)
    ):
        # In pasted text, as in a file, a comma may be a decimal mark.
        if not (re.search(r"[\n;]|\d,\d+\s+-?\d", values) or source.decimal):
            return source._replace(kind="list", data=values)
        values = io.StringIO(values)
    if isinstance(values, (str, os.PathLike)):
        if not (os.path.exists(values) and os.access(values, os.R_OK)) or os.path.isdir(values):
            # For Python's own error, which names the file.
            open(values, "rb").close()
        return source._replace(kind="path", data=os.fsdecode(values), name=printable(values))
    if hasattr(values, "read") and not hasattr(values, "__array__"):
        if source.encoding and isinstance(values.read(0), str):
            # Python has decoded it already.
            source = source._replace(encoding=None)
        return source._replace(kind="stream", data=_byte_reader(values))
    # Sizes and marks of missing values have no meaning in other units.
    may_shift = may_shift and not (source.sizes or source.na)
    if _dask.is_array(values):
        shift = _dask.shift_of(values) if may_shift else 0
        source = source._replace(read_again=lambda: _dask.pieces(values))
        return source._replace(data=_dask.pieces(values), has_floats=values.dtype.kind == "f", shift=shift)
    row = in_memory(values)
    if defers_shift and isinstance(row, Array) and row.has_floats:
        return source._replace(floats=row, has_floats=True, read_again=row.pieces)
    shift = shift_for(row.largest(), len(row.values)) if row.has_floats and may_shift else 0
    kind = row.borrowable_as()
    data = row.values if kind else row.pieces()
    return source._replace(
        kind=kind or "pieces", data=data, has_floats=row.has_floats, shift=shift, read_again=row.pieces
    )


def _byte_reader(file: Any) -> Callable[[int], bytes]:
    """Reads a file that was opened in either mode."""
    held = bytearray()

    def read(most: int) -> bytes:
        if not held:
            more = file.read(most)
            held.extend(more.encode() if isinstance(more, str) else more)
        taken = bytes(held[:most])
        del held[:most]
        return taken

    return read

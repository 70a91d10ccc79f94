"""Numbers in memory, of any library, as the pieces that the native module reads.

A piece is a list of `Item`s, or a contiguous, aligned array of native int64, float32 or float64. No library
is imported unless the caller's data shows that it is in use.
"""

from __future__ import annotations

import math
import operator
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from decimal import Decimal
from importlib.util import find_spec
from typing import Any, NamedTuple, Union

from . import _native
from ._errors import InputError

# Text is a long whole number or a decimal, and None is a missing value.
Item = Union[int, float, str, None]

_PIECE = 1 << 17
_SURE_PLACES = 12
_WORD = range(-(2**63), 2**63)


def is_from(value: object, module: str, name: str) -> bool:
    """Whether `value` is an instance of a class whose module may not be installed."""
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def item(value: Any) -> Item:
    if is_from(value, "numpy", "generic") and is_numeric(value.dtype):
        value = value.item()
    if value is None or isinstance(value, float):
        return value
    if isinstance(value, Decimal):
        return str(value) if value.is_finite() else None
    if type(value).__name__ in ("NAType", "MaskedConstant"):
        return None
    try:
        whole = int(operator.index(value))
    except TypeError:
        raise TypeError(f"a row holds int, float, Decimal or None, not {type(value).__name__}") from None
    return whole if whole in _WORD else str(Decimal(whole))


def is_numeric(dtype: Any) -> bool:
    return dtype.kind in "biuf" and dtype.itemsize <= 8


def check_shape(array: Any) -> None:
    if array.ndim != 1:
        raise InputError(
            f"a row has one dimension, but this has {array.ndim}; pass one column, as in df['a']"
        )


class Items(NamedTuple):
    """A row of Python objects."""

    values: Sequence[Item]
    has_floats: bool

    def borrowable_as(self) -> None:
        return None

    def pieces(self) -> Iterator[Any]:
        for start in range(0, len(self.values), _PIECE):
            yield list(self.values[start : start + _PIECE])

    def largest(self) -> float:
        sizes = (abs(float(value)) for value in self.values if value is not None)
        return max(filter(math.isfinite, sizes), default=0.0)


class Array(NamedTuple):
    """A NumPy array of numbers. `mask` is true at each missing one."""

    values: Any
    mask: Any = None

    @property
    def has_floats(self) -> bool:
        return bool(self.values.dtype.kind == "f")

    def borrowable_as(self) -> str | None:
        """The name of its type, if the native module can read the whole array where it lies."""
        dtype, flags = self.values.dtype, self.values.flags
        is_plain = self.mask is None and dtype.isnative and flags.c_contiguous and flags.aligned
        return dtype.name if is_plain and dtype.name in ("int32", "int64", "float32", "float64") else None

    def pieces(self) -> Iterator[Any]:
        import numpy

        for start in range(0, len(self.values), _PIECE):
            piece = self.values[start : start + _PIECE]
            mask = False if self.mask is None else self.mask[start : start + _PIECE]
            if self.has_floats:
                piece = numpy.require(piece, "f8" if piece.itemsize == 8 else "f4", ["C", "A"])
                yield numpy.where(mask, numpy.nan, piece) if numpy.any(mask) else piece
            elif int(piece.max()) not in _WORD:
                yield [item(value) for value in numpy.ma.array(piece, mask=mask).tolist()]
            else:
                piece = numpy.require(piece, numpy.int64, ["C", "A"])
                yield numpy.ma.array(piece, mask=mask).tolist() if numpy.any(mask) else piece

    def largest(self) -> float:
        pieces = [self.values] if self.borrowable_as() else self.pieces()
        return max(map(_native.largest_float, pieces), default=0.0)

    def feed(self) -> Any:
        """Floats that can be read where they lie, and otherwise the pieces."""
        return self.values if self.has_floats and self.borrowable_as() else self.pieces()

    def unshifted_bound(self) -> float | None:
        """A size such that floats all below it need no shift, if the first piece shows that there is one."""
        count, largest = len(self.values), next(map(_native.largest_float, self.pieces()), 0.0)
        return 9e18 / count if largest and shift_for(largest, count) == 0 else None


def in_memory(values: Any) -> Items | Array:
    if is_from(values, "dask.dataframe", "Series"):
        values = values.compute()
    if is_from(values, "polars", "Series"):
        return _from_polars(values)
    if any(is_from(values, "pandas", name) for name in ("Series", "Index")):
        return _from_pandas(values.array)
    if is_from(values, "pandas.api.extensions", "ExtensionArray"):
        return _from_pandas(values)
    if is_from(values, "pyarrow", "Array") or is_from(values, "pyarrow", "ChunkedArray"):
        # NumPy would be given floats in place of whole numbers with nulls.
        return _from_objects(values.to_pylist())
    if hasattr(values, "__array__"):
        return _from_numpy(values)
    if isinstance(values, (bytes, bytearray, Mapping, Set)) or not isinstance(values, Iterable):
        raise TypeError(f"a row is a sequence of numbers, an array or a file, not {type(values).__name__}")
    return _from_objects(values)


def _from_objects(values: Iterable[Any]) -> Items:
    if isinstance(values, range) and values.start in _WORD and values.stop in _WORD:
        return Items(values, has_floats=False)
    listed = values if isinstance(values, (list, tuple)) else list(values)
    kinds = set(map(type, listed))
    if not (kinds == {float} or (kinds == {int} and min(listed) in _WORD and max(listed) in _WORD)):
        listed = [item(value) for value in listed]
    # NaN is only a missing value, and leaves a row of whole numbers exact.
    has_floats = kinds == {float} or (
        kinds != {int} and any(isinstance(value, float) and math.isfinite(value) for value in listed)
    )
    return Items(listed, has_floats)


def _from_numpy(values: Any) -> Items | Array:
    import numpy

    array = numpy.asarray(values)
    check_shape(array)
    is_masked = numpy.ma.is_masked(values) if isinstance(values, numpy.ma.MaskedArray) else False
    if array.dtype.kind == "O":
        return _from_objects((values if is_masked else array).tolist())
    if not is_numeric(array.dtype):
        raise TypeError(f"a row holds whole numbers or floats of up to 64 bits, not {array.dtype}")
    return Array(array, numpy.ma.getmaskarray(values) if is_masked else None)


def _from_pandas(array: Any) -> Items | Array:
    if type(array).__name__ in ("NumpyExtensionArray", "PandasArray"):
        return _from_numpy(array)
    dtype = getattr(array.dtype, "numpy_dtype", None)
    if dtype is None or not is_numeric(dtype):
        return _from_objects(array)
    # A nullable type. Left to itself, pandas turns whole numbers with gaps into floats.
    mask = array.isna()
    return Array(array.to_numpy(dtype=dtype, na_value=dtype.type(0)), mask if mask.any() else None)


def _from_polars(series: Any) -> Items | Array:
    is_plain = (series.dtype.is_integer() or series.dtype.is_float()) and "128" not in str(series.dtype)
    if not is_plain or find_spec("numpy") is None:
        return _from_objects(series.to_list())
    if series.null_count() == 0:
        return Array(series.to_numpy())
    return Array(series.fill_null(0).to_numpy(), series.is_null().to_numpy())


def has_long_floats(pieces: Iterable[Any], shift: int) -> bool:
    """Whether some float has so many places that it may have been rounded."""
    places = 18 + shift if shift else _SURE_PLACES
    for piece in pieces:
        if shift or isinstance(piece, list):
            values = piece if isinstance(piece, list) else sys.modules["numpy"].unique(piece).tolist()
            floats = (float(value) for value in values if isinstance(value, float) and math.isfinite(value))
            is_long = any(round(value, places) != value for value in floats)
        else:
            is_long = piece.dtype.kind == "f" and _native.has_more_places(piece, 10.0**places)
        if is_long:
            return True
    return False


def shift_for(largest: float, count: int) -> int:
    """The power of ten that lets every sum of these floats fit 38 digits, 18 of them after the point."""
    if largest == 0:
        return 0
    exponent = math.log10(largest)
    if exponent < -4:
        return -math.floor(exponent)
    return min(0, 19 - math.ceil(exponent + math.log10(count)))

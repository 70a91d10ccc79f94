"""Dask arrays. Only each chunk's summary, a few hundred bytes, leaves its worker."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from . import _native
from ._question import Question
from ._values import Array, check_shape, in_memory, is_from, is_numeric, shift_for

_JOINED_AT_ONCE = 32


def is_array(values: object) -> bool:
    return is_from(values, "dask.array", "Array")


def _chunks(array: Any) -> list[Any]:
    check_shape(array)
    if not is_numeric(array.dtype):
        raise TypeError(f"a Dask array must hold whole numbers or floats of up to 64 bits, not {array.dtype}")
    return list(array.to_delayed())


def _row(chunk: Any, has_floats: bool) -> Any:
    """Dask takes a chunk's type on trust."""
    row = in_memory(chunk)
    if row.has_floats and not has_floats:
        raise TypeError("a Dask array that is declared to hold whole numbers has a chunk of floats")
    return row


def _extent(chunk: Any) -> tuple[float, int]:
    row = in_memory(chunk if chunk.dtype.kind == "f" else chunk.astype(float))
    return row.largest(), len(row.values)


def shift_of(array: Any) -> int:
    """As `shift_for`. It is the whole row's, so that rounding does not depend on the chunks."""
    import dask

    if array.dtype.kind != "f":
        return 0
    extents = dask.compute(*map(dask.delayed(_extent), _chunks(array)))
    return shift_for(max(largest for largest, _ in extents), sum(count for _, count in extents))


def pieces(array: Any) -> Iterator[Any]:
    """Fetches one chunk at a time, for the questions that have no summaries."""
    for chunk in _chunks(array):
        yield from _row(chunk.compute(), array.dtype.kind == "f").pieces()


class _Reduction:
    """What every task knows. Its methods run on the workers."""

    def __init__(self, lang: str, question: Question, missing: str, shift: int, has_floats: bool) -> None:
        self.lang, self.question, self.missing = lang, question, missing
        self.shift, self.has_floats = shift, has_floats

    def summarise(self, chunk: Any) -> str:
        job, row = _native.Job(self.lang, None, None), _row(chunk, self.has_floats)
        data = row.feed() if isinstance(row, Array) else row.pieces()
        return _native.summarise_part(job, data, self.question, self.missing, self.shift)

    def join(self, summaries: list[str]) -> str:
        return _native.join_parts(_native.Job(self.lang, None, None), summaries, self.question, self.missing)


def segment(job: _native.Job, array: Any, question: Question, missing: str, shift: int) -> _native.Report:
    import dask

    reduction = _Reduction(job.lang, question, missing, shift, array.dtype.kind == "f")
    summarise, join = dask.delayed(reduction.summarise), dask.delayed(reduction.join)
    parts = [summarise(chunk) for chunk in _chunks(array)]
    while len(parts) > _JOINED_AT_ONCE:
        parts = [join(parts[at : at + _JOINED_AT_ONCE]) for at in range(0, len(parts), _JOINED_AT_ONCE)]
    return _native.finish_parts(job, list(dask.compute(*parts)), question, missing, shift)

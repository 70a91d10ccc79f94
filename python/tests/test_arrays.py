import tracemalloc
import warnings
from decimal import Decimal

import dask.dataframe as dd
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from plain import best_run, found

import kamni

TYPES = ["?", "i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", "f2", "f4", "f8"]
LAYOUTS = {
    "plain": lambda array: array,
    "swapped": lambda array: array.astype(array.dtype.newbyteorder()),
    "strided": lambda array: np.repeat(array, 3)[::3],
    "reversed": lambda array: array[::-1].copy()[::-1],
    "unaligned": lambda array: np.frombuffer(b"x" + array.tobytes(), array.dtype, offset=1),
    "a field": lambda array: np.rec.fromarrays([np.zeros(len(array), "i1"), array])["f1"],
    "objects": lambda array: np.array(list(array), object),
    "nothing masked": np.ma.array,
    "pandas": lambda array: pd.Series(array, index=range(len(array), 0, -1)),
    "polars": pl.Series,
}


def extremes(dtype):
    """Values over the type's whole range; for floats, ones whose sums are exact."""
    chance, dtype = np.random.default_rng(1), np.dtype(dtype)
    if dtype.kind in "iu":
        return chance.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, 40, dtype, endpoint=True)
    return (chance.integers(-3, 4, 40) / 4).astype(dtype)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dtype", TYPES)
def test_every_type_in_every_layout(dtype, layout):
    array = extremes(dtype)
    assert found(kamni.segment(LAYOUTS[layout](array))) == best_run(array.tolist())
    assert kamni.row(LAYOUTS[layout](array)) == kamni.row(array.tolist())


def nullable(array, mask):
    kind = {"b": "BooleanArray", "f": "FloatingArray"}.get(array.dtype.kind, "IntegerArray")
    return pd.Series(getattr(pd.arrays, kind)(array, mask))


GAPPED = {
    "masked": lambda array, mask: np.ma.array(array, mask=mask),
    "masked objects": lambda array, mask: np.ma.array(array.astype(object), mask=mask),
    "masked, listed": lambda array, mask: list(np.ma.array(array, mask=mask)),
    "pandas": nullable,
    "pandas, listed": lambda array, mask: list(nullable(array, mask)),
    "pandas over Arrow": lambda array, mask: pd.arrays.ArrowExtensionArray(pa.array(array, mask=mask)),
    "Arrow": lambda array, mask: pa.array(array, mask=mask),
    "Dask series": lambda array, mask: dd.from_pandas(nullable(array, mask), 3),
    "polars": lambda array, mask: pl.Series(array).set(pl.Series(mask), None),
}


@pytest.mark.parametrize("kind", GAPPED)
@pytest.mark.parametrize("dtype", ["?", "i4", "i8", "u8", "f4", "f8"])
def test_gaps_are_missing_values_and_cost_no_digits(dtype, kind):
    array, mask = extremes(dtype), np.arange(40) % 7 == 3
    with pytest.raises(kamni.InputError, match="index 3 is missing"):
        kamni.segment(GAPPED[kind](array, mask))
    with pytest.warns(kamni.Note, match="6 missing"):
        answer = kamni.segment(GAPPED[kind](array, mask), missing="skip")
    assert found(answer) == best_run(np.ma.array(array, mask=mask).tolist())


@pytest.mark.parametrize("dtype", ["i2", "i4", "i8", "f4", "f8"])
def test_a_long_array_is_not_copied_and_equals_its_list(dtype):
    array = np.random.default_rng(2).normal(0, 100, 3_000_000).astype(dtype)
    array.flags.writeable = False
    tracemalloc.start()
    answer = kamni.segment(array)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < array.nbytes / 2
    assert answer == kamni.segment(array.tolist())
    assert answer.sum == pytest.approx(array[answer.first : answer.last + 1].sum(dtype=float), rel=1e-12)


def test_series_of_other_types():
    assert kamni.segment(pl.Series([Decimal("0.1"), Decimal("0.2")])).sum == Decimal("0.3")
    assert kamni.segment(pl.Series([2**100, 1], dtype=pl.Int128)).sum == 2**100 + 1
    assert kamni.segment(pd.Series([5, 7, 5], dtype="category")).sum == 17
    assert kamni.segment(pd.Series([5, 0, 5], dtype="Sparse[int]")).sum == 10
    assert kamni.segment(pd.Index([1, 2])).sum == 3
    assert kamni.solve(take=np.array([1, 2]), heaps=np.int64(15), after=np.array([14, 12])).plies == 8


@pytest.mark.parametrize(
    ("values", "error"),
    [
        (np.ones((2, 2), int), kamni.InputError),
        (np.array(1), kamni.InputError),
        (np.array([], int), kamni.InputError),
        (np.array([], float), kamni.InputError),
        (pd.DataFrame({"a": [1]}), kamni.InputError),
        (pl.DataFrame({"a": [1]}), kamni.InputError),
        (np.array([1j]), TypeError),
        (np.array(["1"]), TypeError),
        (np.array([1], "m8[ns]"), TypeError),
        (list(np.array([1], "m8[ns]")), TypeError),
        (pd.Series(np.array([1], "M8[ns]")), TypeError),
        (pl.Series(np.array([1], "M8[ns]")), TypeError),
    ],
)
def test_refusals(values, error):
    with pytest.raises(error):
        kamni.segment(values)


@pytest.mark.parametrize(
    "index",
    [pd.date_range("2023-05-01", periods=3), [2021, 2022, 2023], ["20230501", "20230502", "20230503"]],
)
def test_an_index_that_runs_from_the_newest_gets_a_note(index):
    prices = pd.Series([1, 5, 4], index=index)
    with pytest.warns(kamni.Note, match="reverse=True"):
        assert kamni.segment(prices.iloc[::-1], changes=True).sum == 1
    for answer in (
        kamni.segment(prices.iloc[::-1], changes=True, reverse=True),
        kamni.segment(prices, changes=True),
    ):
        assert (answer.sum, answer.notes) == (4, [])


def outcome(values, **options):
    with warnings.catch_warnings(record=True) as notes:
        warnings.simplefilter("always")
        try:
            told = str(kamni.segment(values, **options))
        except (kamni.InputError, kamni.LimitError) as error:
            told = repr(error)
    return told, [str(note.message) for note in notes]


FLOATS = {
    "normal": lambda noise: noise,
    "prices, all negative": lambda noise: -abs(noise).round(2) - 0.01,
    "periodic": lambda noise: np.resize([0.1, 0.2, 0.7, -0.1, -0.2, -0.7], len(noise)),
    "gaps": lambda noise: np.where(noise > 2, np.nan, noise),
    "tiny": lambda noise: noise * 1e-9,
    "tiny at first": lambda noise: np.append(noise * 1e-9, 1.0),
    "large at last": lambda noise: np.append(noise, [1e13, -3.0]),
    "huge at last": lambda noise: np.append(noise, [1e15, -3.0]),
    "wide": lambda noise: noise * 10.0 ** (np.arange(len(noise)) % 41 - 20),
    "the first is the count": lambda noise: np.array([3.0, 1.0, -2.0, 5.0]),
}


@pytest.mark.parametrize("kind", FLOATS)
@pytest.mark.parametrize("dtype", ["f4", "f8"])
def test_an_array_of_floats_is_told_as_its_list(dtype, kind):
    # Longer than a piece, since the first one suggests the unit.
    array = FLOATS[kind](np.random.default_rng(3).standard_normal(135_000)).astype(dtype)
    for options in ({}, {"min": True, "changes": True, "missing": "skip"}):
        expected = outcome(array.tolist(), **options)
        assert outcome(array, **options) == expected
        assert outcome(LAYOUTS["strided"](array), **options) == expected

"""`kamni.segment` against `numpy.sum` on 10^8 values. The two take turns, and the first round is dropped."""

import functools
import statistics
import time
import warnings
from collections.abc import Callable
from typing import Any

import numpy
import pandas  # type: ignore[import-untyped]
import polars

import kamni

COUNT = 10**8
ROUNDS = 3


def greatest_sum(values: Any, *, min: bool = False, changes: bool = False, missing: str = "error") -> float:
    """The greatest rise of the running total from an earlier value, or with `min` its deepest fall."""
    values = numpy.asarray(values)
    values = values[numpy.isfinite(values)].astype(numpy.float64 if values.dtype.kind == "f" else numpy.int64)
    sign = -1 if min else 1
    totals = sign * (values if changes else numpy.concatenate(([0], values.cumsum())))
    return float(sign * (totals[1:] - numpy.minimum.accumulate(totals[:-1])).max())


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def compare(name: str, values: Any, **options: Any) -> None:
    segment = functools.partial(kamni.segment, values, **options)
    found, expected = float(segment().sum or 0), greatest_sum(values, **options)
    # The reference adds floats one by one.
    if abs(found - expected) > (1e-3 * abs(expected) if numpy.asarray(values).dtype.kind == "f" else 0):
        raise SystemExit(f"{name}: the sum is {found}, not {expected}")
    total = functools.partial(numpy.sum, numpy.asarray(values))
    rounds = [(seconds(total), seconds(segment)) for _ in range(ROUNDS + 1)]
    plain, ours = (statistics.median(times) for times in zip(*rounds[1:]))
    print(
        f"{name:<32} numpy.sum {plain * 1000:4.0f} ms   segment {ours * 1000:5.0f} ms   × {ours / plain:.2f}"
    )


def main() -> None:
    warnings.simplefilter("ignore", kamni.Note)
    random = numpy.random.default_rng(1)
    print(f"NumPy {numpy.__version__}, {COUNT:,} values, the median of {ROUNDS} rounds")
    compare("int32 in ±1000", random.integers(-1000, 1001, COUNT, dtype=numpy.int32))
    compare("int32, all 32 bits", random.integers(-(2**31), 2**31, COUNT, dtype=numpy.int32))
    compare("int64 in ±1000", random.integers(-1000, 1001, COUNT))
    for width in ("float64", "float32"):
        noise = random.standard_normal(COUNT).astype(width)
        prices = (random.integers(-100_000, 100_001, COUNT) / 100).astype(width)
        compare(f"{width}, normal", noise)
        compare(f"{width}, two places", prices)
        compare(f"{width}, all positive", abs(noise))
        compare(f"{width}, all negative", -abs(prices) - 0.03125)
        compare(f"{width}, drifting down", noise - 0.5)
        compare(f"{width}, zeros", noise * 0)
        compare(f"{width}, periodic", numpy.tile(numpy.array([0.5, 0.25, 2, -2, -0.75], width), COUNT // 5))
        compare(f"{width}, only 0 and −1", -(noise > 0).astype(width))
        compare(f"{width}, ties without a period", numpy.diff(numpy.sign(noise)))
        compare(f"{width}, min and changes", noise, min=True, changes=True)
        compare(f"{width}, 1% NaN skipped", numpy.where(prices > 980, numpy.nan, noise), missing="skip")
        compare(f"{width}, a pandas Series", pandas.Series(noise))
        compare(f"{width}, a Polars Series", polars.Series(noise))
        compare(f"{width}, every other value", noise.repeat(2)[::2])
        compare(f"{width}, about 10^9", noise * 1e9)
        compare(f"{width}, about 10^-9", noise * 1e-9)


if __name__ == "__main__":
    main()

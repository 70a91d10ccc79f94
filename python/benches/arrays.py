"""`kamni.segment` against `numpy.sum` on 10^8 values. The two take turns, and the first round is dropped."""

import statistics
import time
from collections.abc import Callable
from typing import Any

import numpy

import kamni

COUNT = 10**8
ROUNDS = 7


def greatest_sum(values: Any) -> float:
    """The greatest rise of the running total above its least earlier value."""
    totals = numpy.cumsum(values, dtype=numpy.float64 if values.dtype.kind == "f" else numpy.int64)
    return float(max(totals[0], (totals[1:] - numpy.minimum.accumulate(totals[:-1]).clip(max=0)).max()))


def seconds(work: Callable[[Any], object], values: Any) -> float:
    start = time.perf_counter()
    work(values)
    return time.perf_counter() - start


def compare(name: str, values: Any) -> None:
    found, expected = float(kamni.segment(values).sum or 0), greatest_sum(values)
    if abs(found - expected) > (1e-9 * abs(expected) if values.dtype.kind == "f" else 0):
        raise SystemExit(f"{name}: the sum is {found}, not {expected}")
    rounds = [(seconds(numpy.sum, values), seconds(kamni.segment, values)) for _ in range(ROUNDS + 1)]
    plain, ours = (statistics.median(times) for times in zip(*rounds[1:]))
    print(
        f"{name:<22} numpy.sum {plain * 1000:4.0f} ms   segment {ours * 1000:5.0f} ms   × {ours / plain:.2f}"
    )


def main() -> None:
    random = numpy.random.default_rng(1)
    print(f"NumPy {numpy.__version__}, {COUNT:,} values, the median of {ROUNDS} rounds")
    compare("int32 in ±1000", random.integers(-1000, 1001, COUNT, dtype=numpy.int32))
    compare("int32, all 32 bits", random.integers(-(2**31), 2**31, COUNT, dtype=numpy.int32))
    compare("int64 in ±1000", random.integers(-1000, 1001, COUNT))
    compare("float64, two places", random.integers(-100_000, 100_001, COUNT) / 100)
    compare("float32, normal", random.standard_normal(COUNT, dtype=numpy.float32))


if __name__ == "__main__":
    main()

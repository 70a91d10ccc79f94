"""The greatest sum of a run of a CSV file's column Profit, in cents, by Polars or DuckDB.

It is the greatest rise of the running total above its least earlier value. The second line of the output is
the time that the query took, without Python's start and the import.
"""

import importlib
import sys
import time
from typing import Any

QUERY = """
    with totals as (
        select sum((Profit * 100)::bigint) over (rows unbounded preceding) as total,
               (Profit * 100)::bigint as cents
        from read_csv(?, types = {'Profit': 'decimal(16, 2)'})
    )
    select max(rise) from (
        select total - min(total - cents) over (rows unbounded preceding) as rise from totals
    )
"""


def by_polars(polars: Any, path: str) -> int:
    cents = (polars.col("Profit") * 100).round().cast(polars.Int64)
    table = polars.scan_csv(path).select(cents=cents).with_columns(total=polars.col("cents").cum_sum())
    rise = polars.col("total") - (polars.col("total") - polars.col("cents")).cum_min()
    return int(table.select(rise.max()).collect().item())


def by_duckdb(duckdb: Any, path: str) -> int:
    return int(duckdb.execute(QUERY, [path]).fetchone()[0])


def main(name: str, path: str) -> None:
    library = importlib.import_module(name)
    start = time.perf_counter()
    cents = {"polars": by_polars, "duckdb": by_duckdb}[name](library, path)
    print(f"{cents} cents\n{(time.perf_counter() - start) * 1000:.0f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])

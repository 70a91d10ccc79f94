"""The scoring game on a row, and the maximum subarray."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal
from typing import TYPE_CHECKING, Literal

from . import _dask, _native, _rules
from ._answer import fields, parse, reported
from ._arguments import choice, count, job, switch
from ._question import Question
from ._row_answers import Opening, RowAnswer, Segment, SegmentAnswer
from ._source import Reading, Values, has_newest_first, settings, with_data
from ._values import Array, shift_for

if TYPE_CHECKING:
    from typing_extensions import Unpack


def row(
    values: Values,
    *,
    take: str | int | Iterable[int] | None = None,
    take_from: Literal["front", "ends"] = "front",
    players: str | Iterable[str] | None = None,
    line: bool = False,
    explain: bool = False,
    **reading: Unpack[Reading],
) -> RowAnswer:
    """Solves the scoring game: two players take stones in turn, and each plays for the greatest lead.

    `values` is a list, an array, a series or a file. A move takes `take` stones from the front (1 to 3 by
    default), or with `take_from="ends"` from either end (one by default). `line` adds the optimal play, and
    `explain` adds the table to the text. `players` gives it two names in place of Alice and Bob.
    """
    request = job(reading, Reading.__annotations__)
    takes = None if take is None else ",".join(_rules.items("take", take))
    names = None if players is None else ",".join(_rules.items("players", players))
    from_ends = choice("take_from", take_from, "front", "ends") == "ends"
    source = with_data(settings(reading), values)
    report = _native.row(
        request, source, takes, names, from_ends, switch("line", line), switch("explain", explain)
    )
    found = fields(RowAnswer, parse(report.json()))
    notes = [request.near_zero_note()] if source.is_in_doubt(found["margin"], found["count"]) else []
    found["margin"] = source.number(found["margin"])
    found["scores"] = [source.number(score) for score in found["scores"]]
    found["openings"] = [
        Opening(move["take"], source.number(move["margin"]), move.get("side")) for move in found["openings"]
    ]
    explanation = found.pop("explanation", None)
    if from_ends and explanation is not None:
        table = [{**cell, "lead": source.number(cell["lead"])} for cell in explanation["table"]]
        found["explanation"] = {**explanation, "table": table}
    return reported(RowAnswer(**found), report, *notes)


def segment(
    values: Values,
    *,
    min: bool = False,
    changes: bool = False,
    allow_empty: bool = False,
    min_len: int | None = None,
    max_len: int | None = None,
    divisible_by: int | None = None,
    ties: Literal["shortest", "longest"] | None = None,
    circular: bool = False,
    all: bool = False,
    top: int | None = None,
    runs: int | None = None,
    explain: bool = False,
    plot: bool = False,
    **reading: Unpack[Reading],
) -> SegmentAnswer:
    """Finds the non-empty run with the greatest sum: among equals the earliest end, then the shortest.

    `values` is a list, an array, a series, a Dask array or a file. The options are the program's flags:

    - `min`: the least sum. `changes`: sum the differences of neighbours, as for prices.
    - `allow_empty`: no run where none beats 0. `circular`: a run may wrap round.
    - `min_len`, `max_len`, `divisible_by` (the sum) and `ties` constrain the run.
    - `all`: every maximal positive run, in row order. `top`: that many of the greatest, best first.
    - `runs`: that many disjoint runs with the greatest `total`, or at most that many with `allow_empty`.
    - `explain` adds the halving to the text, and `plot` adds a picture.
    """
    request = job(reading, Reading.__annotations__)
    question = Question(
        min=switch("min", min),
        changes=switch("changes", changes),
        allow_empty=switch("allow_empty", allow_empty),
        min_len=count("min_len", min_len),
        max_len=count("max_len", max_len),
        divisible_by=count("divisible_by", divisible_by),
        ties=choice("ties", ties, None, "shortest", "longest"),
        circular=switch("circular", circular),
        all=switch("all", all),
        top=count("top", top),
        runs=count("runs", runs),
        explain=switch("explain", explain),
        plot=switch("plot", plot),
    )
    how = settings(reading)
    is_plain = question.has_mergeable_summaries() and how == settings({"missing": how.missing})
    # A divisor has no meaning in other units.
    source = with_data(how, values, may_shift=divisible_by is None, defers_shift=is_plain)
    if is_plain and _dask.is_array(values):
        report = _dask.segment(request, values, question, source.missing, source.shift)
    elif source.floats is not None:
        report, shift = _segment_floats(request, source.floats, question, source.missing)
        source = source._replace(shift=shift)
    else:
        report = _native.segment(request, source, question)
    found = parse(report.json())
    segments = [
        Segment(**{**fields(Segment, run), "sum": source.number(run["sum"])}) for run in found["segments"]
    ]
    total = None if found.get("total") is None else source.number(found["total"])
    is_backwards = changes and not how.reverse and has_newest_first(values)
    notes = [request.newest_first_note()] if is_backwards else []
    if not segments:
        nothing = source.number(0) if allow_empty else None
        return reported(SegmentAnswer(nothing, None, None, segments, found["count"], total), report, *notes)
    # Runs are compared before they are rounded to floats.
    sums = [Decimal(run["sum"]) for run in found["segments"]]
    merits = [each.copy_negate() for each in sums] if min else sums
    best = segments[merits.index(max(merits))]
    is_in_doubt = source.is_in_doubt(max(merits).copy_abs(), found["count"])
    notes += [request.near_zero_note()] if is_in_doubt else []
    answer = SegmentAnswer(best.sum, best.first, best.last, segments, found["count"], total)
    return reported(answer, report, *notes)


def _segment_floats(
    request: _native.Job, row: Array, question: Question, missing: str
) -> tuple[_native.Report, int]:
    """Also gives the shift. Most rows need none, and trying without one saves a pass to find the largest."""
    bound = row.unshifted_bound()
    if bound and (report := _native.segment_floats(request, row.feed(), question, missing, 0, bound)):
        return report, 0
    shift = shift_for(row.largest(), len(row.values))
    report = _native.segment_floats(request, row.feed(), question, missing, shift, None)
    assert report is not None
    return report, shift

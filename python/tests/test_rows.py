import copy
import io
import math
import random
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest
from plain import best_run, found

import kamni


@pytest.mark.parametrize("make", [list, tuple, iter, str, lambda row: " ".join(map(str, row))])
def test_any_sequence_or_typed_list(make):
    assert found(kamni.segment(make([-1, 3, -1, 2]))) == (4, 1, 3)
    assert kamni.row(make([1, 2, 3, 7]), take=range(1, 4), line=True).line == [3, 1]


@pytest.mark.parametrize(
    ("values", "total"),
    [
        ([2**63 - 1, 2**63 - 1], 2**64 - 2),
        ([2**100, -1, 2**100], 2**101 - 1),
        (range(2**64, 2**64 + 2), 2**65 + 1),
        (range(300_000), 299_999 * 150_000),
        ([True, True], 2),
        ([Decimal("0.1"), 2**64, Decimal("2E-1")], Decimal("18446744073709551616.3")),
        ([0.1, 0.2], 0.3),
        ([1, 2.0], 3.0),
        ([1] * 200_000 + [0.5] + [1] * 200_000, 400_000.5),
        ([1e-30, -5e-30, 2e-30, 1e-30], 3e-30),
        ([5e-324, 5e-324], 1e-323),
        ([1e300, -5e300, 2e300, 10**300], 3e300),
        ([-1e30, 1.5, 2.5], 4.0),
    ],
    ids=lambda value: str(value)[:30],
)
def test_sums_are_exact_and_of_the_rows_type(values, total):
    answer = kamni.segment(values)
    assert (answer.sum, type(answer.sum)) == (total, type(total))


@pytest.mark.parametrize("exponent", [-200, -5, 0, 9, 19, 200])
def test_floats_of_any_size_against_fractions(exponent):
    chance = random.Random(exponent)
    values = [chance.gauss(0, 10.0**exponent) for _ in range(40)]
    total, first, last = best_run(list(map(Fraction, values)))
    assert found(kamni.segment(values)) == (pytest.approx(float(total), rel=1e-15, abs=0), first, last)


def test_small_floats_are_not_lost_beside_large_ones():
    assert kamni.row([1e16, 1.0, 1e16, 1.0, 1.0], take=1).margin == 2e16 - 1
    assert kamni.row([2**53 + 1, 2.0**53], take=1).margin == 1.0
    assert "units of 1e-30" in str(kamni.segment([1e-30]))
    with pytest.warns(kamni.Note, match="rounded"):
        assert found(kamni.segment([1e300, -1.0, 1e300])) == (2e300, 0, 2)
    for values in ([-1e300, 1.5, 2.5], [-1.0, 1e-30]):
        with pytest.raises(kamni.LimitError, match="differ too much"):
            kamni.segment(values)
    with pytest.raises(kamni.LimitError, match="differ too much"):
        kamni.row([1.0, 1.0, 1e-30], take=1)


@pytest.mark.parametrize("gap", [None, math.nan, math.inf, -math.inf, Decimal("NaN")])
def test_missing_values(gap):
    values = [2**60 + 1, gap, 2]
    with pytest.raises(kamni.InputError, match="index 1 is missing"):
        kamni.segment(values)
    for missing, count in (("skip", 2), ("zero", 3)):
        with pytest.warns(kamni.Note, match="1 missing"):
            answer = kamni.segment(values, missing=missing)
        assert (found(answer), answer.count) == ((2**60 + 3, 0, 2), count)


def test_the_shortcuts_are_those_of_the_best_run():
    assert found(kamni.segment([3, -5, 4, -5, 4], all=True)) == (4, 2, 2)
    assert found(kamni.segment([-3, 5, -4], all=True, min=True)) == (-4, 2, 2)
    assert found(kamni.segment([-1], allow_empty=True)) == (0, None, None)
    assert found(kamni.segment([1], min_len=2)) == (None, None, None)
    assert found(kamni.segment([0.5, 1.5, 1.0], divisible_by=2)) == (2.0, 0, 1)
    assert found(kamni.segment([2.0, -1.0, 5.0], count_first=True)) == (5.0, 1, 1)


def test_files_by_path_or_open():
    path = Path("examples/prices.csv")
    options = {"column": 2, "label": 1, "changes": True}
    expected = kamni.segment(path, **options)
    assert expected.segments[0].labels
    with path.open("rb") as binary, path.open(encoding="utf-8") as text:
        for file in (str(path), binary, text):
            assert kamni.segment(file, **options) == expected
    assert kamni.segment(io.StringIO("−1,5\n2,5\n" * 100_000), decimal="comma").sum == Decimal("100001.5")


def test_a_failing_source_passes_its_exception():
    class Failing(io.BytesIO):
        def read(self, size):
            return super().read(size) or 1 / 0

    with pytest.raises(ZeroDivisionError):
        kamni.segment(Failing(b"1\n2\n"))


def test_a_plot():
    assert "<svg" in kamni.segment([1.5, -2], plot=True)._repr_html_()
    with pytest.raises(kamni.InputError, match="plot=True"):
        kamni.segment([1]).to_svg()


@pytest.mark.parametrize(
    ("values", "options", "error"),
    [
        ([], {}, kamni.InputError),
        (["1"], {}, TypeError),
        ([[1, 2]], {}, TypeError),
        ([Fraction(1, 3)], {}, TypeError),
        ([1j], {}, TypeError),
        ({1: 2}, {}, TypeError),
        ({1, 2}, {}, TypeError),
        (b"1 2", {}, TypeError),
        (5, {}, TypeError),
        ([10**5000], {}, kamni.LimitError),
        ([10**400, 1.0], {}, kamni.LimitError),
        ([1.7e308, 1.7e308], {}, kamni.LimitError),
        ([10**38, 10**38], {}, kamni.LimitError),
        ([1], {"column": 1}, kamni.InputError),
        ([1], {"missing": "drop"}, kamni.InputError),
        ([1], {"circular": True, "top": 2}, kamni.InputError),
        ([1], {"top": 1.5}, TypeError),
        ("no such.csv", {}, FileNotFoundError),
        ("examples", {}, OSError),
    ],
    ids=lambda value: type(value).__name__,
)
def test_refusals(values, options, error):
    with pytest.raises(error):
        kamni.segment(values, **options)


def test_range_queries_against_trying_every_run():
    chance = random.Random(1)
    values = [chance.randint(-5, 5) for _ in range(30)]
    row = kamni.RangeQueries(values)
    for _ in range(50):
        index, (first, last) = chance.randrange(-30, 30), sorted(chance.choices(range(30), k=2))
        row[index] = values[index] = chance.randint(-5, 5)
        assert found(row.best(first, last)) == best_run([None] * first + values[first : last + 1])
    assert (list(row), len(row), found(row.best())) == (values, 30, best_run(values))


def test_range_queries_keep_types_notes_and_their_row():
    with pytest.warns(kamni.Note):
        row = kamni.RangeQueries([1, None, Decimal("0.1")], missing="skip")
    assert (row.best().sum, len(row.notes)) == (Decimal("1.1"), 1)
    for index, value, error in [(3, 1, IndexError), (1, 1, ValueError), (0, math.nan, ValueError)]:
        with pytest.raises(error):
            row[index] = value
    with pytest.raises(kamni.InputError):
        row.best(2, 0)
    row[0] = 0.2
    assert row.best().sum == 0.3


def test_a_range_of_floats_that_were_rounded_away_is_refused():
    with pytest.warns(kamni.Note):
        row = kamni.RangeQueries([1e-30, 2e-30, 5.0])
    assert row.best().sum == 5
    with pytest.raises(kamni.LimitError):
        row.best(0, 1)


@pytest.mark.parametrize(
    "values", [[1.0, 1.0, 2.0000000001e-9, 2.0000000004e-9], [1e-4, math.nextafter(1e-4, 1)]]
)
def test_a_draw_that_rounding_may_have_made_gets_a_note(values):
    with pytest.warns(kamni.Note, match="may have changed it"):
        kamni.row(values, take=1)
    assert kamni.row([0.1, 0.1], take=1).notes == []


def test_a_run_that_rounding_may_have_chosen_gets_a_note():
    with pytest.warns(kamni.Note, match="may have changed it"):
        kamni.segment([-1e30, 1000.00000001, -5000.0, 1000.00000004])


def test_pasted_text_is_read_as_a_file_is():
    for text in ("1,5\n2,5\n-7,25", "1,5 2,5"):
        with pytest.raises(kamni.InputError, match="decimal"):
            kamni.segment(text)
        assert kamni.segment(text, decimal="comma").sum == 4
    assert kamni.segment("Day,Profit\nMon,4\nTue,3").sum == 7
    assert [kamni.segment(text).sum for text in ("1,5", "(1, -2, 3)")] == [6, 3]


def test_a_number_is_no_switch_and_range_queries_are_not_shared():
    with pytest.raises(TypeError, match="True or False"):
        kamni.segment([1, 2], min=2)
    with pytest.raises(TypeError, match="copied"):
        copy.copy(kamni.RangeQueries([1, 2]))


@pytest.mark.parametrize("players", ["Ann, Ben", ("Ann", "Ben")])
def test_the_players_can_be_named(players):
    assert "Ann ends with 6 and Ben with 7." in str(kamni.row([1, 2, 3, 7], players=players, lang="en"))


def test_sizes_marks_of_missing_values_and_order():
    assert found(kamni.segment([9, 2, -1, 5], sizes="K N")) == (5, 1, 1)
    with pytest.warns(kamni.Note, match="1 missing value"):
        assert found(kamni.segment([1.0, 2.0, -99.9, 4.0], na=-99.9, missing="skip")) == (7.0, 0, 3)
    with pytest.warns(kamni.Note, match="2 missing values"):
        assert found(kamni.segment("1\nM\n-999\n4", na=["m", -999], missing="zero")) == (5, 0, 3)
    assert found(kamni.segment([5, -9, 1], reverse=True)) == (5, 2, 2)


def test_an_encoding_applies_only_to_bytes():
    table = "Визиты;Прибыль\n7;2\n9;3\n"
    for file in (io.BytesIO(table.encode("cp866")), io.StringIO(table)):
        assert kamni.segment(file, column="Прибыль", encoding="cp866").sum == 5

"""The program's problems with known answers, put to the package."""

import json
from decimal import Decimal
from pathlib import Path

import pytest

import kamni

FOLDER = Path(__file__).parents[2] / "crates/kamni-cli/tests/cases"
CASES = [
    json.loads(line, parse_float=Decimal)
    for path in sorted(FOLDER.glob("*.jsonl"))
    for line in path.read_text("utf-8").splitlines()
]
SWITCHES = {
    "all",
    "allow_empty",
    "changes",
    "circular",
    "count_first",
    "explain",
    "grundy",
    "line",
    "min",
    "reverse",
}
COUNTS = {"depth", "divisible_by", "max_len", "max_steps", "min_len", "runs", "top", "up_to"}
REPEATED = {"ask", "let", "memory", "move", "na", "range", "take"}


def keywords(flags):
    found, flags = {}, iter(flags)
    for flag in flags:
        name = "take_from" if flag == "--from" else flag[2:].replace("-", "_")
        value = True if name in SWITCHES else next(flags)
        if name in REPEATED:
            found.setdefault(name, []).append(value)
        elif name == "max_memory":
            found[name] = int(value[:-1]) << {"K": 10, "M": 20, "G": 30}[value[-1]]
        else:
            found[name] = int(value) if name in COUNTS else value
    return found


def shaped_as(expected, actual):
    if isinstance(expected, dict):
        field = dict.get if isinstance(actual, dict) else getattr
        return {name: shaped_as(value, field(actual, name)) for name, value in expected.items()}
    if isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        return [shaped_as(*pair) for pair in zip(expected, actual)]
    return actual


@pytest.mark.filterwarnings("ignore::kamni.Note")
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_the_answer_is_the_programs(case, tmp_path):
    function, options = getattr(kamni, case["args"][0]), keywords(case["args"][1:])
    given = options.pop("values", None)
    text = case.get("game", case.get("file"))
    if text is not None:
        given = tmp_path / case.get("name", "case.txt")
        given.write_bytes(text.encode(case.get("encoding", "utf-8")))
    error = {2: kamni.InputError, 3: kamni.LimitError}.get(case.get("status"))
    if error:
        with pytest.raises(error):
            function(given, **options)
    else:
        assert shaped_as(case["expect"], function(given, **options)) == case["expect"]

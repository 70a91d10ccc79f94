"""What every answer can do: print, show itself in a notebook, and be pickled."""

from __future__ import annotations

import contextlib
import json
import warnings
from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, TypeVar

from . import _native
from ._errors import LimitError, Note

AnyAnswer = TypeVar("AnyAnswer", bound="Answer")


class Answer:
    """`print` gives the program's text, and a notebook shows tables and pictures."""

    notes: list[str]
    """Warnings about the input. Each has also been issued as a `kamni.Note`."""

    _report: _native.Report | _Rendered

    def __str__(self) -> str:
        return self._report.text().rstrip("\n")

    def _repr_html_(self) -> str:
        picture = None
        # A tree may be too large to draw.
        with contextlib.suppress(LimitError):
            picture = self._report.svg()
        return self._report.html() + (f'<div style="overflow: auto">{picture}</div>' if picture else "")

    def __getstate__(self) -> dict[str, Any]:
        try:
            picture: str | LimitError | None = self._report.svg()
        except LimitError as error:
            picture = error
        report = self._report
        rendered = _Rendered(report.text(), report.html(), picture, report.csv(False), report.csv(True))
        if isinstance(self, Solution):
            rendered = replace(rendered, whole_page=report.page(), word_file=report.docx())
        return {**vars(self), "_report": rendered}


class Solution(Answer):
    """An answer that can be printed on paper."""

    def to_html(self) -> str:
        """A whole HTML file, to print. It has the worked solution if `explain=True` asked for that."""
        return self._report.page()

    def to_docx(self) -> bytes:
        """The same as a Word file, to edit."""
        return self._report.docx()


@dataclass(frozen=True)
class _Rendered:
    """Stands in for a native report, which cannot be pickled."""

    words: str
    markup: str
    picture: str | LimitError | None
    plain_csv: str = ""
    excel_csv: str = ""
    whole_page: str = ""
    word_file: bytes = b""

    def text(self) -> str:
        return self.words

    def html(self) -> str:
        return self.markup

    def page(self) -> str:
        return self.whole_page

    def docx(self) -> bytes:
        return self.word_file

    def csv(self, excel: bool) -> str:
        return self.excel_csv if excel else self.plain_csv

    def svg(self) -> str | None:
        if isinstance(self.picture, LimitError):
            raise self.picture
        return self.picture


def reported(answer: AnyAnswer, report: _native.Report, *more_notes: str) -> AnyAnswer:
    """Gives `answer` its words, and warns the caller of the public function of each note."""
    vars(answer).update(_report=report, notes=[*report.notes(), *more_notes])
    warn(answer.notes, stacklevel=3)
    return answer


def warn(notes: Iterable[str], stacklevel: int) -> None:
    for note in notes:
        warnings.warn(note, Note, stacklevel=stacklevel + 1)


def parse(text: str) -> Any:
    """JSON with exact numbers."""
    try:
        return json.loads(text, parse_float=Decimal)
    except ValueError:
        # `int` refuses more than 4,300 digits.
        return json.loads(text, parse_float=Decimal, parse_int=lambda digits: int(Decimal(digits)))


def fields(kind: type, found: dict[str, Any]) -> dict[str, Any]:
    """The fields of the dataclass `kind` that the JSON has."""
    return {name: found[name] for name in kind.__annotations__ if name in found}

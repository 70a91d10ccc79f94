"""Messages name keywords, and the keywords are the library's keys."""

import io

import pytest

import kamni
from kamni import _rules


def test_every_typed_keyword_is_a_key() -> None:
    assert set(_rules.Keywords.__annotations__) <= _rules.KEYWORDS


def test_messages_name_keywords_and_not_flags() -> None:
    with pytest.raises(kamni.InputError, match='`missing="skip"` leaves'):
        kamni.segment(io.StringIO("1\nNaN"), lang="en")
    with pytest.raises(kamni.InputError, match=r"(?s)`min_len` must.*`allow_empty=True`"):
        kamni.segment([1], min_len=0, lang="en")
    with pytest.raises(kamni.InputError, match=r'`let="S=\d+"`; `kamni.table\(\)`'):
        kamni.solve(heaps="S", range="S in 1..9", take=1, lang="en")
    with pytest.raises(kamni.LimitError, match="аргументом `max_steps`"):
        kamni.solve(heaps=[1, 1], move="+1, *2", end="sum >= 4000", max_steps=10, lang="ru")
    assert 'player="second", strategy="' in str(kamni.solve(heaps=15, take=[1, 2], lang="en"))

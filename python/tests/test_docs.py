import doctest
import re
from pathlib import Path

import pytest

import kamni


@pytest.mark.parametrize("page", ["README.md", "README.ru.md", "docs/python.md", "docs/ru/python.md"])
def test_the_examples_give_what_the_page_shows(page, monkeypatch):
    if "ru" in page:
        monkeypatch.setenv("LC_ALL", "ru_RU.UTF-8")
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", Path(page).read_text("utf-8"), re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, page, page, 0)
    result = doctest.DocTestRunner().run(test)
    assert result.attempted > 0
    assert result.failed == 0


def test_the_packages_own_examples():
    assert tuple(doctest.testmod(kamni)) == (0, 4)

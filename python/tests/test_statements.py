from pathlib import Path

import pytest

import kamni

LESSON = "В куче 15 камней. За один ход можно взять 1 или 2 камня. Проигрывает тот, кто не может сделать ход."


def test_a_statement_is_a_text_or_a_path():
    path = Path("examples/statement.txt")
    text = path.read_text("utf-8")
    game = kamni.read(text)
    assert "\nmove: +2, *3\n" in game
    assert kamni.read(path) == kamni.read(str(path)) == kamni.read(game) == game
    for source in (path, text, text.replace("\n", " "), game):
        assert [reply.values for reply in kamni.ask(source).answers] == [[6], [5, 13, 14]]


def test_a_statement_of_one_line_is_no_path():
    assert kamni.solve(LESSON).winner == "second"
    assert kamni.solve(LESSON, heaps=14).winner == "first"


def test_a_name_of_many_words_is_still_a_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name = "задача про кучу из 15 камней"
    Path(name).write_text(LESSON, "cp1251")
    assert kamni.solve(name).winner == "second"
    with pytest.raises(FileNotFoundError):
        kamni.solve(f"{name}.txt")


def test_words_that_are_not_understood_are_refused():
    with pytest.raises(kamni.InputError, match=r"(?s)ошибка.*вторникам"):
        kamni.read(f"{LESSON} По вторникам камни тают.", lang="ru")


def test_a_refusal_lists_the_rules_read_so_far():
    with pytest.raises(kamni.InputError, match="\n  heaps: 15\n  take: 1, 2"):
        kamni.solve(f"{LESSON} По вторникам камни тают.")


def test_read_takes_no_rules():
    with pytest.raises(TypeError, match="heaps"):
        kamni.read(LESSON, heaps=14)

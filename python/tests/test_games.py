import io
import pickle
import zipfile
from pathlib import Path

import pytest

import kamni


def test_a_game_is_a_text_a_path_or_keywords():
    path = Path("examples/exam.game")
    rules = {"heaps": [7, "S"], "range": {"S": range(1, 70)}, "move": ["+1", "*2"], "end": "sum >= 77"}
    answers = [kamni.solve(game, let={"S": 31}) for game in (path, str(path), path.read_text())]
    for answer in [*answers, kamni.solve(**rules, let="S=31")]:
        assert (answer.winner, answer.winning_moves) == ("first", [[8, 31], [14, 31]])
    assert kamni.solve("take: 1, 2", heaps=15).plies == 10
    assert kamni.solve("взять: 1, 2", heaps=15).plies == 10
    assert kamni.solve("examples/lesson.game", heaps=14).winning_moves == [[12]]


@pytest.mark.parametrize("take", ["1..3", [1, 2, 3], (1, "2..3"), {1, 2, 3}, range(1, 4), iter([3, 2, 1])])
def test_takes_in_any_collection(take):
    assert kamni.solve(take=take, heaps=11).winning_moves == [[8]]


def test_structured_values():
    assert kamni.solve(take=[(1, 0), (0, 1), (1, 1)], heaps=(3, 3)).winning_moves == [[2, 2]]
    assert kamni.solve(take=range(1, 6, 2), heaps=7).winning_moves == [[2], [4], [6]]
    assert kamni.pattern(octal=0.77, grundy=True).period == 12
    assert "heap of 3 matches" in str(kamni.solve(take=1, heaps=3, thing="matches"))
    assert "heap of 3 berries" in str(kamni.solve(take=1, heaps=3, thing=["berry", "berries"]))
    assert "Ann" in str(kamni.solve(take=1, heaps=1, players=["Ann", "Bob"]))
    assert kamni.solve(take=[1, 2], heaps=3, no_repeat="opponent").winner == "second"
    spent = {"memory": {"n": 0}, "take": "1 if n < 2 set n = n + 1"}
    assert kamni.solve(heaps=9, **spent).plies == 2
    asked = kamni.ask(take="1,2", heaps="S", range={"S": [3, 4, 9]}, ask="all S where second wins")
    assert asked.answers == [kamni.Reply([3, 9], complete=True)]


def test_positions_played_first():
    answer = kamni.solve(take="1,2", heaps=15, after=range(14, 12, -1))
    assert answer.played == [kamni.Played([14], False), kamni.Played([13], True)]
    assert kamni.solve(take="1,2", heaps=[3, 3], after=[(2, 3), (2, 2)]).heaps == [2, 2]


def test_heaps_of_any_length():
    assert kamni.solve(take="1,2", heaps=10**5000).winning_moves == [[10**5000 - 1]]


def test_a_tree_deeper_than_python_recurses():
    node, depth = kamni.tree(take=1, heaps=5000), 0
    assert (node.winner, node.plies) == ("second", 5000)
    assert "<svg" not in node._repr_html_()
    with pytest.raises(kamni.LimitError):
        node.to_svg()
    while node.next:
        (node,), depth = node.next, depth + 1
    assert (depth, node.heaps) == (5000, [0])


def test_a_cut_tree_says_so():
    tree = kamni.tree(take="1,2", heaps=15, depth=1)
    assert (tree.cut, [(node.heaps, node.cut) for node in tree.next]) == (False, [([13], True), ([14], True)])


def test_a_failed_check_is_false():
    assert kamni.check(take="1,2", heaps=15, player="second", strategy="take 3 - prev")
    assert not kamni.check(take="1,2", heaps=15, player="second", strategy="take prev")


def test_notebooks_get_tables_and_pictures_with_users_text_escaped():
    for function in (kamni.table, kamni.tree):
        answer = function(take="1,2", heaps=6, players="<b>, Bob")
        assert answer.to_svg() in answer._repr_html_()
        assert answer.to_svg().startswith("<svg")
    html = kamni.solve(take="1,2", heaps=6, players="<b>, Bob")._repr_html_()
    assert ("<table>" in html, "&lt;b&gt;" in html, "<b>" in html) == (True, True, False)


def test_a_table_is_csv_for_scripts_or_for_excel():
    answer = kamni.table(take="1,2", heaps=1, lang="ru")
    for table in (answer, pickle.loads(pickle.dumps(answer))):
        assert table.to_csv().endswith("\n1,выигрыш,1,0\n")
        assert table.to_csv(excel=True) == "\ufeff" + table.to_csv().replace(",", ";")


def test_answers_and_errors_survive_pickling():
    answer = kamni.table(take="1,2", heaps=6)
    copy = pickle.loads(pickle.dumps(answer))
    assert (copy, str(copy), copy._repr_html_()) == (answer, str(answer), answer._repr_html_())
    assert type(pickle.loads(pickle.dumps(kamni.LimitError("full")))) is kamni.LimitError


def test_the_language_is_the_systems_unless_given(monkeypatch):
    monkeypatch.setenv("LC_ALL", "ru_RU.UTF-8")
    assert "Ваня" in str(kamni.solve(take=1, heaps=2))
    assert "Vanya" in str(kamni.solve(take=1, heaps=2, lang="en"))
    with pytest.raises(kamni.InputError, match="ошибка"):
        kamni.solve(take=0, heaps=2)


def test_a_note_is_kept_and_points_at_the_caller():
    with pytest.warns(kamni.Note) as caught:
        answer = kamni.solve(take="1..2*prev", heaps=5)
    assert [(str(note.message), note.filename) for note in caught] == [(answer.notes[0], __file__)]


@pytest.mark.parametrize(
    ("rules", "error", "words"),
    [
        ({"take": "1-3"}, ValueError, r"1\.\.3"),
        ({"tkae": 1}, TypeError, "tkae"),
        ({"take": 1.5}, TypeError, "whole numbers"),
        ({"take": True}, TypeError, "whole numbers"),
        ({"take": []}, kamni.InputError, "empty"),
        ({"take": 1, "lang": "de"}, kamni.InputError, "'en' or 'ru'"),
        ({"take": 1, "max_steps": -1}, kamni.InputError, "max_steps"),
        ({"move": "-1, +2 if x < 900", "max_steps": 10}, kamni.LimitError, "10 steps"),
        ({"move": "-1, +2 if x < 900", "max_memory": 100}, kamni.LimitError, "100 bytes"),
        ({"game": "no such.game"}, FileNotFoundError, "no such"),
    ],
)
def test_refusals(rules, error, words):
    with pytest.raises(error, match=words):
        kamni.solve(heaps=15, **rules)


@pytest.mark.parametrize("take", [[range(1, 4, 2)], [{1, 3}], [range(1, 2), range(3, 4)]])
def test_a_range_or_set_inside_a_list_gives_moves_on_one_heap(take):
    assert kamni.solve(take=take, heaps=[5, 5]).winner == "second"


def test_a_range_of_negative_moves_takes_stones():
    assert kamni.solve(move=range(-3, 0), heaps=9).winning_moves == [[8]]


def test_a_pair_is_not_taken_for_a_range():
    with pytest.raises(kamni.InputError, match=r"1\.\.10"):
        kamni.ask(take=[1, 2], heaps="S", range={"S": (1, 10)}, ask="all S where second wins")


def test_a_rule_is_found_and_a_guess_is_checked() -> None:
    king = "heaps: 7, 7\ntake: 1, (1, 1)"
    found = kamni.pattern(king)
    assert found.period is None
    assert found.rule is not None
    assert kamni.check(king, losing=found.rule.losing)
    wrong = kamni.check(king, losing="sum % 2 == 0")
    assert (wrong.holds, wrong.position, wrong.reason) == (False, [1, 1], "move-stays")
    with pytest.raises(TypeError, match="either"):
        kamni.check(king, losing="a == b", player="first")


def test_the_exam_program_prints_the_answers(capsys):
    answer = kamni.ask("examples/exam.game", python=True)
    exec(answer.python, {})
    lines = [" ".join([f"{n}:", *map(str, reply.values)]) for n, reply in enumerate(answer.answers, 1)]
    assert capsys.readouterr().out.splitlines() == lines
    assert kamni.ask("examples/exam.game").python is None


def test_a_solution_is_a_file_to_print():
    answer = kamni.solve(take="1,2", heaps=15, explain=True, lang="ru")
    assert answer.to_html().startswith('<!doctype html>\n<html lang="ru">')
    assert pickle.loads(pickle.dumps(answer)).to_html() == answer.to_html()
    with zipfile.ZipFile(io.BytesIO(answer.to_docx())) as word:
        assert "Петя" in word.read("word/document.xml").decode()
    assert pickle.loads(pickle.dumps(answer)).to_docx() == answer.to_docx()


def test_winners_from_given_starts_and_labels():
    (reply,) = kamni.ask("take: 1, 2\nask: 1a) winner from 14, 18").answers
    assert (reply.label, reply.values) == ("1a", [])
    found = [(start.heaps, start.winner, start.winning_moves) for start in reply.starts]
    assert found == [([14], "first", [[12]]), ([18], "second", [])]


def test_a_product_is_exact():
    game = "heaps: S\nrange: S in 1..40\ntake: 1..x\nask: product S where first wins"
    assert kamni.ask(game).answers[0].values == [815915283247897734345611269596115894272000000000]

import itertools
import random
from collections import Counter

import pytest
from plain import verdicts

import kamni


@pytest.mark.parametrize("seed", range(300))
def test_random_graphs_with_cycles(seed):
    chance, misere = random.Random(seed), seed % 2
    graph = {node: chance.choices(range(14), k=chance.choice([0, 1, 1, 2, 2, 3, 4])) for node in range(14)}
    stated = {node: chance.choice(["win", "loss", "draw"]) for node in chance.sample(range(14), seed % 3)}
    endings = {node: "win" if misere else "loss" for node in graph if not graph[node]} | stated
    known = verdicts(graph, endings)
    outcome, plies = known.get(0, ("draw", None))
    moves = [] if 0 in stated else dict.fromkeys(graph[0])
    winning = [move for move in moves if known.get(move, "?")[0] == "loss"]

    answer = kamni.solve_game(0, graph.get, outcome=stated.get, misere=misere)
    assert answer.winner == {"win": "first", "loss": "second", "draw": "draw"}[outcome]
    assert (answer.plies, answer.winning_moves, answer.complete) == (plies, winning, True)
    if plies is None:
        assert answer.line is None
    else:
        assert [known[node][1] for node in answer.line] == list(range(plies, -1, -1))
        assert all(after in graph[before] for before, after in zip(answer.line, answer.line[1:]))


def test_a_long_game_asks_once_about_each_position():
    asked = Counter()

    def moves(heap):
        asked[heap] += 1
        return [left for left in (heap - 1, heap - 2) if left >= 0]

    answer = kamni.solve_game(30_000, moves)
    assert (answer.winner, answer.plies) == ("second", kamni.solve(take="1,2", heaps=30_000).plies)
    assert set(asked.values()) == {1}


def test_an_endless_game_gives_only_what_is_proved():
    with pytest.raises(kamni.LimitError, match="500 positions"):
        kamni.solve_game(0, lambda x: [x + 1], max_positions=500)
    with pytest.raises(kamni.LimitError):
        kamni.solve_game(0, itertools.count, max_positions=500)
    with pytest.warns(kamni.Note, match="more winning moves"):
        answer = kamni.solve_game(
            0, lambda x: [] if x < 0 else [-1, 1] if x == 0 else [x + 1], max_positions=50
        )
    assert (answer.winner, answer.plies, answer.winning_moves, answer.complete) == ("first", 1, [-1], False)


def test_the_limit_counts_positions():
    assert kamni.solve_game(9, lambda x: [x - 1] if x else [], max_positions=10).plies == 9
    with pytest.raises(kamni.LimitError):
        kamni.solve_game(9, lambda x: [x - 1] if x else [], max_positions=9)


def test_the_callers_exception_passes_through():
    with pytest.raises(ZeroDivisionError):
        kamni.solve_game(3, lambda x: [x - 1, 6 // x])


@pytest.mark.parametrize(
    ("moves", "outcome", "error"),
    [
        (lambda _: None, None, TypeError),
        (lambda _: "word", None, TypeError),
        (lambda _: [[1]], None, TypeError),
        (lambda _: [], lambda _: False, kamni.InputError),
        (lambda _: [], lambda _: "first", kamni.InputError),
    ],
)
def test_a_function_that_gives_the_wrong_thing(moves, outcome, error):
    with pytest.raises(error):
        kamni.solve_game(0, moves, outcome=outcome)


def test_positions_stay_text_in_a_notebook():
    assert "'&lt;b&gt;'" in kamni.solve_game("<b>", lambda word: [""] if word else [])._repr_html_()

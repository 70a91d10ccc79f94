import pytest

import kamni


def test_a_plain_game_gives_a_set_and_the_template_for_it():
    made = kamni.worksheet(heaps=15, take="1,2", count=5, seed=3)
    assert made.template.startswith("vary: N in 10..50\nheaps: N\n")
    assert made.template.strip() in str(made)
    assert "Variant 5" in made.problems_html
    again = kamni.worksheet(made.template, count=5, seed=3)
    assert (again.template, again.variants) == (None, made.variants)


def test_a_set_marks_its_class(tmp_path):
    made = kamni.worksheet(heaps=15, take="1,2", count=1)
    answers = tmp_path / "class.csv"
    answers.write_text(f"Name,Variant,1\nAnn,1,{made.variants[0]['winner']}\nBob,1,draw\nCy,1,\n")
    marks = kamni.mark(made, answers, grades=(50, 70, 90))
    assert [(each["grade"], each["absent"]) for each in marks.pupils] == [
        (5, False),
        (2, False),
        (None, True),
    ]
    assert marks.tasks[0]["percent"] == 50
    with pytest.raises(kamni.InputError, match="rising"):
        kamni.mark(made, answers, grades=(90, 70, 50))

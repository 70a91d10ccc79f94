"""Exact answers, with the reasoning, for heap games, the scoring game on a row and the maximum subarray.

>>> import kamni
>>> kamni.solve(take="1,2", heaps=15).winner
'second'
>>> kamni.row([1, 2, 3, 7]).margin
-1
>>> kamni.segment([-1, 3, -1, 2]).sum
4
"""

from . import _native
from ._classroom import Marks, Worksheet, mark, worksheet
from ._custom_games import GameAnswer, solve_game
from ._errors import Error, InputError, LimitError, Note
from ._game_answers import (
    AskAnswer,
    CheckAnswer,
    PatternAnswer,
    Played,
    Reply,
    Rule,
    SolveAnswer,
    Start,
    TableAnswer,
    TableRow,
    TreeAnswer,
    TreeNode,
)
from ._games import ask, check, pattern, read, solve, table, tree
from ._ranges import RangeQueries
from ._row_answers import Opening, RowAnswer, Segment, SegmentAnswer
from ._rows import row, segment

__version__: str = _native.VERSION

__all__ = [
    "AskAnswer",
    "CheckAnswer",
    "Error",
    "GameAnswer",
    "InputError",
    "LimitError",
    "Marks",
    "Note",
    "Opening",
    "PatternAnswer",
    "Played",
    "RangeQueries",
    "Reply",
    "RowAnswer",
    "Rule",
    "Segment",
    "SegmentAnswer",
    "SolveAnswer",
    "Start",
    "TableAnswer",
    "TableRow",
    "TreeAnswer",
    "TreeNode",
    "Worksheet",
    "ask",
    "check",
    "mark",
    "pattern",
    "read",
    "row",
    "segment",
    "solve",
    "solve_game",
    "table",
    "tree",
    "worksheet",
]

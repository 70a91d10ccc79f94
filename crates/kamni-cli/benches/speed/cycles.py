"""Retrograde analysis with dictionaries, each game's moves written by hand.

Prints the number of positions, then the start's verdict as Kamni's JSON gives it.
"""

import gc
import sys
from collections import deque
from collections.abc import Callable, Hashable
from typing import TypeVar

Position = TypeVar("Position", bound=Hashable)
Pair = tuple[int, int]


def solve(start: Position, moves: Callable[[Position], list[Position]]) -> str:
    """Whoever has no move loses, so a position is won if its plies are odd."""
    parents: dict[Position, list[Position]] = {start: []}
    hopes: dict[Position, int] = {}
    found = [start]
    for position in found:
        children = moves(position)
        hopes[position] = len(children)
        for child in children:
            known = parents.get(child)
            if known is None:
                parents[child] = [position]
                found.append(child)
            else:
                known.append(position)
    plies = {position: 0 for position, count in hopes.items() if count == 0}
    queue = deque(plies)
    while queue:
        child = queue.popleft()
        length = plies[child] + 1
        for parent in parents[child]:
            if parent not in plies:
                hopes[parent] -= 1
                if length % 2 == 1 or hopes[parent] == 0:
                    plies[parent] = length
                    queue.append(parent)
    total = plies.get(start)
    winner = "draw" if total is None else "first" if total % 2 == 1 else "second"
    return f'{len(found)}\n"winner":"{winner}","plies":{"null" if total is None else total},'


def one_heap(x: int) -> list[int]:
    return [y for y in (x - 1, x - 4, x - 6, x + 1) if 0 <= y <= 1_000_000] if x else []


def two_heaps(position: Pair) -> list[Pair]:
    a, b = position
    if a + b >= 1400:
        return []
    moves = [(a + 1, b), (a, b + 1)]
    if a >= 1:
        moves.append((2 * a, b))
    if b >= 1:
        moves.append((a, 2 * b))
    if a >= 2:
        moves.append((a - 2, b))
    if b >= 2:
        moves.append((a, b - 2))
    return moves


if __name__ == "__main__":
    gc.disable()  # Nothing here is garbage, and looking for it is slow.
    if sys.argv[1] == "one":
        print(solve(1_000_000, one_heap))
    else:
        print(solve((500, 500), two_heaps))

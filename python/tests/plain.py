"""Slow and obvious twins of what the tests check."""


def best_run(values):
    """The sum, first and last index of the best run. None is skipped."""
    kept = [(index, value) for index, value in enumerate(values) if value is not None]
    runs = [
        (sum(value for _, value in kept[start:end]), kept[start][0], kept[end - 1][0])
        for end in range(1, len(kept) + 1)
        for start in reversed(range(end))
    ]
    return max(runs, key=lambda run: run[0])


def found(answer):
    return answer.sum, answer.first, answer.last


def verdicts(graph, endings):
    """Each decided position's outcome and plies, found one ply at a time."""
    known = {position: (outcome, 0) for position, outcome in endings.items() if outcome != "draw"}
    for plies in range(1, len(graph) + 1):
        earlier = dict(known)
        for position in set(graph) - set(earlier) - set(endings):
            left = [earlier.get(move, (None,))[0] for move in graph[position]]
            if "loss" in left or set(left) == {"win"}:
                known[position] = ("win" if "loss" in left else "loss", plies)
    return known

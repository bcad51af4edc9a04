"""Searches as students write them, over the oracle's graph. Each yields a verb and a cell."""

from collections import deque

from tests.oracle import network

DEFAULT = ("left", "right", "up", "down")


def backtracker(dungeon, order=DEFAULT):
    graph, stack, seen = network(dungeon, order), [dungeon.start], {dungeon.start}
    yield "push", dungeon.start
    while stack and stack[-1] not in dungeon.goals:
        if fresh := [cell for cell in graph[stack[-1]] if cell not in seen]:
            seen.add(fresh[0])
            stack.append(fresh[0])
            yield "push", fresh[0]
        else:
            yield "pop", stack.pop()


def frontier(dungeon, order=DEFAULT, queue=False, mark_on="pop", visits=False):
    """With `mark_on=None` it marks nothing, and so may never end."""
    put, take = ("enqueue", "dequeue") if queue else ("push", "pop")
    graph, waiting = network(dungeon, order), deque([dungeon.start])
    marked = {dungeon.start} if mark_on == "push" else set()
    yield put, dungeon.start
    while waiting:
        cell = waiting.popleft() if queue else waiting.pop()
        yield take, cell
        if mark_on == "pop":
            if cell in marked:
                continue
            marked.add(cell)
        if visits:
            yield "visit", cell
        if cell in dungeon.goals:
            return
        for neighbour in graph[cell]:
            if neighbour not in marked:
                if mark_on == "push":
                    marked.add(neighbour)
                waiting.append(neighbour)
                yield put, neighbour


def breadth_first(dungeon, order=DEFAULT, **options):
    return frontier(dungeon, order, queue=True, mark_on="push", **options)


def recursive(dungeon, order=DEFAULT):
    graph, seen = network(dungeon, order), set()

    def search(cell):
        seen.add(cell)
        yield "visit", cell
        if cell in dungeon.goals:
            return True
        for neighbour in graph[cell]:
            if neighbour not in seen and (yield from search(neighbour)):
                return True
        return False

    return search(dungeon.start)


def printed(steps, form="{verb} {level} {row} {col}"):
    """On one level, the level is left out."""
    steps = list(steps)
    if not any(cell[0] for _, cell in steps):
        form = form.replace("{level} ", "")
    return "".join(
        form.format(verb=verb, Verb=verb.title(), VERB=verb.upper(), level=level, row=row, col=col)
        + "\n"
        for verb, (level, row, col) in steps
    )

import heapq
from collections import deque
from itertools import pairwise

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeapp.engine.containers.disjoint_sets import DisjointSets
from mazeapp.engine.containers.heap import Heap
from mazeapp.engine.containers.queue import Queue
from mazeapp.engine.containers.splitmix import Random
from mazeapp.engine.containers.stack import Stack
from mazeapp.engine.errors import Cancelled
from mazeapp.engine.progress import Progress

operations = st.lists(st.none() | st.integers(0, 9), max_size=300)


def test_stack_is_last_in_first_out():
    stack = Stack(2)
    assert stack.is_empty()
    stack.push(7)
    stack.push(0)
    assert stack.is_full()
    assert (stack.peek(), stack.pop(), stack.pop()) == (0, 0, 7)
    stack.push(1)
    stack.make_empty()
    assert stack.is_empty()


def test_stack_refuses_to_overflow_or_underflow():
    stack = Stack(1)
    for read in (stack.pop, stack.peek):
        with pytest.raises(IndexError, match="empty"):
            read()
    stack.push(1)
    with pytest.raises(IndexError, match="full"):
        stack.push(2)
    assert stack.pop() == 1


@given(operations)
def test_queue_agrees_with_deque(items):
    queue, model = Queue(4), deque()
    for item in items:
        if item is not None and len(model) < 4:
            model.append(queue.enqueue(item))
        elif model:
            assert queue.dequeue() == model.popleft()
    assert queue.size == len(model)


@given(operations)
def test_heap_gives_the_least_cost_and_of_those_the_newest(costs):
    heap, model = Heap(), []
    for item, cost in enumerate([*range(70), *costs]):
        if cost is not None:
            heapq.heappush(model, (cost, -heap.push(item, cost)))
        elif model:
            assert (heap.least_cost(), -heap.pop()) == heapq.heappop(model)
    assert [-heap.pop() for _ in model] == [item for _, item in sorted(model)]


def test_random_numbers_are_splitmix64():
    random = Random(1234567)
    assert [random.bits(), random.bits()] == [6457827717110365317, 3203168211198807973]


def test_a_loop_stops_at_its_first_tick_after_a_cancel():
    progress = Progress()
    progress.tick(1)
    progress.cancel()
    with pytest.raises(Cancelled):
        progress.tick(0)


@given(st.lists(st.tuples(st.integers(0, 29), st.integers(0, 29))), st.lists(st.integers(0, 29)))
def test_members_nearly_found_stay_in_their_sets(pairs, members):
    sets, graph = DisjointSets(30), nx.empty_graph(30)
    for pair in [*pairwise(range(29, 19, -1)), *pairs]:  # first a chain too long to climb
        sets.join(*pair)
        graph.add_edge(*pair)
    kin = np.empty(len(members), np.int32)
    sets.find_nearly(np.array(members, np.int32).data, kin.data, len(members))
    names = [min(nx.node_connected_component(graph, member)) for member in range(30)]
    assert [names[member] for member in kin] == [names[member] for member in members]
    assert [sets.find(member) for member in range(30)] == names

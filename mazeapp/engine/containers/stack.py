# cython: boundscheck=False
"""The stack that depth-first search and the backtracking generator run on."""

import numpy as np
from numpy.typing import NDArray


class Stack:
    """Last in, first out, in an array of fixed capacity. It holds whole numbers from 0 up."""

    def __init__(self, capacity: int) -> None:
        self.items = np.empty(capacity, np.int32).data
        self.capacity = capacity
        self.size = 0

    def push(self, item: int) -> int:
        if self.is_full():
            raise IndexError("push onto a full stack")
        self.items[self.size] = item
        self.size += 1
        return item

    def pop(self) -> int:
        item = self.peek()
        self.size -= 1
        return item

    def peek(self) -> int:
        if self.is_empty():
            raise IndexError("the stack is empty")
        return self.items[self.size - 1]

    def is_empty(self) -> bool:
        return self.size == 0

    def is_full(self) -> bool:
        return self.size == self.capacity

    def make_empty(self) -> None:
        self.size = 0

    def contents(self) -> NDArray[np.int32]:
        """A copy, bottom first."""
        return np.asarray(self.items)[: self.size].copy()

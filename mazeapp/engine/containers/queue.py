"""The queue that breadth-first searches run on."""

import numpy as np


class Queue:
    """First in, first out, in a ring of fixed capacity. It holds whole numbers from 0 up."""

    def __init__(self, capacity: int) -> None:
        self.items = np.empty(capacity, np.int32).data
        self.capacity = capacity
        self.front = self.back = self.size = 0

    def enqueue(self, item: int) -> int:
        if self.size == self.capacity:
            raise IndexError("enqueue onto a full queue")
        self.items[self.back] = item
        self.back = self.after(self.back)
        self.size += 1
        return item

    def dequeue(self) -> int:
        if self.is_empty():
            raise IndexError("the queue is empty")
        item = self.items[self.front]
        self.front = self.after(self.front)
        self.size -= 1
        return item

    def is_empty(self) -> bool:
        return self.size == 0

    def after(self, index: int) -> int:
        return index + 1 if index + 1 < self.capacity else 0

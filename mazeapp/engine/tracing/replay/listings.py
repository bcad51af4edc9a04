"""Finds what a container held at a step without running the trace up to there."""

from abc import ABC, abstractmethod

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.progress import Progress
from mazeapp.engine.tracing.replay.index import EPOCH, LEAST, PUSHES, SIZE, Index
from mazeapp.engine.tracing.replay.indexing import removal_steps
from mazeapp.engine.tracing.script import QUEUE, STACK
from mazeapp.engine.tracing.trace import Trace

REMEMBERED = 64  # epochs, since the rows of one frame mostly lie in the same few


class Listing(ABC):
    def __init__(self, trace: Trace, index: Index) -> None:
        self.trace = trace
        self.epochs = index.epochs
        self._sizes: dict[tuple[int, int], NDArray[np.int64]] = {}

    def sizes(self, epoch: int, until: int) -> NDArray[np.int64]:
        """The size as the epoch begins, and after each of its steps up to step `until`."""
        steps = epoch * EPOCH, min(until, (epoch + 1) * EPOCH)
        if steps not in self._sizes:
            if len(self._sizes) == REMEMBERED:
                self._sizes.clear()
            changes = [self.epochs[epoch, SIZE]], self.trace.effects(slice(*steps))
            self._sizes[steps] = np.concatenate(changes).cumsum(dtype=np.int64)
        return self._sizes[steps]

    def size(self, step: int) -> int:
        return int(self.sizes(step // EPOCH, step)[-1])

    @abstractmethod
    def push_of(self, step: int, rank: int) -> int:
        """Where in the trace the entry was pushed that is `rank` from the container's head."""


class StackListing(Listing):
    """An entry with n entries below it was pushed when the stack's size was last n."""

    def __init__(self, trace: Trace, index: Index) -> None:
        super().__init__(trace, index)
        self.least = index.epochs[:, LEAST].copy()

    def push_of(self, step: int, rank: int) -> int:
        epoch = step // EPOCH
        sizes = self.sizes(epoch, step)
        depth = sizes[-1] - 1 - rank
        if sizes.min() > depth:
            epoch -= 1 + int(np.argmax(self.least[:epoch][::-1] <= depth))
            sizes = self.sizes(epoch, step)
        return epoch * EPOCH + int(np.flatnonzero(sizes == depth)[-1])


class QueueListing(Listing):
    """The queue holds the latest pushes, so an entry is known by how many came before it."""

    def __init__(self, trace: Trace, index: Index) -> None:
        super().__init__(trace, index)
        self.pushes = index.epochs[:, PUSHES].copy()

    def push_of(self, step: int, rank: int) -> int:
        sizes = self.sizes(step // EPOCH, step)
        pushed = self.pushes[step // EPOCH] + np.count_nonzero(np.diff(sizes) > 0)
        wanted = np.int32(pushed - sizes[-1] + rank)
        epoch = int(np.searchsorted(self.pushes, wanted, side="right")) - 1
        pushes = np.flatnonzero(np.diff(self.sizes(epoch, step)) > 0)
        return epoch * EPOCH + int(pushes[wanted - self.pushes[epoch]])


class UnorderedListing(Listing):
    """Gathers the pushes that are still in, by cost if they have one, then newest first."""

    def __init__(self, trace: Trace, index: Index, progress: Progress) -> None:
        super().__init__(trace, index)
        self.removals = removal_steps(trace, progress)
        whole = len(trace) // EPOCH
        self.by_epoch = self.removals[: whole * EPOCH].reshape(whole, EPOCH)
        self.emptied = self.by_epoch.max(axis=1, initial=0)
        self.listed_at = -1
        self.listed = np.empty(0, np.intp)

    def push_of(self, step: int, rank: int) -> int:
        if step != self.listed_at:
            self.listed_at, self.listed = step, self._gather(step)
        return int(self.listed[rank])

    def _gather(self, step: int) -> NDArray[np.intp]:
        current = step // EPOCH
        epochs = np.flatnonzero(self.emptied[:current] > step)
        found = np.flatnonzero(self.by_epoch[epochs] > step)
        recent = np.flatnonzero(self.removals[current * EPOCH : step] > step) + current * EPOCH
        pushes = np.concatenate((epochs[found // EPOCH] * EPOCH + found % EPOCH, recent))[::-1]
        if self.trace.costs is None:
            return pushes
        return pushes[np.argsort(self.trace.costs[pushes], kind="stable")]


def listing_for(trace: Trace, index: Index, progress: Progress) -> Listing:
    if trace.script.container is STACK:
        return StackListing(trace, index)
    if trace.script.container is QUEUE:
        return QueueListing(trace, index)
    return UnorderedListing(trace, index, progress)

"""Timing and printing that the benchmarks share."""

import time
from statistics import median


def seconds(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def side_by_side(works, runs):
    """The median milliseconds of each. They take turns, so that all meet the same load."""
    rounds = [[seconds(work) for work in works.values()] for _ in range(runs)]
    return {name: 1000 * median(times) for name, *times in zip(works, *rounds, strict=True)}


def peak_megabytes():
    """Of this process, on Linux. Unlike `ru_maxrss`, it is not inherited from the parent."""
    with open("/proc/self/status") as status:  # noqa: PTH123
        return (
            next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) * 1024 / 1e6
        )


def heading(*columns):
    print()
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells):
    texts = (
        f"{cell:,.{1 if cell < 100 else 0}f}" if isinstance(cell, float) else cell for cell in cells
    )
    print("|", " | ".join(map(str, texts)), "|", flush=True)

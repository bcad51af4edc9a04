"""Prints the table of difficulty in algorithms.md."""

from statistics import mean

from mazeapp.engine import generate
from mazeapp.engine.analysis.statistics import statistics

GENERATORS = ("backtracker", "hunt-and-kill", "wilson", "kruskal", "prim")
SIDE, SEEDS = 20, range(1, 101)


def measured(generator, difficulty):
    """The mean effort, and the mean moves of the route."""
    mazes = (generate(SIDE, SIDE, generator, s, thin=True, difficulty=difficulty) for s in SEEDS)
    figures = [statistics(maze) for maze in mazes]
    return mean(one.effort for one in figures), mean(one.shortest for one in figures)


def main():
    print("| Generator | Easy | Medium | Hard | Hard ÷ easy |\n|---|---|---|---|---|")
    for generator in GENERATORS:
        easy, medium, hard = (measured(generator, name) for name in ("easy", "medium", "hard"))
        cells = " | ".join(f"{effort:.0f} ({moves:.0f})" for effort, moves in (easy, medium, hard))
        print(f"| `{generator}` | {cells} | {hard[0] / easy[0]:.1f} ({hard[1] / easy[1]:.1f}) |")


if __name__ == "__main__":
    main()

"""Small pieces of English that many messages share."""

from collections.abc import Sequence


def counted(number: int, noun: str) -> str:
    """`1 move`, `1,024 moves`."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def amount(cost: float) -> str:
    """`31`, `1,024.49`."""
    return f"{cost:,.2f}".removesuffix(".00")


def in_a_list(words: Sequence[str], last: str = "and") -> str:
    """`brass`, `brass and iron`, `brass, iron and jade`."""
    return f" {last} ".join(filter(None, (", ".join(words[:-1]), words[-1])))

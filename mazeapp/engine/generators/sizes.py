"""A maze's size, as a user writes it."""

import re

from mazeapp.engine.errors import MazeError


def parse_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,30})\s*(?:[xX×]\s*(\d{1,30})\s*)?", text)
    if not match:
        raise MazeError(f"The size {text!r} is not N or ROWSxCOLS, like 21 or 21x31.")
    return int(match[1]), int(match[2] or match[1])

"""The questions that stop everything until they are answered. Tests replace only these."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Protocol

FileTypes = Mapping[str, Sequence[str]]  # a kind of file, and its suffixes


class Prompts(Protocol):
    def ask(self, question: str, detail: str, answers: Sequence[str]) -> str | None:
        """One of `answers`, the first being the default, or None for Cancel."""

    def tell(self, headline: str, detail: str) -> None:
        """Say that something went wrong."""

    def files_to_open(
        self, title: str, folder: Path, types: FileTypes, several: bool
    ) -> list[Path]:
        """Empty for Cancel."""

    def file_to_save(self, title: str, suggestion: Path, types: FileTypes) -> Path | None:
        """A path that has a suffix, and that the user is content to overwrite."""

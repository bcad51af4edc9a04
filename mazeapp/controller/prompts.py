"""The questions that stop everything until they are answered. Tests replace only these."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from PySide6.QtGui import QPageLayout
    from PySide6.QtPrintSupport import QPrinter

FileTypes = Mapping[str, Sequence[str]]  # a kind of file, and its suffixes


class Prompts(Protocol):
    def ask(self, question: str, detail: str, answers: Sequence[str]) -> str | None:
        """One of `answers`, the first being the default, or None for Cancel."""

    def pick(
        self,
        question: str,
        detail: str,
        columns: Sequence[str],
        rows: Sequence[Sequence[str]],
        answers: Sequence[str],
    ) -> tuple[str, int] | None:
        """As `ask`, with the index of the row that the answer is about."""

    def tell(self, headline: str, detail: str) -> None:
        """Say that something went wrong."""

    def files_to_open(
        self, title: str, folder: Path, types: FileTypes, several: bool
    ) -> list[Path]:
        """Empty for Cancel."""

    def file_to_save(self, title: str, suggestion: Path, types: FileTypes) -> Path | None:
        """A path that ends in a suffix of `types`, and that the user is content to overwrite."""

    def folder_to_fill(self, title: str, folder: Path) -> Path | None:
        """A folder that exists, or that the user has just made. The dialog begins in `folder`."""

    def choose_printer(self, paper: "QPageLayout", file_name: str) -> "QPrinter | None":
        """A printer, set up as the user likes. The dialog only offers that paper and that name."""

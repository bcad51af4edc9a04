"""Controls of the export dialogs that begin as the user last left them."""

from collections.abc import Mapping
from typing import TypeVar

from PySide6.QtWidgets import QCheckBox, QSpinBox

from mazeapp.controller.settings import Settings
from mazeapp.widgets.controls import Choice, check_box, number_box

Name = TypeVar("Name", bound=str)


class KeptChoice(Choice[Name]):
    def __init__(
        self, titles: Mapping[Name, str], settings: Settings, key: str, usual: Name
    ) -> None:
        super().__init__(titles)
        self.set_value(settings.choice(f"export/{key}", titles, usual))
        self.on_pick(lambda value: settings.put(f"export/{key}", value))


def kept_check_box(text: str, settings: Settings, key: str, usual: bool = False) -> QCheckBox:
    """Only a click or a key is remembered, not `setChecked`."""
    box = check_box(text, settings.flag(f"export/{key}", usual))
    box.clicked.connect(lambda: settings.put(f"export/{key}", box.isChecked()))
    return box


def kept_number_box(least: int, most: int, settings: Settings, key: str, usual: int) -> QSpinBox:
    saved = settings.choice(f"export/{key}", map(str, range(least, most + 1)), str(usual))
    box = number_box(least, most, int(saved))
    box.valueChanged.connect(lambda value: settings.put(f"export/{key}", str(value)))
    return box

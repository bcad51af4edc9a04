"""The row of pictured presets at the top of Generate."""

from dataclasses import replace

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QToolButton, QWidget

from mazeapp.controller.generating import Generating
from mazeapp.controller.presets import PRESETS, Preset, preset_of
from mazeapp.drawing.level import fitted_image
from mazeapp.engine.generators import Recipe
from mazeapp.widgets.appearance import current_theme

PICTURE = QSize(69, 45)


class PresetRow(QWidget):
    picked = Signal(object)  # a Preset

    def __init__(self, generating: Generating) -> None:
        super().__init__()
        self.buttons: dict[Preset, QToolButton] = {}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for preset in PRESETS:
            picture = replace(generating.preview(preset.pictured)[0], landmarks=False)
            image = fitted_image(picture, current_theme(), PICTURE, self.devicePixelRatioF())
            self.buttons[preset] = button = QToolButton()
            button.setObjectName("preset")
            button.setText(preset.title)
            button.setIcon(QPixmap(image))
            button.setIconSize(PICTURE)
            button.setCheckable(True)
            button.setAutoExclusive(True)
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.clicked.connect(lambda _=False, preset=preset: self.picked.emit(preset))
            row.addWidget(button, 1)

    def mark(self, recipe: Recipe) -> None:
        if preset := preset_of(recipe):
            self.buttons[preset].setChecked(True)

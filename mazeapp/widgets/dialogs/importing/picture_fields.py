"""The fields beside the picture: what kind of maze it is, its size, and what counts as wall."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QSlider, QSpinBox

from mazeapp.controller.fitting import Fitting
from mazeapp.engine.formats.fit import USUAL_THRESHOLD
from mazeapp.widgets.controls import Choice, plain_label
from mazeapp.widgets.dialogs.form import side_box
from mazeapp.widgets.dialogs.importing.symbols import SymbolTable

KINDS = {"thin": "Thin walls", "block": "Block walls", "pixels": "Traced by pixels"}
SHADES = {"dark": "Dark on light", "light": "Light on dark"}


class PictureFields:
    def __init__(self, form: QFormLayout, fitting: Fitting) -> None:
        self._form, self._fitting = form, fitting
        self.kind, self.shade = Choice(KINDS), Choice(SHADES)
        self.rows, self.cols = side_box(1), side_box(1)
        self.threshold = QSlider(Qt.Orientation.Horizontal)
        self.threshold.setRange(1, 99)
        self.colours = SymbolTable("Colour")
        self.colours.setMaximumHeight(150)
        self._scale = QHBoxLayout()
        self._scale.addWidget(plain_label("More wall", quiet=True), 1)
        self._scale.addWidget(plain_label("Less", quiet=True))
        form.addRow("&Maze", self.kind)
        form.addRow("&Rows", self.rows)
        form.addRow("&Columns", self.cols)
        form.addRow("Walls &are", self.shade)
        form.addRow("&Threshold", self.threshold)
        form.addRow("", self._scale)
        form.addRow(self.colours)

        self.kind.on_pick(fitting.choose_kind)
        self.shade.on_pick(lambda shade: fitting.adjust("wall", shade))
        for box in self.rows, self.cols:
            box.valueChanged.connect(lambda _: fitting.resize(self.rows.value(), self.cols.value()))
        self.threshold.valueChanged.connect(lambda share: fitting.adjust("threshold", share))
        self.colours.assigned.connect(lambda roles: fitting.adjust("roles", roles))

    def refresh(self) -> None:
        fitting, form = self._fitting, self._form
        options, attempt, lattice = fitting.options, fitting.attempt, fitting.lattice
        fit, symbols = (attempt.fit, attempt.symbols) if attempt else (None, ())
        if fit and not fitting.jobs.busy:
            self.kind.set_value(fit.kind)
            self.shade.set_value("light" if fit.light_walls else "dark")
        values: dict[QSlider | QSpinBox, int] = {}
        values[self.threshold] = options.threshold or USUAL_THRESHOLD
        if lattice:
            values |= {self.rows: lattice.rows, self.cols: lattice.cols}
        for box, value in values.items():
            if box.value() != value:  # or what is being typed would be typed over
                with QSignalBlocker(box):
                    box.setValue(value)
        adjustable = bool(fit or lattice or options.pixels)
        for choice in self.kind, self.shade:
            form.setRowVisible(choice, adjustable)
        # Flat colours are read exactly, with no threshold.
        form.setRowVisible(self.threshold, adjustable and not symbols)
        form.setRowVisible(self._scale, adjustable and not symbols)
        for box in self.rows, self.cols:
            form.setRowVisible(box, lattice is not None and not options.pixels)
        form.setRowVisible(self.colours, bool(symbols))
        self.colours.show_symbols(symbols, options.roles)

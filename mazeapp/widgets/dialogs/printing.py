"""Print, with a preview of every page."""

from PySide6.QtWidgets import QWidget

from mazeapp.controller.studio import Studio
from mazeapp.widgets.dialogs.export import MazeDialog


class PrintDialog(MazeDialog):
    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent, studio, "Print")
        self.arrange()
        self.looks.paper.setFocus()

    def begin(self) -> bool:
        return self.exporting.print(self.request())

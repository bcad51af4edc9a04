"""What the docks have in common."""

from PySide6.QtWidgets import QDockWidget, QHBoxLayout, QVBoxLayout, QWidget

from mazeapp.widgets.controls import icon_button, plain_label


class Dock(QDockWidget):
    """It has its own title bar, since Qt's buttons are all but invisible in the dark."""

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.setObjectName(title.lower())
        self.setAccessibleName(title)
        self.setFeatures(self.features() & ~QDockWidget.DockWidgetFeature.DockWidgetFloatable)
        self.body = QWidget()
        self.setWidget(self.body)
        self.column = QVBoxLayout(self.body)
        self.column.setContentsMargins(10, 2, 10, 6)

        self.title_label = plain_label(title, bold=True)
        self.windowTitleChanged.connect(self.title_label.setText)
        self.close_button = icon_button("close", f"Close {title}", self.close)
        row = QHBoxLayout(bar := QWidget())
        row.setContentsMargins(10, 5, 6, 3)
        row.addWidget(self.title_label, 1)
        row.addWidget(self.close_button)
        self.setTitleBarWidget(bar)

    def reveal(self) -> None:
        self.show()
        self.raise_()

    def toggle(self) -> None:
        if self.isHidden():
            self.reveal()
        else:
            self.hide()

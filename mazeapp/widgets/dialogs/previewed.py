"""A form beside a live preview that can be turned page by page."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QFontDatabase,
    QImage,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from mazeapp.controller.previewing import Draft, Preview, Previewer
from mazeapp.engine.errors import MazeError
from mazeapp.widgets.appearance import current_theme
from mazeapp.widgets.controls import icon_button, number_box, plain_label
from mazeapp.widgets.dialogs.form import FormDialog, ScrollingForm

FORM_WIDTH = 20  # in lines of text: enough that the preview stays put as rows come and go
PAST_THE_END = 1_000_000
RESIZE_PAUSE = 80  # milliseconds


class ImagePane(QFrame):
    MARGIN = 14

    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self.setAccessibleName("Preview")

    @property
    def room(self) -> QSize:
        """In device pixels."""
        return (self.size() - QSize(self.MARGIN, self.MARGIN) * 2) * self.devicePixelRatioF()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), current_theme().backdrop)
            if self.image.isNull():
                return
            size = self.image.size()
            size = size.scaled(size.boundedTo(self.room), Qt.AspectRatioMode.KeepAspectRatio)
            corner = (self.size() - size / self.devicePixelRatioF()) / 2
            box = QRectF(
                QPointF(corner.width(), corner.height()), QSizeF(size) / self.devicePixelRatioF()
            )
            painter.fillRect(box.adjusted(-1, -1, 1, 2), QColor(128, 128, 128, 70))
            painter.drawImage(box, self.image)


class Pager(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.number = number_box(1, 1, 1, "Page of the preview")
        self.number.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.number.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.number.setWrapping(True)
        self.back = icon_button("chevron-left", "Previous page", self.number.stepDown)
        self.forward = icon_button("chevron-right", "Next page", self.number.stepUp)
        for button in (self.back, self.forward):
            button.setAutoRepeat(True)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(2)
        for widget in (self.back, self.number, self.forward):
            row.addWidget(widget)

    def restart(self, at_end: bool) -> None:
        """Go to the first page of a new preview, or its last, before their number is known."""
        with QSignalBlocker(self.number):
            self.number.setMaximum(PAST_THE_END)
            self.number.setValue(PAST_THE_END if at_end else 1)
        self.hide()

    def set_count(self, count: int, noun: str) -> None:
        # Setting the same text again would interrupt someone who is typing a number.
        if (self.number.prefix(), self.number.maximum()) != (f"{noun} ", count):
            self.number.setPrefix(f"{noun} ")
            self.number.setSuffix(f" of {count}")
            with QSignalBlocker(self.number):  # the last page is already the one shown
                self.number.setValue(min(count, self.number.value()))  # or it would wrap round
                self.number.setMaximum(count)
        self.setVisible(count > 1)


class PreviewedDialog(FormDialog):
    """A subclass fills the form and calls `arrange`. Any change to the form renews the preview."""

    page_noun = "Page"

    def __init__(self, parent: QWidget, title: str, verb: str) -> None:
        super().__init__(parent, title, verb)
        self.picture, self.text = ImagePane(), QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName("How the file begins")
        self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.refusal = plain_label(wrap=True)
        self.refusal.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.refusal.setMargin(40)
        self.refusal.setFrameShape(QFrame.Shape.StyledPanel)
        self.panes = QStackedWidget()
        self.panes.setMinimumSize(400, 240)
        for pane in (self.picture, self.text, self.refusal):
            self.panes.addWidget(pane)
        self.summary, self.pager = plain_label(quiet=True, wrap=True), Pager()
        self.summary.setFixedHeight(2 * self.fontMetrics().lineSpacing())
        self.pager.hide()
        self.warning = plain_label(wrap=True)
        self.warning.setObjectName("warning")
        self.warning.hide()

        self.previewer = Previewer()
        self.previewer.made.connect(self._show)
        self.previewer.refused.connect(self._refuse)
        self.previewer.jobs.busy_changed.connect(self._show_wait)
        self.finished.connect(self.previewer.jobs.shut_down)
        self._settled = QTimer(self, singleShot=True, interval=RESIZE_PAUSE)
        self._settled.timeout.connect(self.refresh)
        self.pager.number.valueChanged.connect(self.refresh)

    def draft(self) -> Draft:
        raise NotImplementedError

    def begin(self) -> bool:
        """Start the work. False leaves the dialog open."""
        raise NotImplementedError

    def offer_printing(self, begin: Callable[[], bool]) -> None:
        """`begin` is to Print what the method of that name is to the main button."""

        def start() -> None:
            if begin():
                self.done(QDialog.DialogCode.Accepted)

        self.print_button = self.buttons.addButton("Print…", QDialogButtonBox.ButtonRole.ActionRole)
        self.print_button.clicked.connect(start)
        for signal in self.previewer.made, self.previewer.refused:
            signal.connect(self._allow_printing)

    def _allow_printing(self) -> None:
        self.print_button.setEnabled(self.confirm.isEnabled())

    def arrange(self) -> None:
        under, right, body = QHBoxLayout(), QVBoxLayout(), QHBoxLayout()
        scroller = ScrollingForm(self.form)
        fields = scroller.fields
        fields.setMinimumWidth(FORM_WIDTH * self.fontMetrics().lineSpacing())
        under.addWidget(self.summary, 1)
        under.addWidget(self.pager)
        right.setSpacing(6)
        right.addWidget(self.panes, 1)
        right.addWidget(self.warning)
        right.addLayout(under)
        body.setSpacing(10)
        body.addWidget(scroller)
        body.addLayout(right, 1)
        self.lay_out(body)
        self.resize(940, 620)
        for control in fields.findChildren(QWidget):
            match control:
                case QComboBox():
                    control.currentIndexChanged.connect(self.refresh)
                case QSpinBox():
                    control.valueChanged.connect(self.refresh)
                case QCheckBox():
                    control.toggled.connect(self.refresh)
                case QLineEdit() if not isinstance(control.parent(), QSpinBox):
                    control.textChanged.connect(self.refresh)

    def refresh(self) -> None:
        self._settled.stop()
        self.picture.resize(self.panes.size())  # it is not laid out while another pane shows
        self.previewer.show(self.draft(), self.picture.room, self.pager.number.value() - 1)

    def accept(self) -> None:
        try:
            if self.begin():
                super().accept()
        except MazeError as error:  # which the preview had not yet come to
            self._refuse(error.message)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._settled.start()

    def _show_wait(self) -> None:
        if self.previewer.jobs.busy:
            self.summary.setText("Making the preview…")

    def _show(self, preview: Preview) -> None:
        if isinstance(preview.content, str):
            self.text.setPlainText(preview.content)
        else:
            self.picture.image = preview.content
            self.picture.update()
        self.panes.setCurrentWidget(self.text if isinstance(preview.content, str) else self.picture)
        self.summary.setText(preview.summary)
        self.warning.setText(preview.warning)
        self.warning.setVisible(bool(preview.warning))
        self.confirm.setEnabled(True)
        self.pager.set_count(preview.page_count, self.page_noun)

    def _refuse(self, reason: str) -> None:
        self.refusal.setText(reason)
        self.panes.setCurrentWidget(self.refusal)
        self.summary.clear()
        self.warning.hide()
        self.confirm.setEnabled(False)
        self.pager.hide()

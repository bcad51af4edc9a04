"""A window of its own, so that the open maze is not disturbed: the set-up, then the results."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from mazeapp.controller.class_grading import ClassGrading
from mazeapp.controller.studio import Studio
from mazeapp.widgets.appearance import WINDOW_FRAME
from mazeapp.widgets.controls import plain_label
from mazeapp.widgets.dialogs.grading.results import Results
from mazeapp.widgets.dialogs.grading.set_up import SetUp

TITLE = "Grade Programs"
SET_UP_SIZE, RESULTS_SIZE = QSize(680, 400), QSize(1120, 680)


class GradingWindow(QDialog):
    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent)
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.grading = grading = ClassGrading(studio)
        self.set_up, self.results = SetUp(studio), Results(grading)
        self.results.hide()
        self.bar = QProgressBar(textVisible=False)
        self.bar.setFixedHeight(8)
        self.bar.setAccessibleName("Progress")
        self.news = plain_label(quiet=True)
        self.news.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

        self._foot = QHBoxLayout()
        self.back = self._button("Set &Up…", lambda: self._turn_to(self.set_up))
        self.forward = self._button("Back to Resu&lts", lambda: self._turn_to(self.results))
        self.open_button = self._button("&Open Results…", grading.open)
        self._foot.addWidget(self.bar, 1)
        self._foot.addWidget(self.news, 1)
        self.cancel = self._button("Cancel", grading.jobs.cancel)
        self.save = self._button("&Save Results…", grading.save)
        self.export = self._button("&Export CSV…", grading.export)
        self.confirm = self._button("Run the &Programs", self._start)
        self._button("Close", self.reject)
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 12, 16, 12)
        column.setSpacing(10)
        column.addWidget(self.set_up, 1)
        column.addWidget(self.results, 1)
        column.addLayout(self._foot)

        grading.replaced.connect(self._show_results)
        grading.changed.connect(self._refresh)
        grading.refused.connect(self._refuse)
        self.set_up.edited.connect(self._refresh)
        parent.installEventFilter(self)
        self.resize(SET_UP_SIZE)
        self._turn_to(self.set_up)

    def reject(self) -> None:
        """Closing in any way comes here."""
        if self.grading.may_stop():
            self.grading.leave(self._close_for_good)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not self.set_up.isVisible():
            self.grading.jobs.cancel()  # and a slip of the finger does not close the results
        elif event.matches(QKeySequence.StandardKey.Save) and self.save.isVisible():
            self.save.click()
        else:
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The main window closes only once this one has."""
        if event.type() == QEvent.Type.Close and self.isVisible() and not self.close():
            event.ignore()
            return True
        return False

    def _button(self, text: str, act: Callable[[], object]) -> QPushButton:
        button = QPushButton(text, autoDefault=False)
        button.clicked.connect(lambda: act())
        self._foot.addWidget(button)
        return button

    def _start(self) -> None:
        self.set_up.refusal.say("")
        self.grading.start(self.set_up.assignment())

    def _show_results(self) -> None:
        if self.results.table.marks is None and not self.isMaximized():
            room = self.screen().availableGeometry().marginsRemoved(WINDOW_FRAME)
            box = QRect(QPoint(), self.size().expandedTo(RESULTS_SIZE).boundedTo(room.size()))
            box.moveCenter(room.center())
            self.setGeometry(box)
        self._turn_to(self.results)
        self.results.show_book()

    def _refuse(self, reason: str) -> None:
        self._turn_to(self.set_up)
        self.set_up.refusal.say(reason)

    def _turn_to(self, page: QWidget) -> None:
        (self.results if page is self.set_up else self.set_up).hide()
        page.show()
        self._refresh()
        field = self.set_up.first_blank or self.set_up.run
        (field if page is self.set_up else self.results.table).setFocus()

    def _refresh(self) -> None:
        grading, setting_up = self.grading, self.results.isHidden()
        job = grading.jobs.current
        for widget, shown in (
            (self.back, not setting_up),
            (self.forward, setting_up and grading.book is not None),
            (self.save, not (setting_up or job)),
            (self.export, not (setting_up or job)),
            (self.confirm, setting_up),
            (self.bar, job is not None),
            (self.cancel, job is not None),
            (self.news, job is None),
        ):
            widget.setVisible(shown)
        for widget in (self.back, self.forward, self.open_button):
            widget.setEnabled(job is None)
        self.results.pane.setEnabled(job is None or grading.is_grading)
        # Enter runs programs only on the page that has the warning.
        self.confirm.setEnabled(setting_up and not (job or self.set_up.first_blank))
        self.confirm.setDefault(setting_up)
        self.bar.setValue(int(100 * (job.progress.fraction or 0)) if job else 0)
        self.news.setText(grading.news)
        name = f"{grading.path.name.replace('[*]', '[*][*]')}[*] — " if grading.path else ""
        self.setWindowTitle(f"{name}{TITLE}" if name else f"{TITLE}[*]")
        self.setWindowModified(grading.modified)

    def _close_for_good(self) -> None:
        self.grading.shut_down()
        super().reject()

"""The one line above the canvas, which says what just happened without asking for a click."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from PySide6.QtCore import QObject, Signal

Tone = Literal["hint", "info", "good", "bad", "question"]  # a question's button gets the focus


@dataclass(frozen=True)
class Notice:
    text: str
    tone: Tone = "info"
    offers: Mapping[str, Callable[[], object]] = field(default_factory=dict)  # buttons


@dataclass(frozen=True)
class Alarm:
    """A fault that lasts. It stays beside the notices until it is mended."""

    headline: str
    detail: str


class Notices(QObject):
    changed = Signal()
    alarm_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.current: Notice | None = None
        self.alarm: Alarm | None = None

    def set_alarm(self, alarm: Alarm | None) -> None:
        if alarm != self.alarm:
            self.alarm = alarm
            self.alarm_changed.emit()

    def say(
        self,
        text: str,
        tone: Tone = "info",
        offers: Mapping[str, Callable[[], object]] | None = None,
    ) -> None:
        self.current = Notice(text, tone, offers or {})
        self.changed.emit()

    def clear(self) -> None:
        if self.current:
            self.current = None
            self.changed.emit()

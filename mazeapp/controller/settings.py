"""What is remembered from one launch to the next.

The file may hold anything, so each way of reading names a type, and gives a default for the rest.
"""

import re
import zlib
from collections.abc import Iterable
from typing import TypeVar

from PySide6.QtCore import QByteArray, QSettings

Name = TypeVar("Name", bound=str)


class Settings:
    def __init__(self, store: QSettings) -> None:
        self._store = store

    def text(self, key: str) -> str:
        value = self._value(key)
        return value if isinstance(value, str) else ""

    def texts(self, key: str) -> list[str]:
        value = self._value(key)
        items = value if isinstance(value, list) else [value]  # a list of one is stored bare
        return [item for item in items if isinstance(item, str)]

    def choice(self, key: str, names: Iterable[Name], usual: Name) -> Name:
        saved = self.text(key)
        return next((name for name in names if name == saved), usual)

    def count(self, key: str, usual: int) -> int:
        saved = self.text(key)
        return int(saved) if re.fullmatch("[0-9]{1,9}", saved) else usual

    def flag(self, key: str, usual: bool) -> bool:
        value = self._value(key)  # text once it has been through the file
        if isinstance(value, bool):
            return value
        return {"true": True, "false": False}.get(self.text(key), usual)

    def data(self, key: str) -> QByteArray:
        """Checked, since one wrong byte in a window's layout can make Qt hang as it reads it."""
        value, checksum = self._value(key), self.text(f"{key}-checksum")
        if isinstance(value, QByteArray) and checksum in ("", _checksum(value)):  # 1.0 kept none
            return value
        return QByteArray()

    def put(self, key: str, value: str | list[str] | bool | QByteArray) -> None:
        self._store.setValue(key, value)
        if isinstance(value, QByteArray):
            self._store.setValue(f"{key}-checksum", _checksum(value))

    def remove(self, key: str) -> None:
        self._store.remove(key)

    def _value(self, key: str) -> object:
        try:
            return self._store.value(key)
        except RuntimeError:  # a value that PySide cannot turn into an object
            return None


def _checksum(data: QByteArray) -> str:
    return f"{zlib.crc32(data.data()):08x}"

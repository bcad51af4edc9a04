"""Keeps a fault in an event handler from ending the process, and the unsaved work with it."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

Class = TypeVar("Class", bound=type)

OTHER_HANDLERS = ("event", "paint", "drawBackground")


def survives_faults(kind: Class) -> Class:
    """For a class whose handlers run inside an `event` or a `viewportEvent` of ours.

    There, on Python 3.11, PySide6 6.12 crashes on an exception that C code has raised, such as an
    IndexError. Python makes the exception's object only when it is caught, and PySide expects one.
    """
    for name, handler in list(vars(kind).items()):
        if name.endswith("Event") or name in OTHER_HANDLERS:
            setattr(kind, name, _catching(handler))
    return kind


def _catching(handler: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(handler)
    def handle(*arguments: Any) -> Any:
        try:
            return handler(*arguments)
        except Exception:
            raise

    return handle

"""Options that several commands share, and that reach a command as one value."""

import functools
from collections.abc import Callable, Mapping
from typing import Any

import click

Callback = Callable[..., Any]
OptionTable = Mapping[str, tuple[str, dict[str, Any]]]  # by field: the flag, and Click's settings


def option_group(
    keyword: str, table: OptionTable, build: Callable[..., object], **shared: Any
) -> Callable[[Callback], Callback]:
    """A decorator that adds the options, and passes on `build(**their values)` as `keyword`."""

    def decorate(command: Callback) -> Callback:
        @functools.wraps(command)
        def gathered(**keywords: Any) -> Any:
            value = build(**{field: keywords.pop(field) for field in table})
            return command(**keywords, **{keyword: value})

        for field, (flag, settings) in reversed(list(table.items())):
            click.option(flag, field, **shared, **settings)(gathered)
        return gathered

    return decorate

"""`mazeapp trace`."""

import click


@click.command()
def trace() -> None:
    raise NotImplementedError

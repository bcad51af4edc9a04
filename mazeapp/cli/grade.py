"""`mazeapp grade`."""

import click


@click.command()
def grade() -> None:
    raise NotImplementedError

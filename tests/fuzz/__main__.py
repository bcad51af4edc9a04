"""Fuzzes one reader with Atheris. It may raise MazeError and nothing else.

    .venv/bin/pip install atheris
    .venv/bin/python -m tests.fuzz TARGET CORPUS_FOLDER -max_total_time=600

The targets are in targets.py. An empty corpus folder is seeded with the target's examples. Atheris
cannot see into compiled modules, so fuzz `trace` in a checkout where the engine is interpreted.
"""

import random
import sys
import warnings
from pathlib import Path

import atheris

from tests.fuzz.mutating import with_other_values

# Some modules are loaded only when a file needs them, so this lasts for the whole run.
with atheris.instrument_imports(include=["mazeapp"]):
    from mazeapp.engine import limits

    # A few bytes can ask for a maze at the limit, which is lawful but would take up the whole run.
    limits.MAX_TILES = 200_000

    from tests.fuzz.targets import TARGETS

    def mutate(data, most_bytes, seed):
        chance = random.Random(seed)
        if target.worded and chance.random() < 0.6:
            return (data[:1] + with_other_values(data[1:], chance))[:most_bytes]
        return atheris.Mutate(data, most_bytes)

    if len(sys.argv) < 3 or sys.argv[1] not in TARGETS:
        sys.exit(f"Give a target ({', '.join(TARGETS)}) and a folder for its corpus.")
    target, corpus = TARGETS[sys.argv.pop(1)], Path(sys.argv[1])
    if not any(corpus.glob("*")):
        corpus.mkdir(parents=True, exist_ok=True)
        for number, example in enumerate(target.inputs()):
            (corpus / f"seed-{number}").write_bytes(example)
    warnings.simplefilter("error")
    atheris.Setup(sys.argv, target.run, custom_mutator=mutate)
    atheris.Fuzz()

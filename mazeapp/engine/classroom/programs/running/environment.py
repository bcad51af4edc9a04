"""The environment that someone else's program is given."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def users_environment() -> dict[str, str]:
    """Without what the executable set for itself."""
    environment = dict(os.environ)
    bundle = getattr(sys, "_MEIPASS", None)
    if bundle is None:
        return environment
    with suppress(OSError):  # Linux keeps it as it was before any Python ran
        entries = os.fsdecode(Path("/proc/self/environ").read_bytes()).split("\0")
        environment = dict(entry.split("=", 1) for entry in entries if "=" in entry)
    return without_bundle(environment, Path(bundle))


def without_bundle(environment: dict[str, str], bundle: Path) -> dict[str, str]:
    """Drop the launcher's and PyInstaller's variables, and the bundle's folders in search paths."""
    kept, added = {}, ("_MAZEAPP_ADDED", environment.get("_MAZEAPP_ADDED"))
    for name, value in environment.items():
        places = value.split(os.pathsep)
        if name.endswith("PATH"):
            places = [place for place in places if not Path(place).is_relative_to(bundle)]
        is_ours = name in added or name.startswith(("_PYI_", "_MEIPASS", "LD_LIBRARY_PATH_ORIG"))
        if places and not is_ours:
            kept[name] = os.pathsep.join(places)
    return kept

"""Puts the guide and the compiled engine in the wheel. With no C compiler, it is pure Python."""

import runpy
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class EngineHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.libraries = tempfile.TemporaryDirectory()
        if version == "editable":  # it runs the source, which compile_engine.py keeps up to date
            return
        bundled = runpy.run_path(f"{self.root}/mazeapp/bundled.py")  # it is not installed yet
        for file in bundled["guide_files"]():
            place = f"mazeapp/resources/guide/{file.as_posix()}"
            build_data["force_include"][str(bundled["guide_folder"]() / file)] = place
        folder = Path(self.libraries.name)
        script = Path(self.root, "packaging", "compile_engine.py")
        subprocess.run([sys.executable, script, folder], check=True)
        for library in sorted(file for file in folder.rglob("*") if file.is_file()):
            build_data["force_include"][str(library)] = library.relative_to(folder).as_posix()
            build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.libraries.cleanup()

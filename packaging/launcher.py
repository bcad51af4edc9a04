"""Where the executable starts."""

import os
import sys

# Windows gives a windowed program no streams, and writing to None would end it.
for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
    if getattr(sys, name) is None:
        setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115

if sys.platform == "linux":
    # The loader has read this already. A viewer that we start must not get our libraries.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original

if sys.platform != "darwin":
    # In place of PyInstaller's hook, which would load Qt for every command.
    plugins = "PySide6/plugins" if sys.platform == "win32" else "PySide6/Qt/plugins"
    os.environ["QT_PLUGIN_PATH"] = f"{os.path.dirname(__file__)}/{plugins}"  # noqa: PTH120

# NumPy would start a thread for each core, for linear algebra that nothing here does.
if (name := "OPENBLAS_NUM_THREADS") not in os.environ:
    os.environ[name], os.environ["_MAZEAPP_ADDED"] = "1", name  # so that `without_bundle` drops it

if sys.argv[1:2] == ["--draw-svg"]:  # svg_drawer.FLAG, which would be slow to import
    from mazeapp.engine.decoders.svg_drawer import main
else:
    from mazeapp.cli import main

main()

"""What is needed from a Linux system. Run as a script, it lists the Debian packages for Qt."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

# Each library, and the Debian or Ubuntu package that holds it.
LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libzstd.so.1": "libzstd1",
}


def missing_libraries() -> list[str]:
    ldconfig = shutil.which("ldconfig") or shutil.which("ldconfig", path="/sbin:/usr/sbin")
    if sys.platform != "linux" or not ldconfig:
        return []
    listing = subprocess.run([ldconfig, "-p"], capture_output=True, text=True, errors="replace")
    if listing.returncode:  # no cache to ask, as on NixOS
        return []
    present = set(listing.stdout.split())
    extra = [folder for folder in os.getenv("LD_LIBRARY_PATH", "").split(":") if folder]
    return [
        name
        for name in LIBRARIES
        if name not in present and not any(Path(folder, name).exists() for folder in extra)
    ]


def provide_libraries() -> None:
    """Install what is missing, or say how to. Commands that draw nothing work without."""
    if not (missing := missing_libraries()):
        return
    if shutil.which("apt-get"):
        provide_packages([LIBRARIES[name] for name in missing])
        return
    advice = "Install the packages that hold them."
    for manager in filter(shutil.which, ("dnf", "zypper")):  # these find a package by its library
        command = ["sudo", manager, "install", *(f"{name}()(64bit)" for name in missing)]
        advice = f"Install them with:\n  {shlex.join(command)}"
    print(f"The window needs {', '.join(missing)}. {advice}", file=sys.stderr)


def complete_python() -> None:
    """Debian's own Python comes without `venv`, and without the headers that a compiler needs."""
    if sys.base_prefix != "/usr" or not shutil.which("apt-get"):
        return
    has_headers = Path(sysconfig.get_path("include"), "Python.h").is_file()
    lacks = {"venv": not find_spec("ensurepip"), "dev": shutil.which("cc") and not has_headers}
    if parts := [part for part, lacking in lacks.items() if lacking]:
        provide_packages([f"python3.{sys.version_info.minor}-{part}" for part in parts])


def provide_packages(packages: list[str]) -> None:
    """Install Debian packages if this is root, or else print the command that would."""
    install = ["apt-get", "install", "-y", "--no-install-recommends", *packages]
    if sys.platform == "linux" and os.geteuid() == 0:
        print(f"Installing {', '.join(packages)}.", file=sys.stderr)
        _apt(["apt-get", "update"])  # one broken source fails this, yet the rest may serve
        if _apt(install):
            return
    print(
        "Some system packages are missing. Install them with:\n"
        f"  sudo apt-get update && sudo {shlex.join(install)}",
        file=sys.stderr,
    )


def _apt(command: list[str]) -> bool:
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    result = subprocess.run(
        [*command, "-qq"], stdin=subprocess.DEVNULL, stdout=sys.stderr, env=environment
    )
    return result.returncode == 0


if __name__ == "__main__":
    print(*LIBRARIES.values(), sep="\n")

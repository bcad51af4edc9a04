"""Builds dist/mazeapp with PyInstaller, and an archive of it to hand to users."""

import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from icons import SVG, draw
from installer import find_makensis, write_installer
from locking import exclusive

from mazeapp import APP_NAME, __version__
from mazeapp.engine.progress import COMPILED

PACKAGING = Path(__file__).resolve().parent
DIST, WORK = PACKAGING.parent / "dist", PACKAGING.parent / "build" / "executable"
FOLDER = DIST / "mazeapp"
LINUX_ICON_SIZES = (16, 24, 32, 48, 64, 128, 256)


def archive_path(system: str, suffix: str) -> Path:
    return DIST / f"mazeapp-{__version__}-{system}-{platform.machine().lower()}{suffix}"


def archive_for_linux() -> Path:
    for name in ("install.sh", "uninstall.sh"):
        Path(shutil.copy(PACKAGING / "linux" / name, FOLDER)).chmod(0o755)
    shutil.copy(PACKAGING / "linux" / "README.txt", FOLDER)
    shared = {
        "applications/mazeapp.desktop": PACKAGING / "linux" / "mazeapp.desktop",
        "mime/packages/mazeapp.xml": PACKAGING / "linux" / "mazeapp.xml",
        "icons/hicolor/scalable/apps/mazeapp.svg": SVG,
    }
    for place, source in shared.items():
        shutil.copy(source, shared_path(place))
    for size in LINUX_ICON_SIZES:
        draw(size).save(shared_path(f"icons/hicolor/{size}x{size}/apps/mazeapp.png"))
    path = archive_path("linux", ".tar.gz")
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(FOLDER, FOLDER.name, filter=without_owner)
    return path


def shared_path(place: str) -> Path:
    path = FOLDER / "share" / place
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def archive_for_windows() -> Path:
    path = Path(shutil.make_archive(str(archive_path("windows", "")), "zip", DIST, FOLDER.name))
    if find_makensis():
        print(f"Built {write_installer(path)}")
    return path


def archive_for_macos() -> Path:
    path = archive_path("macos", ".zip")
    # Unlike zipfile, ditto keeps the links and the signature that the bundle depends on.
    subprocess.run(["ditto", "-ck", "--keepParent", DIST / f"{APP_NAME}.app", path], check=True)
    return path


ARCHIVERS = {"linux": archive_for_linux, "win32": archive_for_windows, "darwin": archive_for_macos}


def main() -> None:
    if not COMPILED:
        sys.exit("The executable needs the compiled engine. Install a C compiler and try again.")
    with exclusive(WORK.with_suffix(".lock")):
        shutil.rmtree(WORK, ignore_errors=True)  # PyInstaller's cache misses changes to contents.py
        options = ["--noconfirm", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={WORK}"]
        spec = PACKAGING / "mazeapp.spec"
        if subprocess.run([sys.executable, "-m", "PyInstaller", *options, spec]).returncode:
            sys.exit("PyInstaller failed; the cause is above.")
        shutil.copytree(WORK / "mazeapp" / "licences", FOLDER / "licences")
        print(f"Built {FOLDER} and {ARCHIVERS[sys.platform]()}")


if __name__ == "__main__":
    main()

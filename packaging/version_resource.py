"""What Windows shows of a program in its Properties, in "Open with" and in the Task Manager."""

from typing import Any

from PyInstaller.utils.win32 import versioninfo  # type: ignore[import-untyped]

from mazeapp import APP_NAME, __version__

ENGLISH, UNICODE = 0x409, 1200


def version_resource(program: str) -> Any:
    numbers = (*map(int, __version__.split(".")), 0)  # noqa: RUF048 - a release is three numbers
    texts = {
        "FileDescription": APP_NAME if program == APP_NAME else f"{APP_NAME} commands",
        "FileVersion": __version__,
        "InternalName": program,
        "OriginalFilename": f"{program}.exe",
        "ProductName": APP_NAME,
        "ProductVersion": __version__,
    }
    strings = [versioninfo.StringStruct(name, text) for name, text in texts.items()]
    table = versioninfo.StringTable(f"{ENGLISH:04X}{UNICODE:04X}", strings)
    languages = versioninfo.VarStruct("Translation", [ENGLISH, UNICODE])
    return versioninfo.VSVersionInfo(
        versioninfo.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [versioninfo.StringFileInfo([table]), versioninfo.VarFileInfo([languages])],
    )

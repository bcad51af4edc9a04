# PyInstaller's recipe for one folder on Linux, Windows and macOS. build_executable.py runs it.

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF

PACKAGING, WORK = Path(CONF["specpath"]), Path(CONF["workpath"])
ROOT = PACKAGING.parent
sys.path[:0] = [str(PACKAGING), str(ROOT)]

import contents  # noqa: E402
from icons import write_icon, write_side_picture  # noqa: E402
from licences import write_licences  # noqa: E402
from trimming import precompiled_shiboken, stripped, with_small_xau  # noqa: E402

from mazeapp import APP_NAME, __version__  # noqa: E402

DUNGEON_TYPE = "org.mazeapp.dungeon"
MACOS_PLIST = {
    "CFBundleDisplayName": APP_NAME,
    "CFBundleVersion": __version__,
    "LSApplicationCategoryType": "public.app-category.education",
    "NSHighResolutionCapable": True,
    "NSRequiresAquaSystemAppearance": False,
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": DUNGEON_TYPE,
            "UTTypeDescription": "Dungeon",
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {"public.filename-extension": ["dungeon"]},
        }
    ],
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Dungeon",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [DUNGEON_TYPE],
        },
        {
            "CFBundleTypeName": "Maze",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Alternate",  # many programs have a .dat
            "CFBundleTypeExtensions": ["dat", "DAT"],
        },
    ],
}


def program(name, **options):
    return EXE(archive, scripts, exclude_binaries=True, name=name, upx=False, **options)


analysis = Analysis(
    [str(PACKAGING / "launcher.py")],
    pathex=[str(ROOT)],
    datas=contents.data_files(),
    hiddenimports=contents.own_modules(),
    excludes=contents.unused_modules(),
    # Every launch imports these, and unpacking them from the archive takes a twentieth of it.
    module_collection_mode=dict.fromkeys(("mazeapp", "numpy._core", "numpy.lib"), "pyc"),
)
archive = PYZ(analysis.pure)
replaced = {"pyi_rth_pyside6"} if sys.platform != "darwin" else set()  # by launcher.py
scripts = [script for script in analysis.scripts if script[0] not in replaced]
files = list(filter(contents.is_wanted, [*analysis.binaries, *analysis.datas]))
files += write_licences([*files, *analysis.pure], WORK / "licences")
if sys.platform == "linux":
    files = [with_small_xau(entry, analysis.binaries) for entry in files]
    files = [stripped(entry, WORK) for entry in files] + precompiled_shiboken(WORK)

if sys.platform == "win32":
    from version_resource import version_resource

    icon = str(write_icon(WORK / "icon.ico"))
    write_side_picture(WORK / "side.bmp")
    programs = [
        program(name, console=name != APP_NAME, icon=icon, version=version_resource(name))
        for name in (APP_NAME, "mazeapp")
    ]
else:
    programs = [program("mazeapp", console=sys.platform != "darwin")]
folder = COLLECT(*programs, files, name="mazeapp", upx=False)

if sys.platform == "darwin":
    from PyInstaller.building.osx import BUNDLE

    BUNDLE(
        folder,
        name=f"{APP_NAME}.app",
        icon=str(write_icon(WORK / "icon.icns")),
        bundle_identifier="org.mazeapp.MazeStudio",
        version=__version__,
        info_plist=MACOS_PLIST,
    )

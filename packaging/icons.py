"""Draws resources/icon.svg in the form that each platform wants."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SVG = Path(__file__).resolve().parent.parent / "resources" / "icon.svg"
SIZES = {".ico": (256, 128, 64, 48, 32, 24, 16), ".icns": (1024, 512, 256, 128, 64, 32)}


def draw(size: int) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))


def write_side_picture(path: Path) -> None:
    """The strip beside the installer's first and last pages: 164x314, doubled to stay sharp."""
    strip, icon = Image.new("RGB", (328, 628), "#dfe9f8"), draw(208)
    strip.paste(icon, (60, 60), icon)
    strip.save(path)


def write_icon(path: Path) -> Path:
    """An .ico or an .icns, with each size drawn afresh rather than scaled."""
    sizes = SIZES[path.suffix]
    largest, *others = map(draw, sizes)
    largest.save(path, append_images=others, sizes=[(size, size) for size in sizes])
    return path

"""The picture that a maze was read from, as Qt can paint it."""

from dataclasses import dataclass

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from mazeapp.engine.decoders.kinds import picture_kind
from mazeapp.engine.progress import Progress


@dataclass(frozen=True)
class Original:
    image: QImage  # upright, on white paper, and perhaps shrunk
    size: QSize  # before it was shrunk: a Fit counts in these pixels


def decode_original(data: bytes, progress: Progress, longest: int | None = None) -> Original:
    """With no side over `longest` pixels. `data` is a picture; any thread may call this."""
    from PIL import Image

    from mazeapp.engine.decoders.pixels import in_eight_bits, open_picture

    kind = picture_kind(data)
    assert kind
    image = in_eight_bits(open_picture(data, kind, progress))
    size = QSize(*image.size)
    if image.has_transparency_data:
        clear, image = image.convert("RGBA"), Image.new("RGB", image.size, "white")
        image.paste(clear, mask=clear)
    elif image.mode in ("1", "P"):  # which would be shrunk by dropping pixels
        image = image.convert("L" if image.mode == "1" else "RGB")
    if longest:
        image.thumbnail((longest, longest), Image.Resampling.BOX)
    progress.advance(0)
    pixels = image.convert("RGB").tobytes()
    packed = QImage(pixels, *image.size, 3 * image.width, QImage.Format.Format_RGB888)
    return Original(packed.convertToFormat(QImage.Format.Format_RGB32), size)

"""Makes a PDF depend on its pages alone, so that two can be compared byte for byte."""

import hashlib
import re
from uuid import UUID

DATES = re.compile(rb'/(?:Creation|Mod)Date \(D:[^)]*\)|xmp:\w+Date="[^"]*"')
DOCUMENT_ID = re.compile(rb'xmpMM:DocumentID="uuid:([-0-9a-f]{36})"')


def repeatable(pdf: bytes) -> bytes:
    """Without Qt's dates, and with a hash for its random id. No length changes, nor any offset."""
    pdf = DATES.sub(lambda date: b" " * len(date[0]), pdf)
    random_id, blank = DOCUMENT_ID.findall(pdf)[0], str(UUID(int=0)).encode()
    digest = hashlib.sha256(_with_id(pdf, random_id, blank)).digest()
    return _with_id(pdf, random_id, str(UUID(bytes=digest[:16])).encode())


def _with_id(pdf: bytes, old: bytes, new: bytes) -> bytes:
    """The metadata has it as text, and the trailer in hexadecimal."""
    return pdf.replace(old, new).replace(old.hex().encode(), new.hex().encode())

"""Users' words, made safe for the formats that carry them."""

import html
import re

# XML 1.0 cannot hold these even as references, and no font draws them.
UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
REFERENCES = {ord(space): f"&#{ord(space)};" for space in "\t\n\r"}


def xml_text(text: str) -> str:
    """For an element's content, or an attribute's value."""
    return html.escape(UNWRITABLE.sub("\ufffd", text)).translate(REFERENCES)


def one_line(text: str) -> str:
    return UNWRITABLE.sub("\ufffd", re.sub(r"[\t\n\r\u2028\u2029]+", " ", text))

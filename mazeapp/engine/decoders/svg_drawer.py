"""A program of its own: takes an SVG on standard input, and writes it out as a PNG.

resvg holds the GIL, cannot be cancelled, and on some damaged drawings aborts its process.
This file imports nothing of ours, so that it starts at once.
"""

import sys

FLAG = "--draw-svg"  # which has the executable run this, and not a command
# resvg's own defaults are fonts that only Windows and macOS have.
SERIF, SANS = ("DejaVu Serif", "DejaVu Sans") if sys.platform == "linux" else (None, None)


def main() -> None:
    """The last argument is the longer side, in pixels."""
    import resvg_py

    drawing, side = sys.stdin.buffer.read().decode(), int(sys.argv[-1])
    try:
        png = resvg_py.svg_to_bytes(
            drawing,
            width=side,
            height=side,
            dpi=96,
            skip_system_fonts="text" not in drawing,
            serif_family=SERIF,
            sans_serif_family=SANS,
        )
    except BaseException:  # a panic in Rust is no Exception, and the executable would show a dialog
        sys.exit(1)
    sys.stdout.buffer.write(png)
    sys.stdout.flush()


if __name__ == "__main__":
    main()

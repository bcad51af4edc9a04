"""Changes a text's values and keeps its syntax, which random bytes seldom do in JSON or TOML."""

import re

STRING = rb'"(?:[^"\\\n]|\\.)*"'
VALUE = re.compile(
    rb"-?[0-9][0-9.e]*|true|false|null|" + STRING + rb"|\[[^\[\]{}]*\]|\{[^{}]*\}", re.DOTALL
)
AWKWARD = [
    *b"0 1 2 3 -1 15 16 255 256 1000 65536 2147483648 -2147483649 1e999 0.5 1e-320".split(),
    *b"NaN Infinity nan inf true false null 1979-05-27 [] {} [[]] [0,0] [0,1,1] [1,0,0]".split(),
    *rb'"" "\u0000" "\ud800" "\n" "0" "0x0" "1x1" "nan" "*" "." "~" "/"'.split(),
    *(f'"{text}"'.encode() for text in ("²", "٣", "İ", "é🗝", " ", "9" * 30, "x" * 300)),
    b"9" * 30,
    b"9" * 5000,
]


def with_other_values(text, chance):
    # A search from anywhere in the text finds lists and objects, and also the values inside them.
    found = VALUE.search(text, chance.randint(0, len(text)))
    if not found:
        return text
    other = VALUE.search(text, chance.randint(0, len(text))) or found
    number = str(chance.randint(-2, 20)).encode()
    value = chance.choice(
        [*chance.sample(AWKWARD, 2), other[0], number, found[0] + b"," + found[0]]
    )
    return text[: found.start()] + value + text[found.end() :]

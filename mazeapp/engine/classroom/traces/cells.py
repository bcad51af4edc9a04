# cython: boundscheck=False
"""Reads a verb and a cell, however a program punctuates them."""

import string

import numpy as np

from mazeapp.engine.classroom.traces.codes import VERBS
from mazeapp.engine.grids.directions import NONE

OTHER, LETTER, DIGIT, BLANK, MARK, CLOSER = range(6)  # the kinds of byte
MINUS, POINT = b"-."
LEVEL, ROW, COL, FILLER = range(len(VERBS), len(VERBS) + 4)  # words that may come before a number
MEANINGS = {verb: index for index, verb in enumerate(VERBS)} | {
    "r": ROW,
    "c": COL,
    "l": LEVEL,
    "row": ROW,
    "col": COL,
    "column": COL,
    "level": LEVEL,
    "cell": FILLER,
    "at": FILLER,
}
LONGEST_WORD = 12  # letters, at five bits each
HUGE_NUMBER = 999_999_999  # stands for any larger number


class CellReader:
    """Moves `at` through a text that ends in a null byte, which stops every loop."""

    def __init__(self, blanks: bytes) -> None:
        kinds = np.full(256, OTHER, np.uint8)
        kinds[list(string.ascii_letters.encode() + b"_")] = LETTER
        kinds[list(string.digits.encode())] = DIGIT
        kinds[list(blanks)] = BLANK
        kinds[list(b",;:=([{<|/-\"'") + list(range(128, 256))] = MARK
        kinds[list(b")]}>")] = CLOSER
        self.kinds = kinds.data
        packed = [sum((ord(c) & 31) << 5 * i for i, c in enumerate(word)) for word in MEANINGS]
        self.words = np.array(packed, np.longlong).data
        self.meanings = np.array(list(MEANINGS.values()), np.int32).data
        self.level = self.row = self.col = 0
        self.begin(b"\0")

    def begin(self, text: bytes) -> None:
        self.text = memoryview(text)
        self.at = 0

    def kind(self) -> int:
        return self.kinds[self.text[self.at]]

    def at_digit(self) -> bool:
        return self.kind() == DIGIT

    def at_letter(self) -> bool:
        return self.kind() == LETTER

    def skip_blanks(self) -> None:
        while self.kind() == BLANK:
            self.at += 1

    def skip_marks(self, closers: bool) -> None:
        while self.kind() == BLANK or self.kind() == MARK or (closers and self.kind() == CLOSER):
            self.at += 1

    def word(self) -> int:
        """The meaning of the letters here, in either case, or NONE."""
        packed = letter = length = 0
        while self.at_letter():
            letter = self.text[self.at] & 31
            if length < LONGEST_WORD:
                packed |= letter << 5 * length
            length += 1
            self.at += 1
        for index in range(len(self.words)):
            if self.words[index] == packed:
                return self.meanings[index]
        return NONE

    def number(self) -> int:
        negative = self.text[self.at - 1] == MINUS and self.kinds[self.text[self.at - 2]] != DIGIT
        value = 0
        while self.at_digit():
            value = (
                HUGE_NUMBER if value > HUGE_NUMBER // 10 else 10 * value + (self.text[self.at] & 15)
            )
            self.at += 1
        return -value if negative else value

    def cell(self, most: int) -> int:
        """Read up to `most` numbers after a verb, and say how many. 1 is anything garbled."""
        self.level = self.row = self.col = count = 0
        label = row_place = NONE
        while count < most and label != COL:
            before = self.at
            self.skip_marks(count < 2)  # in `(1, 5) 3`, the bracket ends the cell
            label = FILLER
            while label == FILLER and self.at_letter():
                label = self.word()
                self.skip_marks(False)
            if label < LEVEL or not self.at_digit():
                self.at = before
                break
            if label == LEVEL and count == 0:
                most = 3
            elif label == ROW:
                row_place = count
            self.level, self.row, self.col = self.row, self.col, self.number()
            count += 1
        if count < 2:
            return count
        fraction = self.text[self.at] == POINT and self.kinds[self.text[self.at + 1]] == DIGIT
        mislabelled = row_place != NONE and row_place != count - 2
        return 1 if fraction or mislabelled or self.at_letter() else count

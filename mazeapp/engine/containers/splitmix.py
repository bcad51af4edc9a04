"""Our own random numbers, so that a seed gives the same maze everywhere and in every release."""

import os


class Random:
    """SplitMix64."""

    def __init__(self, seed: int) -> None:
        self.state = int(seed) % 2**64

    def bits(self) -> int:
        # Compiled, a module's constants are fetched from memory at each use, and these are not.
        word = 0xFFFFFFFFFFFFFFFF  # C wraps round by itself; Python needs the mask
        gamma, mix_1, mix_2 = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB
        self.state = (self.state + gamma) & word
        mixed = ((self.state ^ self.state >> 30) * mix_1) & word
        mixed = ((mixed ^ mixed >> 27) * mix_2) & word
        return mixed ^ mixed >> 31

    def below(self, bound: int) -> int:
        """A number from 0 to `bound` - 1."""
        return (self.bits() >> 32) * bound >> 32


def fresh_seed() -> int:
    """A seed short enough to read aloud."""
    return int.from_bytes(os.urandom(8)) % 1_000_000

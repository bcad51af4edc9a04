"""Checks that what a rule leaves to chance happens about as often as it should."""

from collections import defaultdict

MOST_DEVIATIONS = 4.5  # a fair source strays this far once in 150,000 tallies
LEAST_VARIANCE = 10  # with less, a tally is too short to show a bias


class Odds:
    def __init__(self):
        self.tallies = defaultdict(list)

    def toss(self, what, happened, probability):
        self.tallies[what].append((bool(happened), probability))

    def choice(self, what, chosen, options):
        """`chosen` must be one of the options, which are all as likely."""
        options = list(options)
        assert chosen in options, what
        self.toss(f"{what}: the first", chosen == options[0], 1 / len(options))
        self.toss(f"{what}: the last", chosen == options[-1], 1 / len(options))
        self.toss(f"{what}: the greatest", chosen == max(options), 1 / len(options))
        half = len(options) // 2
        self.toss(f"{what}: in the first half", chosen in options[:half], half / len(options))

    def check(self):
        for what, tosses in self.tallies.items():
            excess = sum(happened - probability for happened, probability in tosses)
            variance = sum(probability * (1 - probability) for _, probability in tosses)
            assert variance >= LEAST_VARIANCE, f"{what}: too few to judge"
            assert abs(excess) <= MOST_DEVIATIONS * variance**0.5, f"{what}: off by {excess:+.0f}"

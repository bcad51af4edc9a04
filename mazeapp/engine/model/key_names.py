"""The names that keys are given, unless the user types others."""

KEY_NAMES = (
    "brass", "iron", "ruby", "jade", "sapphire", "silver", "gold", "amethyst",
    "copper", "crystal", "bone", "obsidian", "coral", "oak", "turquoise", "moss",
)  # fmt: skip

"""What a typed question is about."""

from collections.abc import Sequence

FILLER = frozenset(
    "a an are can do does for how i in is my of on the to what when where".split()  # noqa: SIM905
)
# By an entry's key, what a newcomer may call it.
OTHER_NAMES = {
    "victory": ("win", "winning", "goal"),
    "colonies": ("colony",),
    "census": ("population",),
    "hunger": ("starve", "starving", "starvation", "famine"),
    "field_time": ("ticks",),
    "colonising": ("settle", "settling", "colonise", "colonize", "colonizing"),
    "units": ("ships", "berths"),
    "raids": ("raiders",),
    "advances": ("technology", "tech level"),
    "difficulty": ("constant",),
    "resources.credits": ("money",),
    "resources.smithore": ("ore",),
}


def subject_words(words: Sequence[str]) -> Sequence[str]:
    """Returns the words that name a question's subject, such as `win` of `how to win`, or else all."""
    return [word for word in words if word not in FILLER] or words

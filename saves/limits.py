"""How large each kind of file may be. docs/saves.md gives the reasons."""

from engine.base.errors import require

_KIB, _MIB = 2**10, 2**20

LARGEST_SAVE = 64 * _MIB
LARGEST_SCENARIO = 4 * _MIB
LARGEST_TYPED = 1 * _MIB  # a rule, order or what-if file
LARGEST_SETTINGS = 256 * _KIB
LARGEST_HALL_ENTRY = 64 * _KIB

# Reading takes time for each value rather than for each byte, and every value comes with one of these.
_MARKS = b"\n=,.[\"'"
MOST_MARKS = 7_000_000


def check_size(size: int, largest: int) -> None:
    """Raises BadData if the size is over the limit."""
    limit = f"{largest // _MIB} MiB" if largest >= _MIB else f"{largest // _KIB} KiB"
    require(size <= largest, f"the file is over the limit of {limit}")


def check_density(data: bytes) -> None:
    """Raises BadData for a file with far more values than any campaign has."""
    require(
        len(data) <= MOST_MARKS or len(data) - len(data.translate(None, _MARKS)) <= MOST_MARKS,
        f"the file is over the limit of {MOST_MARKS:,} line ends and punctuation marks",
    )


def check_save(data: bytes) -> None:
    """Raises BadData for a save that is too large to open."""
    check_size(len(data), LARGEST_SAVE)
    check_density(data)

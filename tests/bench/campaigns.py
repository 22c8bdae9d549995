"""Late campaigns for the benchmarks, played once by the computer and kept between runs."""

import hashlib
import shutil
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from engine.ai.whole_turn import play_turn
from saves.folder import load, save
from tests.bench.full_galaxy import filled
from tests.builders.states import generated
from tests.chores.pins import PINNED

SEED = 1
SETTLING_TURNS = 2
# The pins change whenever the same seed would give another campaign.
_PINS = (PINNED / "standard.txt").read_bytes()
_KEPT = Path(__file__).with_name(".campaigns") / hashlib.sha256(_PINS).hexdigest()[:12]
_COPIES = TemporaryDirectory(prefix="farlanes-bench-")


def _contests(systems, turn, rivals):
    """Seed by seed, the games still undecided in which the player has an even share of colonies or more."""
    for seed in count(SEED):
        game = generated(seed, systems, rivals=rivals, skill="novice")
        while game.turn < turn and not game.verdict:
            game = play_turn(game, "standard")
        sizes = [len(empire.colonies) for empire in game.empires]
        if not game.verdict and sizes[0] * len(sizes) >= sum(sizes):
            yield game


def _played(game, turn):
    while game.turn < turn:
        game = play_turn(game, "standard")
    return game


def _filled(systems):
    """The medium campaign repeated across a large galaxy, and played until its fleets have orders again."""
    model = load(medium())
    return _played(filled(model, systems), model.turn + SETTLING_TURNS)


def _copy_of(name, make) -> Path:
    kept = _KEPT / f"{name}.toml"
    if not kept.exists():
        _KEPT.mkdir(parents=True, exist_ok=True)
        save(make(), kept)
    return Path(shutil.copy(kept, mkdtemp(dir=_COPIES.name)))


def late(systems=100, turn=120, rivals=5) -> Path:
    """A copy of the save, alone in a new folder."""
    return _copy_of(f"{systems}-{turn}-{rivals}", lambda: next(_contests(systems, turn, rivals)))


def medium() -> Path:
    """A copy of turn 100 of eight `standard` empires in 100 systems, alone in a new folder.

    It takes the first seed on which the player still has a colony, and so sliders to move.
    """
    games = (_played(generated(seed, 100, rivals=7), 100) for seed in count(SEED))
    return _copy_of("100-standard", lambda: next(game for game in games if game.empires[0].colonies))


def full(systems=2000) -> Path:
    """A copy of a save in which the whole galaxy is settled, alone in a new folder."""
    return _copy_of(f"{systems}-full", lambda: _filled(systems))

"""Late campaigns for the benchmarks, played once by the computer and kept between runs."""

import hashlib
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from engine.ai.playing import play_turn
from saves.store import save
from tests.engine.digests import PINS
from tests.engine.states import generated

SEED = 1
# The pins change whenever the same seed would give another campaign.
_KEPT = Path(__file__).with_name(".campaigns") / hashlib.sha256(PINS.read_bytes()).hexdigest()[:12]
_COPIES = TemporaryDirectory(prefix="farlanes-bench-")


def late(systems=100, turn=120, rivals=5) -> Path:
    """A copy of the save, alone in a new folder. Novice rivals leave the player a large empire."""
    kept = _KEPT / f"{systems}-{turn}-{rivals}.toml"
    if not kept.exists():
        game = generated(SEED, systems, rivals=rivals, skill="novice")
        while game.turn < turn:
            game = play_turn(game, "standard")
        _KEPT.mkdir(parents=True, exist_ok=True)
        save(game, kept)
    return Path(shutil.copy(kept, mkdtemp(dir=_COPIES.name)))

"""Whole campaigns, pinned. When the rules or the planners change on purpose, `./run pin` renews them."""

import hashlib
import json
from pathlib import Path

from engine.ai.playing import play_turn
from saves.codec import encode
from tests.engine.states import generated

PINS = Path(__file__).with_suffix(".json")
CAMPAIGNS = {
    "standard": (64, {"seed": 4, "systems": 40}),
    "expert": (50, {"seed": 2, "systems": 24, "rivals": 2, "difficulty": "brutal", "race": "sarn"}),
    "novice": (30, {"seed": 9, "systems": 30, "difficulty": "easy", "race": "tessel"}),
}


def digest(skill):
    turns, settings = CAMPAIGNS[skill]
    game = generated(**settings)
    for _ in range(turns):
        game = play_turn(game, skill)
    return hashlib.sha256(encode(game)).hexdigest()[:16]


if __name__ == "__main__":
    PINS.write_text(json.dumps({skill: digest(skill) for skill in CAMPAIGNS}, indent=2) + "\n")

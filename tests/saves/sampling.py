"""Plays one small campaign with the rivals' planner, and writes it to saves/samples/ at three stages."""

from pathlib import Path

from engine.campaign import Campaign
from engine.records import replace
from engine.rules.loading import default_rules
from engine.rules.minds import STANDARD
from engine.setup import Setup
from engine.start import new_game
from saves import store

SAMPLES = Path(__file__).parents[2] / "saves" / "samples"
STAGES = {"early": 10, "middle": 55, "late": 110}


def main():
    campaign = Campaign(new_game("Sample", Setup(default_rules(), seed=1, systems=40, rivals=3)))
    for stage, turn in STAGES.items():
        while campaign.game.turn < turn:
            campaign.end_turn(STANDARD)
        store.save(replace(campaign.game, name=f"Sample, {stage}"), path := SAMPLES / f"{stage}.toml")
        print(path)


if __name__ == "__main__":
    main()

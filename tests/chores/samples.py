"""Plays one small campaign with the rivals' planner, and writes it to saves/samples/ at three stages."""

from pathlib import Path

from engine.base.records import replace
from engine.campaign import Campaign
from engine.newgame.first_turn import new_game
from engine.newgame.setup import Setup
from engine.rules.loading import default_rules
from engine.rules.minds import STANDARD
from saves import folder

SAMPLES = Path(__file__).parents[2] / "saves" / "samples"
STAGES = {"early": 10, "middle": 55, "late": 110}


def main():
    campaign = Campaign(new_game("Sample", Setup(default_rules(), seed=1, systems=56, rivals=4)))
    for stage, turn in STAGES.items():
        while campaign.game.turn < turn:
            campaign.end_turn(STANDARD)
        folder.save(replace(campaign.game, name=f"Sample, {stage}"), path := SAMPLES / f"{stage}.toml")
        print(path)


if __name__ == "__main__":
    main()

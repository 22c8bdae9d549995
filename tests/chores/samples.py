"""Plays one small campaign with the rivals' planner, and writes it to saves/samples/ at three stages."""

from itertools import count
from pathlib import Path

from engine.base.records import replace
from engine.campaign import Campaign
from engine.newgame.first_turn import new_game
from engine.newgame.setup import Setup
from engine.rules.loading import default_rules
from engine.rules.minds import STANDARD
from engine.view.own import view_of
from saves import folder
from tui.screens.diplomacy.parties import parties

SAMPLES = Path(__file__).parents[2] / "saves" / "samples"
STAGES = {"early": 10, "middle": 55, "late": 110}


def played(seed):
    setup = Setup(default_rules(), seed, systems=56, rivals=4, skill="standard")
    campaign, games = Campaign(new_game("Sample", setup)), {}
    for stage, turn in STAGES.items():
        while campaign.game.turn < turn:
            campaign.end_turn(STANDARD)
        games[stage] = replace(campaign.game, name=f"Sample, {stage}")
    return games


def fills_every_screen(game):
    view = view_of(game, 0)
    return game.verdict is None and len(view.empire.colonies) >= 10 and len(parties(view)) >= 2


def main():
    games = next(games for games in map(played, count(1)) if fills_every_screen(games["late"]))
    for stage, game in games.items():
        folder.save(game, path := SAMPLES / f"{stage}.toml")
        print(path, "seed", game.seed)


if __name__ == "__main__":
    main()

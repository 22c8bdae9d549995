"""Plays recipes over a run of seeds, and prints how often each wins."""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor

import engine
from sparring.bouts import STANDARD, Bout, play, summary
from sparring.recipes import RECIPES


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1")
    return int(text)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="./run spar", description=__doc__)
    parser.add_argument("recipes", nargs="+", choices=list(RECIPES))
    parser.add_argument("--seed", type=int, default=1, help="the first seed (default: 1)")
    parser.add_argument("--games", type=_count, default=10, help="how many seeds (default: 10)")
    parser.add_argument("--difficulty", default="brutal", help="default: brutal")
    parser.add_argument("--size", default="small", help="default: small")
    parser.add_argument("--paired", action="store_true", help=f"also play {STANDARD} in the same seat")
    parser.add_argument("--jobs", type=_count, default=os.cpu_count(), help="default: one for each core")
    asked = parser.parse_args(arguments)
    try:
        engine.new_game("Bout", seed=asked.seed, size=asked.size, difficulty=asked.difficulty)
    except (engine.BadData, engine.Refused) as error:
        parser.error(str(error))
    recipes = [*dict.fromkeys(asked.recipes), *[STANDARD] * asked.paired]
    seeds = range(asked.seed, asked.seed + asked.games)
    bouts = [Bout(recipe, seed, asked.difficulty, asked.size) for seed in seeds for recipe in recipes]
    outcomes = []
    with ProcessPoolExecutor(asked.jobs) as pool:
        for outcome in pool.map(play, bouts):
            outcomes.append(outcome)
            print(
                f"Seed {outcome.bout.seed}: {outcome.bout.recipe} {'won' if outcome.won else 'lost'} "
                f"on turn {outcome.turn} ({outcome.way}), with {outcome.colonies} colonies",
                flush=True,
            )
    for recipe in recipes:
        print(summary(recipe, outcomes))


if __name__ == "__main__":
    main()

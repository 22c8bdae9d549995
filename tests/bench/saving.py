"""The text of a save, turn after turn, against one `tomli_w.dumps` of the whole game."""

from pathlib import Path
from statistics import median
from time import process_time

import tomli_w

from engine.ai.whole_turn import play_turn
from engine.base import schema
from saves import codec, folder
from tests.bench.campaigns import late
from tests.bench.measuring import report
from tests.builders.states import generated

SAMPLE = Path(__file__).parents[1] / "saves" / "formats" / "1" / "war.toml"
TURNS = 9


def written_whole(game):
    """Leaves out the header and the rules, whose text either way would keep."""
    return tomli_w.dumps(schema.write(codec.body_of(game))).encode()


def timed(step, *arguments):
    start = process_time()
    result = step(*arguments)
    return (process_time() - start) * 1000, result


def compare(name, game):
    codec.encode(game)
    rows = []
    for _ in range(TURNS):
        playing, game = timed(play_turn, game, "standard")
        rows.append((playing, timed(codec.encode, game)[0], timed(written_whole, game)[0]))
    playing, by_sections, whole = map(median, zip(*rows, strict=True))
    report(f"Saving {name}", f"{by_sections:.0f} ms", f"under the {whole:.0f} ms of one dumps")
    report("  and playing the turn before it", f"{playing:.0f} ms", "none")


def run():
    compare("the late sample", folder.load(SAMPLE))
    compare("the late campaign", folder.load(late()))
    large = generated(1, 1000, rivals=5)
    for _ in range(20):
        large = play_turn(large, "standard")
    compare("1,000 systems from turn 21", large)

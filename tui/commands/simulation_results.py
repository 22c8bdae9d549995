"""The files that `simulate` keeps its games in, and which of those games may share one table."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import click
import msgspec

from engine.base import schema
from engine.base.errors import BadData, Refused, require
from engine.base.records import Record, replace
from engine.rules.loading import changes_in, default_rules
from engine.rules.minds import STANDARD
from engine.scenario.model import GalaxySettings
from engine.scenario.reading import Scenario, no_scenario
from engine.simulation.audited_games import GameResult, TrialRole
from engine.simulation.trials import Trial
from engine.version import VERSION
from saves.files import naming_file

NOT_GIVEN = "not given"
_DIFFERENCES_SHOWN = 6
_VERSION = "the game's version"
# These may differ from one trial to another, so that each can be played in the cheapest galaxy that suits it.
_FLAGS = ("--size", "--rivals", "--difficulty", "--skill", "--race", "--start", "--turns")
# The flags that a trial sets for itself, whatever was typed.
_OVERRIDDEN = {
    Trial.RACES: ("--start",),
    Trial.DUELS: ("--start", "--rivals"),
    Trial.DIFFICULTY: ("--difficulty",),
    Trial.GUIDED: ("--difficulty",),
    Trial.RECIPES: ("--difficulty",),
}

# What a run was played with, by the name that a refusal gives each thing.
Terms = dict[str, str]


class Results(msgspec.Struct, omit_defaults=True):
    """One line of JSON."""

    games: list[GameResult]
    run: Terms
    trial_flags: dict[str, Terms] = {}  # in a pool, those of each trial that differ from `run`

    @property
    def trials(self) -> list[str]:
        """Returns the trials that have games here. A game outside any counts as a campaign."""
        parts = (part for game in self.games for part in game.parts or [TrialRole(Trial.CAMPAIGN)])
        return list(dict.fromkeys(part.trial for part in parts))

    def flags(self, trial: str) -> Terms:
        """Returns the flags that shaped the trial's games."""
        terms = self.run | self.trial_flags.get(trial, {})
        unused = next((flags for key, flags in _OVERRIDDEN.items() if key == trial), ())
        return {flag: terms[flag] for flag in _FLAGS if flag in terms and flag not in unused}


def terms_of(scenario: Scenario, turns: int) -> Terms:
    """Returns all that shapes a run's games, apart from its seeds, trials and seating."""
    setup, script = scenario.setup, replace(scenario.script, setup=GalaxySettings())
    plain = script == replace(no_scenario(scenario.rules).script, setup=GalaxySettings())
    return {
        _VERSION: VERSION,
        "the checksum of the default rules": _checksum(default_rules()),
        "--size": str(setup.size),
        "--rivals": str(setup.rival_count),
        "--difficulty": setup.difficulty_key,
        "--skill": setup.skill or STANDARD,
        "--race": setup.race or NOT_GIVEN,
        "--start": str(setup.start),
        "--scenario": NOT_GIVEN if plain else f"{script.name} ({_checksum(script)})",
        "--turns": str(turns),
        **dict(_rules_changed(changes_in(scenario.rules), "the rule ")),
    }


def add(path: Path, games: list[GameResult], terms: Terms) -> None:
    with naming_file(path), path.open("ab") as file:
        file.write(msgspec.json.encode(Results(games, terms)) + b"\n" if games else b"")


def pooled(paths: Sequence[Path]) -> Results:
    """Returns the games of these files, each counted once. Raises Refused if a trial's runs differ."""
    lines = [(path, line) for path in paths for line in _read(path)]
    first_path, first = lines[0]
    by_trial: dict[str, tuple[Path, Terms]] = {}
    for path, line in lines:
        differences = _differences(_without_flags(first.run), _without_flags(line.run))
        for trial in line.trials:
            earlier_path, earlier = by_trial.setdefault(trial, (path, line.flags(trial)))
            if unlike := _differences(earlier, line.flags(trial)):
                raise _unlike(earlier_path, path, unlike + differences)
        if differences:
            raise _unlike(first_path, path, differences)
    own = {trial: flags for trial, (_, flags) in by_trial.items() if flags.items() - first.run.items()}
    return Results(_once_each([game for _, line in lines for game in line.games]), first.run, own)


def _without_flags(terms: Terms) -> Terms:
    return {name: value for name, value in terms.items() if name not in _FLAGS}


def _checksum(record: Record) -> str:
    text = msgspec.json.encode(schema.write(record, whole=True), enc_hook=str)
    return hashlib.blake2b(text, digest_size=4).hexdigest()


def _rules_changed(table: Mapping[str, object], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict) and value:
            yield from _rules_changed(value, f"{prefix}{key}.")
        else:
            yield prefix + key, msgspec.json.encode(value, enc_hook=str).decode().strip('"')


def _read(path: Path) -> list[Results]:
    with naming_file(path):
        try:
            lines = msgspec.json.Decoder(Results).decode_lines(path.read_bytes())
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise BadData(f"expected what --json or --keep writes in this version ({error})") from None
        require(games := [game for line in lines for game in line.games], "it holds no games")
        for game in (game for game in games if not game.crash):
            seats = [game.winner or 0, *(part.seat for part in game.parts)]  # a trial can stop undecided
            fits = all(seat in range(len(game.empires)) for seat in seats)
            require(fits, f"seed {game.seed} names a seat that it does not have")
        return [line for line in lines if line.games]


def _differences(one: Terms, other: Terms) -> list[str]:
    pairs = {name: (one.get(name, "the default"), other.get(name, "the default")) for name in one | other}
    return [f"{name}: {ours} against {theirs}" for name, (ours, theirs) in pairs.items() if ours != theirs]


def _unlike(one: Path, other: Path, differences: Sequence[str]) -> Refused:
    runs = f"The runs in {one}" if one == other else f"{one} and {other}"
    more = len(differences) - _DIFFERENCES_SHOWN
    listed = [*differences[:_DIFFERENCES_SHOWN], *[f"and {more:,} more"] * (more > 0)]
    return Refused(f"{runs} cannot be pooled. They differ in {'; '.join(listed)}.")


def _once_each(games: Sequence[GameResult]) -> list[GameResult]:
    """Returns the games without repeats. A seed that was played twice for one row counts as last played."""
    seen, kept = set[object](), []
    for game in reversed(games):
        entries = [(game.seed, part) for part in game.parts or [_seating(game)]]
        if not seen.issuperset(entries):
            game.parts = tuple(part for part in game.parts if (game.seed, part) not in seen)
            kept.append(game)
        seen.update(entries)
    if repeats := len(games) - len(kept):
        click.echo(f"Repeated games left out: {repeats:,}.", err=True)
    return kept[::-1]


def _seating(game: GameResult) -> TrialRole | tuple[str, ...]:
    """Returns the rows that a game counts for. One with every seat standard counts as the campaign trial."""
    skills = tuple(empire.skill for empire in game.empires)
    return TrialRole(Trial.CAMPAIGN) if set(skills) == {STANDARD} else skills

"""Reads a scenario, and combines its setup with the settings that the player asks for."""

from collections.abc import Sequence
from typing import Any

from engine.base import schema
from engine.base.errors import BadData, require, within
from engine.base.field_types import Known
from engine.base.records import Record, replace
from engine.newgame.setup import Setup, StartMode, playable_races
from engine.rules.galaxy import MOST_SYSTEMS
from engine.rules.loading import changed_rules, known_in
from engine.rules.model import Rules
from engine.rules.options import option_keys
from engine.scenario.model import GalaxySettings, ScenarioFile, given
from engine.state.game import MOST_EMPIRES

_RULE_KEYS = ("rules", "options")
_GENERATOR_KEYS = ("size", "difficulty", "start")
SECTIONS = (*ScenarioFile.__struct_fields__, *_RULE_KEYS)


class Scenario(Record, frozen=True):
    rules: Rules
    script: ScenarioFile
    options: frozenset[str] = frozenset()  # those that the player picked

    def asking(self, asked: GalaxySettings) -> "Scenario":
        """Returns the scenario with these settings too. Raises BadData for one that clashes with it."""
        script, wanted = self.script, given(asked, *GalaxySettings.__struct_fields__)
        for key, value in wanted.items():
            fixed = getattr(script.setup, key)
            require(fixed in (None, value), f"the scenario fixes this at {fixed}", key)
        script = replace(script, setup=replace(script.setup, **wanted))
        _check_setup(script)
        return replace(self, script=script)

    def seeded(self, seed: int) -> "Scenario":
        """Returns the scenario with this seed, unless it has its own."""
        return self.asking(GalaxySettings(seed)) if self.script.setup.seed is None else self

    @property
    def unseeded(self) -> "Scenario":
        return replace(self, script=replace(self.script, setup=replace(self.script.setup, seed=None)))

    @property
    def setup(self) -> Setup:
        script, fixed = self.script, self.script.setup
        races = [empire.race for empire in script.empires] or [None]
        setup = Setup(
            self.rules,
            seed=fixed.seed or 0,
            systems=fixed.size,
            rivals=fixed.rivals,
            race=races[0] or fixed.race,
            difficulty=fixed.difficulty,
            start=fixed.start or StartMode.BALANCED,
            rival_races=tuple(races[1:]),
            skill=fixed.skill,
            options=self.options,
            scripted=bool(script.name),
        )
        if fixed.rivals is None and (len(races) > 1 or script.draws_map):
            return replace(setup, rivals=len(races) - 1)
        return setup


def no_scenario(rules: Rules, options: Sequence[str] = ()) -> Scenario:
    """Returns the scenario of an ordinary campaign, which fixes nothing."""
    return Scenario(rules, ScenarioFile("", "", random_secrets=True), frozenset(options))


def asking_for(setup: Setup) -> Scenario:
    """Returns the ordinary campaign that a code or a day stands for."""
    asked = GalaxySettings(
        setup.seed, setup.systems, setup.rivals, setup.difficulty, setup.race, setup.start, setup.skill
    )
    return no_scenario(setup.rules, sorted(setup.options)).asking(asked)


def read_scenario(table: object, options: Sequence[str] = (), rules: Rules | None = None) -> Scenario:
    """Reads a scenario. `options` go on top of the file's, and `rules` replace them all. Raises BadData."""
    sections = schema.with_normal_keys(table)
    schema.check_keys(sections, SECTIONS)
    for key, most in (("systems", MOST_SYSTEMS), ("empires", MOST_EMPIRES)):
        listed = sections.get(key)
        require(not isinstance(listed, list) or len(listed) <= most, f"expected at most {most:,} {key}", key)
    rules = rules or _rules(sections, options)
    rest = {key: value for key, value in sections.items() if key not in _RULE_KEYS}
    script = schema.read(ScenarioFile, rest, _known(rules))
    with within("setup"):
        _check_setup(script)
    return Scenario(rules, script)


def has_rules(table: object) -> bool:
    return any(key in _RULE_KEYS for key in schema.with_normal_keys(table))


def read_settings(rules: Rules, table: object) -> GalaxySettings:
    return schema.read(GalaxySettings, table, _known(rules))


def _rules(sections: dict[str, Any], options: Sequence[str]) -> Rules:
    with within("options"):
        own = option_keys(sections.get("options", []))
    with within("rules"):
        changes = schema.with_normal_keys(sections.get("rules", {}))
        require("options" not in changes, "move this list to the top of the file", "options")
    try:
        return changed_rules({**changes, "options": list(own)}, options)
    except BadData as error:
        raise (error if error.path[:1] == ("options",) else error.under("rules")) from None


def _known(rules: Rules) -> Known:
    return {**known_in(rules), "sizes": rules.galaxy.sizes, "playable": playable_races(rules)}


def _check_setup(script: ScenarioFile) -> None:
    setup, rivals = script.setup, len(script.empires) - 1
    for key in given(setup, *_GENERATOR_KEYS):
        require(not script.draws_map, "this is for a generated map, and the scenario draws its own", key)
    enough = setup.rivals is None or setup.rivals >= rivals
    require(enough, f"expected at least {rivals}, the rivals that the scenario lists", "rivals")
    if script.empires and (race := script.empires[0].race):
        require(setup.race in (None, race), f"the scenario's first empire is {race}", "race")

"""The secrets that a scenario places."""

from engine.base.errors import require, within
from engine.base.records import replace
from engine.newgame.secrets import hide_secrets, new_secret, with_secrets
from engine.rules.secrets import Nature
from engine.scenario.model import FixedSecret, ScenarioFile
from engine.scenario.names import SystemNames, each_once
from engine.secrets.digging import PLOTS
from engine.secrets.phase import show_secrets
from engine.state.game import GameState
from engine.state.secrets import Secret


def with_scenario_secrets(game: GameState, script: ScenarioFile, names: SystemNames) -> GameState:
    each_once((fixed.system for fixed in script.secrets), "{} has a secret already", "secrets", "system")
    secrets = []
    for place, fixed in enumerate(script.secrets):
        with within("secrets", place):
            secrets.append(_secret(game, fixed, names))
    placed, clues = {secret.system for secret in secrets}, {secret.clue for secret in secrets}
    for place, secret in enumerate(secrets):
        is_sound = secret.clue is None or secret.clue in placed - {secret.system}
        require(is_sound, "expected another system that has a secret", "secrets", place, "clue")
    game = with_secrets(game, (replace(secret, sealed=secret.system in clues) for secret in secrets))
    if script.random_secrets:
        game = hide_secrets(game, (fleet.system for empire in game.empires for fleet in empire.fleets))
    return show_secrets(game)


def _secret(game: GameState, fixed: FixedSecret, names: SystemNames) -> Secret:
    system, kind = names.find(fixed.system, "system"), game.rules.secrets[fixed.kind]
    secret = new_secret(game, system, fixed.kind)
    colonies = (*game.independents, *(colony for empire in game.empires for colony in empire.colonies))
    if kind.guards or kind.importance or kind.traits:
        is_free = all(colony.system != system for colony in colonies)
        require(is_free, "this secret needs a system with no colony", "system")
    is_wormhole = kind.nature is Nature.WORMHOLE
    require(
        is_wormhole == (fixed.beyond is not None),
        "a wormhole needs this, and nothing else takes it",
        "beyond",
    )
    if fixed.beyond is not None:
        secret = replace(secret, beyond=names.find(fixed.beyond, "beyond"))
        require(secret.beyond != system, "expected another system", "beyond")
    if fixed.vault is not None:
        require(kind.nature is Nature.RUIN, "only a ruin has one", "vault")
        require(fixed.vault in PLOTS, "that is the Store, not a plot", "vault")
        secret = replace(secret, vault=fixed.vault)
    return secret if fixed.clue is None else replace(secret, clue=names.find(fixed.clue, "clue"))

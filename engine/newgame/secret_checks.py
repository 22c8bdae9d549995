"""What must hold of the secrets in a game that was read from a file."""

from collections.abc import Iterable

from engine.base.errors import require, within
from engine.state.game import GameState
from engine.state.news import News
from engine.state.secrets import KnownSecret, Secret, SecretNews, Stage


def check_secrets(game: GameState) -> None:
    truth = {secret.system: secret for secret in game.secrets}
    require(len(truth) == len(game.secrets), "expected one secret at most in a system", "secrets")
    for place, secret in enumerate(game.secrets):
        with within("secrets", place):
            _check_record(game, secret)
            require(secret.stage is not Stage.RUMOURED, "only what an empire knows can be a rumour", "stage")
            require(secret.beyond != secret.system, "expected another system", "beyond")
            require(secret.system not in secret.gates, "expected other systems", "gates")
            if secret.stage is Stage.CLAIMED:
                require(secret.finder is not None, "the key 'finder' is missing")
                is_charted = secret.system in game.empires[secret.finder or 0].explored
                require(is_charted, "expected an empire that has explored the system", "finder")
    for empire in game.empires:
        with within("empires", empire.seat):
            check_secret_news(game, empire.news)
            for place, known in enumerate(empire.secrets):
                with within("secrets", place):
                    _check_record(game, known)
                    real = truth.get(known.system)
                    require(real and real.kind == known.kind, "that system has no such secret", "kind")
                    is_charted = known.stage is Stage.RUMOURED or known.system in empire.explored
                    require(is_charted, "expected an explored system", "system")
                    is_ours = real and (real.stage, real.finder) == (Stage.CLAIMED, empire.seat)
                    require(is_ours or known.stage is not Stage.CLAIMED, "it has no such claim", "stage")


def check_secret_news(game: GameState, news: Iterable[News]) -> None:
    for place, event in enumerate(news):
        if isinstance(event, SecretNews):
            choices = game.rules.secrets[event.secret].choices
            require(event.choice in (None, *choices), "the secret has no such choice", "news", place)


def _check_record(game: GameState, secret: Secret | KnownSecret) -> None:
    choices, planets = game.rules.secrets[secret.kind].choices, game.galaxy.systems[secret.system].planets
    require(secret.choice in (None, *choices), f"expected one of {', '.join(choices)}", "choice")
    require((secret.planet or 0) < len(planets), f"expected 0 to {len(planets) - 1}", "planet")

"""What each empire learns of the secrets. All that a view shows of them is written here."""

from engine.base.records import replace
from engine.fleets.sight import in_sight
from engine.rules.secrets import Nature
from engine.state.empire import Empire
from engine.state.game import GameState
from engine.state.secrets import KnownSecret, Secret, SecretNews, SecretStep, Stage, known_at
from engine.view.own import view_of

_UNTAKEN = Stage.GUARDED, Stage.BURIED, Stage.OPEN


def with_secret(game: GameState, secret: Secret) -> GameState:
    return replace(game, secrets=tuple(secret if s.system == secret.system else s for s in game.secrets))


def hear_of(game: GameState, seat: int, secret: Secret) -> GameState:
    """Tells the empire where a secret lies, unless it knows already."""
    empire, place = game.empires[seat], game.galaxy.systems[secret.system]
    if known_at(empire.secrets, secret.system):
        return game
    is_charted = secret.system in empire.explored
    rumour = KnownSecret(secret.system, place.q, place.r, secret.kind, Stage.RUMOURED)
    news = SecretNews(SecretStep.HEARD, secret.kind, secret.system if is_charted else None)
    known = _as_known(game, empire, secret) if is_charted else rumour
    return game.with_empire(_knowing(empire, known).with_news(news))


def look_for_secrets(game: GameState, seat: int) -> GameState:
    """Shows the empire the secrets of newly charted systems, and changes to those in sight."""
    empire = before = game.empires[seat]
    records = {known.system: known for known in empire.secrets}
    seen: frozenset[int] | None = None
    for secret in game.secrets:
        old = records.get(secret.system)
        if secret.system not in empire.explored or (secret.sealed and old is None):
            continue
        if (new := _as_known(game, empire, secret)) == old:
            continue
        if old and old.stage is not Stage.RUMOURED and secret.finder != seat and old.planet is None:
            seen = in_sight(view_of(game, seat)) if seen is None else seen
            if secret.system not in seen:
                continue
        empire = _knowing(empire, new)
        if step := _step(game, old, new):
            empire = empire.with_news(SecretNews(step, secret.kind, secret.system))
    return game if empire is before else game.with_empire(empire)


def _as_known(game: GameState, empire: Empire, secret: Secret) -> KnownSecret:
    place = game.galaxy.systems[secret.system]
    known = KnownSecret(secret.system, place.q, place.r, secret.kind, secret.stage)
    if secret.planet is not None and (colony := empire.colony(secret.system)) and colony.site(secret.planet):
        known = replace(known, planet=secret.planet, trenches=secret.trenches)
    if secret.finder == empire.seat:
        return replace(known, hoard=secret.hoard, until=secret.until, choice=secret.choice)
    return replace(known, stage=Stage.SPENT) if secret.stage is Stage.CLAIMED else known


def _step(game: GameState, old: KnownSecret | None, new: KnownSecret) -> SecretStep | None:
    """Returns what is news in a change of knowledge."""
    if new.stage is Stage.CLAIMED:
        return None if old and old.stage is Stage.CLAIMED else SecretStep.CLAIMED
    if new.stage is Stage.BURIED and new.planet is not None:
        return SecretStep.SURVEYED if old is None or old.planet is None else None
    if old is None or old.stage is Stage.RUMOURED:
        if new.stage in _UNTAKEN or game.rules.secrets[new.kind].nature is Nature.WORLD:
            return SecretStep.FOUND
        return SecretStep.FORESTALLED if old else None
    if old.stage in _UNTAKEN and new.stage is Stage.SPENT:
        return SecretStep.FORESTALLED
    return SecretStep.CAVED_IN if new.stage is Stage.LOST and new.planet is not None else None


def _knowing(empire: Empire, known: KnownSecret) -> Empire:
    others = (old for old in empire.secrets if old.system != known.system)
    return replace(empire, secrets=tuple(sorted((*others, known), key=lambda each: (each.r, each.q))))

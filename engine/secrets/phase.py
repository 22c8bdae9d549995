"""The turn's work on secrets: defaults, claims, rumours, and who holds the guarded world."""

from engine.base.dice import Dice
from engine.base.lots import by_merit
from engine.base.records import replace
from engine.galaxy.hexes import systems_beside
from engine.rules.effects import Effects
from engine.rules.galaxy import LaneClass
from engine.rules.secrets import Nature
from engine.secrets.knowing import hear_of, look_for_secrets, with_secret
from engine.secrets.rewards import take_reward, why_cannot_choose, with_wormhole
from engine.state.game import GameState
from engine.state.secrets import Secret, SecretNews, SecretStep, Stage, known_at
from engine.state.sources import Source
from engine.state.war import Raided
from engine.units.squads import warship_cost
from engine.view.own import view_of
from engine.war.havens import haven_behind

_NO_EFFECTS = Effects()


def uncover_secrets(game: GameState, dice: Dice) -> GameState:
    if not game.secrets:
        return game
    posts = [empire.posts for empire in game.empires]
    for secret in game.secrets:
        if secret.stage is Stage.CLAIMED and secret.until <= game.turn:
            game = _take_default(game, secret)
        elif (moved := _moved_on(game, secret, posts, dice)) is not secret:
            game = with_secret(game, moved)
    return show_secrets(_open_gates(_spread_rumours(pass_on_holdings(game))))


def show_secrets(game: GameState) -> GameState:
    for seat in range(len(game.empires)) if game.secrets else ():
        game = look_for_secrets(game, seat)
    return game


def pass_on_holdings(game: GameState) -> GameState:
    """Gives a secret's lasting effects to the empire that has a colony there, and spreads the news."""
    for secret in game.secrets:
        if (kind := game.rules.secrets[secret.kind]).held == _NO_EFFECTS:
            continue
        holder = next((empire.seat for empire in game.empires if empire.colony(secret.system)), None)
        if holder == secret.holder:
            continue
        game, source = with_secret(game, replace(secret, holder=holder)), Source(kind.name, kind.held)
        for empire in game.empires:
            granted = list(empire.granted)
            if empire.seat == secret.holder and source in granted:
                granted.remove(source)
            if empire.seat == holder:
                granted.append(source)
            empire = replace(empire, granted=tuple(granted))
            if holder is not None and secret.system in empire.explored:
                empire = empire.with_news(
                    SecretNews(SecretStep.HELD, secret.kind, secret.system, other=holder)
                )
            game = game.with_empire(empire)
    return game


def _take_default(game: GameState, secret: Secret) -> GameState:
    """Takes the first choice that moves no goods and can be taken. With none, the secret lies open again."""
    assert secret.finder is not None
    view = view_of(game, secret.finder)
    choices = game.rules.secrets[secret.kind].choices
    for key, reward in choices.items() if view.empire.out_on is None else ():
        if not reward.moves_goods and not why_cannot_choose(view, secret.system, reward):
            return take_reward(game, secret, key, SecretStep.DEFAULTED)
    return with_secret(game, replace(secret, stage=Stage.OPEN, finder=None, until=0))


def _moved_on(game: GameState, secret: Secret, posts: list[frozenset[int]], dice: Dice) -> Secret:
    system = secret.system
    if secret.stage is Stage.GUARDED and not any(band.system == system for band in game.raiders):
        secret = replace(secret, stage=first_stage(game.rules.secrets[secret.kind].nature))
    if secret.stage not in (Stage.OPEN, Stage.BURIED):
        return secret
    there = [
        empire
        for empire in game.empires
        if system in posts[empire.seat] and (not secret.sealed or known_at(empire.secrets, system))
    ]
    if secret.stage is Stage.BURIED:
        colony = next(filter(None, (empire.colony(system) for empire in there)), None)
        if colony and (secret.planet is None or not colony.site(secret.planet)):
            return replace(secret, planet=colony.sites[0].planet)
    elif there:

        def escort(seat: int) -> int:
            return warship_cost(
                game.all_designs, (f for f in game.empires[seat].fleets if f.system == system)
            )

        finder = by_merit(dice, (empire.seat for empire in there), escort, "secret", system)[0]
        return replace(
            secret, stage=Stage.CLAIMED, finder=finder, until=game.turn + game.rules.hiding.answer_turns
        )
    return secret


def first_stage(nature: Nature) -> Stage:
    """Returns the stage of a secret that has no guards."""
    return Stage.BURIED if nature is Nature.RUIN else Stage.OPEN


def _spread_rumours(game: GameState) -> GameState:
    """Raiders leave a trail to their haven, and in time everyone hears of the guarded world."""
    is_time = game.turn >= game.rules.hiding.legend_turn
    legends = [s for s in game.secrets if is_time and game.rules.secrets[s.kind].nature is Nature.WORLD]
    for empire in game.empires:
        raids = (e for e in empire.news if isinstance(e, Raided) and e.arrived and e.origin is None)
        for secret in (*legends, *filter(None, [haven_behind(game, raid.system) for raid in raids])):
            game = hear_of(game, empire.seat, secret)
    return game


def _open_gates(game: GameState) -> GameState:
    """Once the legend is abroad, whoever has charted a gate finds its wormhole to the guarded world."""
    for secret in game.secrets if game.turn >= game.rules.hiding.legend_turn else ():
        for gate in secret.gates:
            is_open = gate in systems_beside(game.galaxy, secret.system)
            for empire in game.empires:
                if gate in empire.explored and not (is_open and secret.system in empire.explored):
                    game = with_wormhole(game, empire.seat, gate, secret.system, LaneClass.MINOR)
                    news = SecretNews(SecretStep.GATE, secret.kind, gate)
                    game = game.with_empire(game.empires[empire.seat].with_news(news))
    return game

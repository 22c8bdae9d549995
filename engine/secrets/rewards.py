"""What the finder of a secret gets for each choice."""

from engine.base.amounts import added, portion, units
from engine.base.dice import Dice
from engine.base.records import Frozen, replace
from engine.colonies.output import capacity_of
from engine.colonies.stocks import receive
from engine.fleets.colonising import new_colony
from engine.galaxy.chart import whole_chart
from engine.galaxy.hexes import hexes_between, systems_beside
from engine.galaxy.planets import by_promise
from engine.research.discoveries import drawn_discovery, with_discovery
from engine.rules.effects import Effects
from engine.rules.galaxy import LaneClass
from engine.rules.secrets import Reward
from engine.rules.wording import product_name
from engine.secrets.knowing import hear_of, look_for_secrets, with_secret
from engine.state.colony import Colony
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.galaxy import Lane
from engine.state.game import GameState
from engine.state.secrets import Secret, SecretNews, SecretStep, Stage, secret_at
from engine.state.sources import Source
from engine.surface.deposits import TrueGround
from engine.units.squads import launch
from engine.view.own import View, view_of


def why_cannot_choose(view: View, system: int, reward: Reward) -> str | None:
    """Returns why the empire cannot take this reward for the secret there, or None if it can."""
    for good, amount in reward.cost.items():
        if amount > (held := view.empire.stock.get(good, 0)):
            return f"That takes {units(amount)} {product_name(view.rules, good)}, and you have {units(held)}."
    if reward.census and system in view.foreign:
        return "Others have settled that system."
    if reward.census and (colony := view.empire.colony(system)) and not _room(view, colony):
        return "Your colony there has no room for them."
    if reward.ships and not view.empire.colonies:
        return "You have no colony to take the ships to."
    return None


def take_reward(game: GameState, secret: Secret, choice: str, step: SecretStep) -> GameState:
    """Gives the finder the reward and any clue, and spends the secret."""
    assert secret.finder is not None
    seat, kind = secret.finder, game.rules.secrets[secret.kind]
    reward = kind.choices[choice]
    game = with_secret(game, replace(secret, stage=Stage.SPENT, choice=choice))
    if reward.census:
        game = _with_people(game, seat, secret.system, reward.census)
    if reward.lane and secret.beyond is not None:
        game = with_wormhole(game, seat, secret.system, secret.beyond, reward.lane)
    empire = _with_goods_and_ships(view_of(game, seat), secret, reward)
    empire, learnt = _with_discoveries(game, empire, secret, reward)
    if reward.effects != Effects():
        last = game.turn + reward.turns if reward.turns else None
        empire = empire.with_source(Source(kind.name, reward.effects, last_turn=last), game.turn)
    if reward.maps:
        jumps = whole_chart(game.galaxy).jumps_from(secret.system)
        charted = (system for system, away in jumps.items() if away <= reward.maps)
        empire = replace(empire, explored=empire.explored.union(charted))
    game = game.with_empire(empire.with_news(SecretNews(step, secret.kind, secret.system, choice, learnt)))
    if secret.clue is not None and (following := secret_at(game.secrets, secret.clue)):
        game = hear_of(game, seat, following)
    return look_for_secrets(game, seat)


def _room(view: View, colony: Colony) -> int:
    return max(0, view.rules.races[colony.race].room(capacity_of(view.at(colony))) - colony.census)


def _with_people(game: GameState, seat: int, system: int, census: int) -> GameState:
    """Adds as many as there is room for to the empire's colony there, which is founded if need be."""
    view = view_of(game, seat)
    draft, race = Draft(view.empire), view.empire.race
    if (colony := view.empire.colony(system)) is None:
        ground, planet = TrueGround(game), by_promise(view.rules, view.chart.systems[system], race)[0]
        colony = new_colony(view, system, ground.land(system, planet))
        game, census = ground.kept_in(game), max(0, census - colony.census)
    joining = min(census, _room(view, colony))
    people = added(colony.people, {race: joining}) if joining else colony.people
    draft.set_colony(replace(colony, people=Frozen(people), morale=colony.morale + joining))
    return game.with_empire(draft.done())


def with_wormhole(game: GameState, seat: int, near: int, far: int, kind: LaneClass) -> GameState:
    """Joins the two systems, and charts the far one for the empire."""
    if far not in systems_beside(game.galaxy, near):
        lanes = (*game.galaxy.lanes, Lane(min(near, far), max(near, far), kind))
        game = replace(game, galaxy=replace(game.galaxy, lanes=lanes))
    empire = game.empires[seat]
    return game.with_empire(replace(empire, explored=empire.explored | {far}))


def _with_goods_and_ships(view: View, secret: Secret, reward: Reward) -> Empire:
    draft, systems = Draft(view.empire), view.chart.systems
    for goods in (portion(reward.cost, -1, 1), reward.goods, secret.hoard if reward.hoard else {}):
        receive(view.rules, draft, None, goods)
    for design, count in reward.ships.items():
        port = min(
            view.empire.colonies,
            key=lambda colony: (
                colony.blockaded,
                hexes_between(systems[colony.system], systems[secret.system]),
            ),
        )
        launch(view.designs, draft, port.system, design, count)
    return draft.done()


def _with_discoveries(
    game: GameState, empire: Empire, secret: Secret, reward: Reward
) -> tuple[Empire, tuple[str, ...]]:
    """Draws from each field, or from any once that one has nothing left."""
    rolls, learnt = Dice(game.seed).rolls("secret's discovery", secret.system), []
    for field in reward.discoveries:
        key = drawn_discovery(game.rules, empire, rolls, field) or drawn_discovery(game.rules, empire, rolls)
        if key:
            empire = with_discovery(empire, key)
            learnt.append(key)
    return empire, tuple(learnt)

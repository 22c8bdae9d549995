"""Fills a game until its save holds every key of the format.

No campaign holds them all, so the values are drawn at random, and kept if the game would load.
"""

import random
import re
from contextlib import suppress
from itertools import count

from engine.ai.whole_turn import play_turn
from engine.base import schema
from engine.base.errors import BadData
from engine.base.field_types import Index, NewKey, Number, Ref, Rows, Text
from engine.base.records import replace
from engine.newgame.game_checks import check_game
from engine.projects.catalogue import PROJECT_RULES
from engine.rules.loading import known_in
from engine.state import news
from engine.state.chronicle import TurnNews
from engine.state.dilemmas import Case, DilemmaSettled
from engine.state.galaxy import Galaxy
from engine.state.projects import Plan, Project, Queue
from engine.state.secrets import KnownSecret, SecretNews, SecretStep, Stage
from saves import codec
from saves.files import parse
from tests.builders.states import generated, rules_with
from tests.chores import keys

_TRIES = 1000
# Each queue takes only some kinds of project, so a project's key need be in only one of them.
_PROJECT = re.compile(r".*\.queue\[](\.\w+)")
_FOOD = "0 fruit 310 794 479 . 2 - | raw 585 27 768 217 304 800 547 708 374 404 2 4 2 5 2 0 0 8 0 0 : Pear"
# For the types that have a spelling of their own. Whichever one a type accepts is used.
_SPELLINGS = ("2,3", "1 2", 0, 1, 2, _FOOD)


def missing(table, layout):
    """Returns each key and event of a list that a save's table lacks, outermost first.

    It goes by the list and not by today's records, so it suits any format.
    """
    held = {_PROJECT.sub(r"project\1", path) for path in _held(table, layout)}
    wanted = sorted(path for path, key in layout.items() if key.left_out or path.endswith(")"))
    return [path for path in wanted if _PROJECT.sub(r"project\1", path) not in held]


def game_with_every_key():
    game = _with_projects(_with_choices(_finished()))
    return _filled(game, missing(parse(codec.encode(game)), keys.of_saves()))


def _finished():
    games = (generated(seed, 40, rules_with("victory.last_turn = 1"), rivals=3) for seed in count(1))
    game = next(game for game in games if game.independents and game.secrets and _belted(game))
    game = play_turn(game, "standard")
    return replace(game, downfall=game.verdict)


def _belted(game):
    return game.galaxy.systems[game.empires[0].home].belts


def _with_choices(game):
    """Adds the records in which one key must suit another, which dice would seldom hit on."""
    player, secret = game.empires[0], next(s for s in game.secrets if game.rules.secrets[s.kind].choices)
    choice, dilemma = next(iter(game.rules.secrets[secret.kind].choices)), next(iter(game.rules.dilemmas))
    events = (
        DilemmaSettled(Case(dilemma, player.home, 1), next(iter(game.rules.dilemmas[dilemma].answers))),
        SecretNews(SecretStep.CHOSEN, secret.kind, choice=choice),
    )
    rumour = KnownSecret(secret.system, 0, 0, secret.kind, Stage.RUMOURED, choice=choice)
    secrets = tuple(replace(s, choice=choice) if s is secret else s for s in game.secrets)
    game = replace(game, secrets=secrets, earlier_news=(TurnNews(1, events),))
    # News may name only the systems that its hearer has explored.
    charts = frozenset(range(len(game.galaxy.systems)))
    studies = tuple(game.rules.studies)[:1]
    player = replace(player, studies=studies, deck=replace(player.deck, picked=studies))
    return game.with_empire(replace(player, news=events, secrets=(rumour,), explored=charts))


def _with_projects(game):
    """Gives the player's queues one project of each kind that they take, and the natives' those of a home."""
    player, ids = game.empires[0], count(game.empires[0].next_id)
    home, places = player.colonies[0], {"system": player.home, "planet": 0, "square": 1, "belt": 0}

    def projects(queue):
        return tuple(
            Project(next(ids), plan, count=1 + kind.batches, delivered=int(kind.batches))
            for kind in PROJECT_RULES.values()
            for what in list(kind.choices(game.rules, queue))[:1]
            if kind.fits(
                game.rules, queue, plan := Plan(kind.kind, what, **{p: places[p] for p in kind.places})
            )
        )

    sites = tuple(replace(site, queue=projects(Queue(home.system, site.planet))) for site in home.sites)
    home = replace(home, queue=projects(Queue(home.system)), sites=sites)
    player = replace(player.with_colony(home), queue=projects(Queue()), next_id=next(ids) + 1)
    natives, *others = game.independents
    first, *rest = natives.sites
    natives = replace(natives, queue=home.queue[:1], sites=(replace(first, queue=sites[0].queue[:1]), *rest))
    return replace(game.with_empire(player), independents=(natives, *others))


def _held(table, layout, path="save"):
    yield path
    if isinstance(table, list):
        for item in table:
            yield from _held(item, layout, f"{path}[]")
    elif isinstance(table, dict):
        if (event := f"{path}(event = {table.get('event')})") in layout:
            yield (path := event)
        for key, value in table.items():
            inner = f"{path}{{}}" if f"{path}{{}}" in layout else f"{path}.{key}"
            if inner in layout:
                yield from _held(value, layout, inner)


def _filled(game, paths):
    """Returns the game with as many of these keys added as it will take."""
    dice, layout = random.Random(1), schema.field_type_of(codec._Body)
    for path in paths:
        known = known_in(game.rules) | {
            "systems": range(len(game.galaxy.systems)),
            "empires": range(len(game.empires)),
            "designs": game.all_designs,
        }
        for _ in range(_TRIES):
            with suppress(BadData):
                body = _with_key(layout, codec.body_of(game), path.removeprefix("save"), known, dice)
                parts = {name: getattr(body, name) for name in codec._AS_THEY_ARE}
                check_game(changed := replace(game, galaxy=Galaxy(body.systems, body.lanes), **parts))
                game = changed
                break
    return game


def _with_key(kind, value, path, known, dice):
    """Returns the value with the key at `path` given somewhere in it. Raises BadData after a bad draw."""
    if path.startswith("[]"):
        if tag := path.removeprefix("[](event = ").partition(")")[0] * path.startswith("[]("):
            kind, path = schema.field_type_of(news._union().records[tag]), path.partition(")")[2]
            places = [place for place, item in enumerate(value) if isinstance(item, kind.record)]
        else:
            kind, path, places = kind.item, path[2:], range(len(value))
        if not places or dice.random() < 0.1:
            value, places = (*value, kind.read(_drawn(kind, known, dice), known)), [len(value)]
        place = dice.choice(places)
        return (*value[:place], _with_key(kind, value[place], path, known, dice), *value[place + 1 :])
    if path.startswith("{}"):
        value = value or kind.read(_drawn(kind, known, dice), known)
        key = dice.choice(list(value))
        return value.having(key, _with_key(kind.item, value[key], path[2:], known, dice))
    if not path:
        return value
    name = max((name for name in kind.kinds if path.startswith(f".{name}")), key=len)
    inner, item, rest = kind.kinds[name], getattr(value, name), path[1 + len(name) :]
    is_left_out = name in kind.defaults and item == kind.defaults[name]
    if item is None or (is_left_out and not rest):
        item = inner.read(_drawn(inner, known, dice), known)
    item = _with_key(inner, item, rest, known, dice)
    if name in kind.defaults and item == kind.defaults[name]:
        raise BadData("a save leaves a default out")
    return replace(value, **{name: item})


def _drawn(kind, known, dice):
    """Returns a small value of this type, as a file would hold it."""
    match kind:
        case schema._Fields():
            extra = [dice.choice(list(kind.kinds))] if kind.kinds and dice.random() < 0.5 else []
            names = [*kind.required, *extra]
            return {name: _drawn(kind.kinds[name], known, dice) for name in names}
        case schema._Items():
            return [_drawn(kind.item, known, dice)]
        case schema._Table():
            return {str(_drawn(kind.key, known, dice)): _drawn(kind.item, known, dice)}
        case news._AnyEvent():
            return {"event": "store_burnt"}
        case schema._Flag():
            return dice.random() < 0.5
        case Number():
            return min(max(kind.low, dice.choice([0, 1, 1, 2, 3])), kind.high)
        case Ref() | Index():
            return dice.choice(list(known[kind.table]))
        case Text() | NewKey():
            return dice.choice(["advance", "amber", "basalt"])
        case Rows():
            return dice.choice([["0" * 9] * 5, ["." * 9] * 2 + ["....S...."] + ["." * 9] * 2])
    return dice.choice(list(getattr(kind, "choices", _SPELLINGS)))

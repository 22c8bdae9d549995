"""Who leads each empire. A leader follows from the seed, so a save holds only what a scenario has set."""

from functools import lru_cache

from engine.base.dice import Dice
from engine.base.records import Record
from engine.rules.leaders import NEUTRAL, Ambition, Character, LeaderNames, Personality, combined
from engine.rules.model import Rules
from engine.state.empire import ChosenLeader
from engine.state.game import GameState

ANY_RACE = "any"
FACES = 10_000


class Leader(Record, frozen=True):
    seat: int
    race: str
    name: str  # with its title
    personality: Personality
    ambition: Ambition
    personality_key: str
    ambition_key: str
    face: int  # which portrait it has, and the order in which it says its lines
    character: Character  # its personality's and its ambition's together


def leader_of(game: GameState, seat: int) -> Leader:
    empire = game.empires[seat]
    return _drawn(game.rules.without_designs, game.seed, seat, empire.race, empire.leader)


def character_of(game: GameState, seat: int) -> Character:
    """Returns the numbers by which the empire decides. A person's are neutral, whoever their leader is."""
    return NEUTRAL if seat == game.person else leader_of(game, seat).character


@lru_cache(maxsize=256)
def _drawn(rules: Rules, seed: int, seat: int, race: str, chosen: ChosenLeader) -> Leader:
    dice = Dice(seed)
    kinds = [key for key, personality in rules.personalities.items() if personality.drawn]
    aims = [key for key, ambition in rules.ambitions.items() if ambition.drawn]
    kind = chosen.personality or _dealt(dice, "personality", kinds, seat)
    aim = chosen.ambition or _dealt(dice, "ambition", aims, seat)
    personality, ambition = rules.personalities[kind], rules.ambitions[aim]
    return Leader(
        seat=seat,
        race=race,
        name=chosen.name or _name(rules, dice, seat, race),
        personality=personality,
        ambition=ambition,
        personality_key=kind,
        ambition_key=aim,
        face=dice.rolls("face", seat).below(FACES) if chosen.face is None else chosen.face,
        character=combined(personality.character, ambition.character),
    )


def _dealt(dice: Dice, purpose: str, choices: list[str], seat: int) -> str:
    """Deals from a shuffled deck, the rivals first, so that none comes twice until all have come once."""
    return dice.rolls("leaders", purpose).shuffled(choices)[(seat - 1) % len(choices)]


def _name(rules: Rules, dice: Dice, seat: int, race: str) -> str:
    names = rules.leader_names.get(race) or rules.leader_names.get(ANY_RACE, LeaderNames())
    lists = {"title": names.titles, "first": names.first, "last": names.last}
    parts = [_dealt(dice, f"{race} {part}", list(words), seat) for part, words in lists.items() if words]
    return " ".join(parts) or f"The {rules.races[race].name} leader"

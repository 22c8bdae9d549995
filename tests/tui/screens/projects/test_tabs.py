import re

from engine.base.records import replace
from engine.orders.projects import AddProject
from engine.projects.queue_listings import plans_on_offer
from engine.state.projects import Plan, ProjectKind, Queue
from tests.builders.beacons import raising
from tests.builders.levels import with_mill
from tests.builders.playing import playing, row_with
from tests.builders.states import (
    charted,
    dealt,
    fresh,
    give,
    goods,
    home,
    neighbours,
    queued,
    researching,
    settled,
    view,
    with_colony,
    with_empire,
    with_plenty,
)


def two_colonies():
    """The home builds a Convoy, with 3 industry paid, and a cruiser. Also returns the other's name."""
    game = charted(fresh())
    game = settled(game, other := neighbours(game)[0], census=4, productivity=1)
    for design in "convoy", "minotaur":
        game = queued(game, Queue(home(game).system), "unit", design)
    convoy, cruiser = home(game).queue
    game = with_colony(game, queue=(replace(convoy, paid=goods(industry=3)), cruiser))
    return game, view(game).chart.systems[other].name


def queues(player):
    return [[project.plan.what for project in colony.queue] for colony in player.empire.colonies]


async def test_a_drag_between_queues_says_what_is_refused_or_lost_and_asks_first():
    game, other = two_colonies()
    async with playing(game) as player:
        await player.press("3")
        await player.click("All queues")
        target = 30, player.find(other)[1]
        await player.drag(player.find("Minotaur"), target, release=False)
        player.find("× It needs a shipyard.")
        await player.pilot.mouse_up(offset=target)
        await player.drag(player.find("Convoy"), target, release=False)
        player.find(f"send it to {other}, and lose 3 industry")
        await player.pilot.mouse_up(offset=target)
        await player.press("escape")
        assert queues(player) == [["convoy", "minotaur"], []]
        await player.drag(player.find("Convoy"), player.find("Minotaur"))
        assert queues(player) == [["minotaur", "convoy"], []]
        await player.drag(player.find("Convoy"), target)
        await player.press("enter")
        assert queues(player) == [["minotaur"], ["convoy"]]


async def test_keys_filter_all_the_queues_and_send_a_project():
    game, other = two_colonies()
    async with playing(game) as player:
        await player.press("3", "tab", "/", *"conz", "enter")
        player.find("Nothing matches.")
        await player.press("backspace", "enter")
        assert "Minotaur" not in player.text
        await player.press("s", "enter", "enter")
        assert queues(player) == [["minotaur"], ["convoy"]]
        await player.press("shift+tab")
        player.find(f"{other} system queue")


async def test_the_list_to_add_from_has_limits_and_turns_and_hides_obsolete_designs():
    game = with_colony(with_plenty(fresh()), stock=goods(industry=6))
    game = with_empire(game, known_designs=frozenset(["newer"]))
    newer = replace(game.rules.designs["minotaur"], name="Newer", level=1, seat=0, anti_ship=8)
    async with playing(replace(game, designs=game.designs.having("newer", newer)), size=(80, 40)) as player:
        await player.press("3", "a")
        await player.wait_for_threads()
        assert re.search(r"Newer .* DV 5 AS 8 AF 2 CV 1 +none +now", player.text)
        assert re.search(r"industry +2\b", row_with(player, "Convoy"))
        assert "Minotaur" not in player.text
        await player.press("o")
        player.find("Minotaur")
        await player.click("hide 1 obsolete")
        await player.press("/", *"mino")
        player.find("Obsolete: the Newer")
        await player.press("enter")
        assert queues(player) == [["minotaur"]]


async def test_the_list_warns_of_missing_crystite_and_idle_industry():
    game = with_mill(4)
    async with playing(game, size=(80, 40)) as player:
        await player.press("3", "down", "a")
        assert re.search("You make no crystite +crystite +never", row_with(player, "Mill 5"))
        assert "industry idle" in row_with(player, "Foundry")


async def test_the_research_tab_words_the_chance_and_queues_a_study():
    # With this turn's 6, the advance has 30 against a cost of 24.
    async with playing(dealt(researching(paid=24), "photonics", "agronomy", "crawlers")) as player:
        await player.press("3", "shift+tab", "down")
        player.find("It has a chance of 25 in 100 this turn.")
        player.find("The next design")
        await player.click("Agronomy")
        assert len(player.empire.queue) == 1
        await player.press("enter")
        assert player.empire.queue[-1].plan.what == "agronomy"
        assert "▸" in row_with(player, "2 Agronomy")


async def test_a_search_in_the_wrong_queue_names_the_right_one():
    async with playing(fresh()) as player:
        await player.press("3", "a", "slash", *"exchange")
        assert "Exchange goes in the" in player.text and "planet queue." in player.text
        await player.press("q", "q")
        player.find("Nothing matches.")


async def test_a_large_window_shows_the_funds_of_every_resource():
    game = raising(2)
    game = give(game, AddProject(Queue(), plans_on_offer(view(game), Queue())[0]))
    game = give(game, AddProject(Queue(home(game).system), Plan(ProjectKind.BEACON, "spire")))
    async with playing(game, (200, 50)) as player:
        await player.press("3")
        funds = player.lines[player.find("For projects")[1] :]
        for name in ("Credits", "Food", "Energy", "Smithore", "Crystite", "Industry", "Research"):
            assert any(line.startswith(f"│ {name}") for line in funds), name

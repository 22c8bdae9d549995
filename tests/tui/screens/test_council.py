from engine.ai.whole_turn import play_turn
from engine.base.records import replace
from engine.state.council import Ballot, HandedBack, Law, Motion, Vote
from engine.state.relations import Treaty
from engine.state.victory import Way
from tests.builders.council import MEETS, ambushed, debating, met, open_floor, seated_as_peers, trading
from tests.builders.governors import all_governed
from tests.builders.met_rivals import related
from tests.builders.playing import playing, row_with
from tests.builders.politics import heard
from tests.builders.states import view, with_plenty
from tui.news.story import tell


async def test_the_player_proposes_a_resolution_and_stands_for_ruler():
    async with playing(open_floor()) as player:
        await player.press("9", "shift+tab", "m", "enter", "enter", "S", "enter")
        assert player.campaign.game.council.agenda == (Motion(0), Motion(0, "embargo", 1))
        assert "6 for, 18 against" in player.text and "They would rather be free" in player.text


async def test_the_player_votes_defies_a_law_buys_votes_and_is_elected():
    game = debating(
        Motion(0, ballots=(Ballot(3, Vote.FOR, 0),)),
        Motion(1, "peace"),
        game=trading(seated_as_peers(6, 8, 5, 5), 0, 2),
    )
    law = Law("farm_charter", MEETS, backers=(1,), binds=(0, 1, 2, 3))
    async with playing(replace(game, turn=MEETS, council=replace(game.council, laws=(law,)))) as player:
        await player.press("9", "shift+tab", "down")
        await player.click("Cast your vote")
        await player.press("enter", "down", "D", "enter")
        assert "defied" in row_with(player, "▸ Farm Charter")
        await player.press("home", "V", "enter", "w", "enter")
        assert "sold to you" in player.text and "needs 16: passes" in player.text
        assert play_turn(player.campaign.game).verdict.way is Way.COUNCIL


async def test_a_vote_that_can_wait_is_listed_once_by_the_next_stop(monkeypatch):
    sanctions = Motion(1, "sanctions", 0, (Ballot(2, Vote.FOR), Ballot(3, Vote.FOR)))
    calm = all_governed(with_plenty(debating(sanctions)))

    def next_turn(game):
        later = replace(calm, turn=game.turn + 1)
        return related(later, offer=Treaty.ALLIANCE) if later.turn in (calm.turn + 2, MEETS + 1) else later

    monkeypatch.setattr("tui.screens.turns.play_turn", next_turn)
    async with playing(calm) as player:
        await player.press("N")
        player.find("stopped after 2 turns")
        player.find(f"The Council votes on turn {MEETS}.")
        await player.press("N")
        assert player.campaign.view.turn == MEETS + 1


async def test_a_peace_names_the_colony_that_it_would_cost_and_the_news_tells_of_its_loss():
    ballots = Ballot(2, Vote.FOR), Ballot(3, Vote.FOR)
    game = debating(Motion(1, "peace", ballots=ballots), game=ambushed())
    name = game.galaxy.systems[game.empires[0].colonies[-1].system].name
    async with playing(game) as player:
        await player.press("9", "shift+tab")
        assert f"You would hand back {name}." in " ".join(player.text.split())
    stories = [tell(event, view(met(game))).text for event in heard(met(game), 0, HandedBack)]
    assert stories == [f"{name} goes back to {game.empires[2].name}, under the Council's Enforced Peace."]

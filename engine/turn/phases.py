"""The phases of a turn, in order. The turn, the forecast and the finishing turns all run from this list."""

from collections.abc import Callable, Iterable

from engine.base.dice import Dice
from engine.base.records import replace
from engine.chronicle.keeping import put_news_away, write_chronicle
from engine.council.meetings import sit
from engine.dilemmas.arising import raise_dilemmas
from engine.dilemmas.settling import settle_by_default
from engine.diplomacy.contact import make_contact
from engine.diplomacy.contracts import deliver_supplies, has_contracts
from engine.diplomacy.ending_wars import break_truces_by_attack, spare_the_beaten
from engine.diplomacy.natives import court_natives
from engine.diplomacy.noticing import notice_deeds
from engine.diplomacy.politics import review_politics, take_defaults
from engine.diplomacy.tension_and_offers import drift_tension, lapse_offers, make_offers
from engine.diplomacy.treaties import share_maps, start_wars_at_full_tension
from engine.diplomacy.tributaries import assess_tribute
from engine.diplomacy.truces import end_truces, void_truces
from engine.diplomacy.waiting_deals import close_talks, lapse_deals
from engine.economy.beacon_power import is_lit
from engine.economy.growth import ends_year
from engine.economy.ledger import Transfer
from engine.economy.lost_colonies import break_away
from engine.economy.morale import close_year
from engine.economy.running import REFUNDS, EconomyRun
from engine.fleets.colonising import decide_claims
from engine.fleets.dry_docks import mend_ships
from engine.fleets.joining import join_fleets, steer_joiners
from engine.fleets.moving import move_fleets
from engine.fleets.sight import update_sightings
from engine.fleets.standing_orders import continue_orders
from engine.fleets.supply import draw_supply
from engine.fleets.surveys import survey
from engine.food.surplus import sell_on_delicacies
from engine.plots.field_work import reset_field_time
from engine.projects.impossible import drop_impossible
from engine.research.deck import deal_hands
from engine.secrets.phase import uncover_secrets
from engine.state.empire import Empire
from engine.state.game import GameState
from engine.turn import foreseen_phases as foreseen
from engine.turn import real_phases as real
from engine.turn.foreseen_blockades import foresee_blockades, has_raiders
from engine.turn.market_day import foresee_market, has_firm_orders, hold_market, post_board
from engine.turn.phase_types import Foresight, Phase, Turn, each, each_with, own, rolled, whole
from engine.turn.public_assays import publish_assays
from engine.turn.store_orders import sell_all_surplus
from engine.units.squads import wake_fleets
from engine.victory.foregone import offer_to_end
from engine.victory.history import note_history
from engine.victory.verdict import judge, retire_fallen
from engine.view.own import View
from engine.war.blockades import update_blockades
from engine.war.capitulation import end_lost_wars
from engine.war.engagements import fight_battles
from engine.war.intercepting import move_everyone
from engine.war.native_forces import raise_native_forces, subdue_natives
from engine.war.raids import raid
from engine.war.restless import calm_down, revolt
from engine.war.sieges import lay_sieges
from engine.war.threats import note_threats
from engine.war.weariness import wear_morale, wears_now

_BIDS, _REFUNDS = ("recovered", "Bids too low to win"), ("recovered", REFUNDS)
_BLOCKADES, _THEFTS = ("blockade", "Blockades that begin or lift"), ("stolen", "Taken by raiders")

PHASES: tuple[Phase, ...] = (
    # Offers lapse first, so that one which a rival makes now waits a turn for its answer.
    Phase("Offers lapse", whole(lapse_offers)),
    Phase("Unanswered calls are settled", whole(take_defaults)),
    Phase("Deals lapse, and demands count as refused", whole(lapse_deals)),
    Phase("Rivals give their orders", real.rivals),
    Phase(
        "Dilemmas take their defaults",
        whole(settle_by_default),
        forecast=foreseen.dilemma_default,
        entry=foreseen.DEFAULTS,
    ),
    # Supplies move before the Store can sell what is owed, or buy what is on its way.
    Phase(
        "Standing deals deliver", whole(deliver_supplies), forecast=foreseen.deliveries, when=has_contracts
    ),
    # Surplus sells first, so that standing orders can spend what it fetches.
    Phase("Kitchens sell their surplus", whole(sell_all_surplus), forecast=foreseen.sales),
    Phase("The Store fills standing orders", real.trades, forecast=foreseen.trades, in_arrays=True),
    # Plots are appraised at the prices that the standing orders leave.
    Phase("Auctions close", each_with(real.bids), forecast=foreseen.hopeless_bids, entry=_BIDS),
    Phase("Joining fleets take aim", each(steer_joiners), forecast=own(steer_joiners)),
    Phase("Fleets move", rolled(move_everyone), forecast=own(move_fleets)),
    Phase("Scouts explore", real.exploring),
    Phase("Fleets join", each(join_fleets), forecast=own(join_fleets)),
    Phase("Attacks break truces", whole(break_truces_by_attack)),
    Phase("Battles are fought", rolled(fight_battles)),
    Phase("Beaten natives are subdued", whole(subdue_natives)),
    Phase("Sieges go on", rolled(lay_sieges)),
    # Whoever holds the space after the fighting decides which colonies the economy finds cut off.
    Phase(
        "Blockades begin and lift", whole(update_blockades), forecast=own(foresee_blockades), entry=_BLOCKADES
    ),
    Phase("Raiders strike", rolled(raid), forecast=foreseen.thefts, when=has_raiders, entry=_THEFTS),
    # A Beacon has first call on the stock, once the turn's blockades and thefts are known.
    Phase("Beacons draw power", real.beacon_power, forecast=foreseen.beacon_power, when=is_lit),
    # A MULE that is fitted now works this turn, and this turn's events can strike it.
    Phase("Field work is done", each_with(real.field_work), forecast=foreseen.field_work),
    Phase("Events strike planets", real.planet_events),
    ECONOMY := Phase("The economy runs", real.economy, forecast=foreseen.economy, in_arrays=True),
    # Kitchens and research use the care and the funding that the economy has just made.
    Phase("Away teams and kitchens work", real.kitchens, forecast=foreseen.last_meals),
    Phase("Research is rolled", real.research),
    Phase("Yields return to normal", each_with(real.normal_yields)),
    # A depot that was just built supplies fleets at once. A colony that is about to be founded does not.
    Phase("Fleets draw supply", each(draw_supply), forecast=own(draw_supply)),
    Phase("Dry docks mend ships", each(mend_ships), forecast=own(mend_ships)),
    Phase("Rival claims to a system are decided", rolled(decide_claims)),
    Phase("Convoys found colonies", each_with(real.landings), forecast=foreseen.landings),
    Phase("Colonies grow", each_with(real.growth)),
    # A colony at Morale 0 risks breaking away before the year's end can lift it to 1.
    Phase("Colonies break away", rolled(break_away)),
    Phase("Restless colonies revolt", rolled(revolt)),
    Phase("Restless colonies calm down", each(calm_down), forecast=own(calm_down)),
    Phase("Long wars wear on Morale", each(wear_morale), forecast=own(wear_morale), when=wears_now),
    Phase("A year's end raises Morale", each(close_year), forecast=own(close_year), when=ends_year),
    # This follows all that can make a project impossible: conquest, building, growth and secession.
    Phase(
        "Impossible projects are dropped",
        each(drop_impossible),
        forecast=own(drop_impossible),
        entry=_REFUNDS,
    ),
    Phase("Field crews rest", each(reset_field_time), forecast=own(reset_field_time)),
    Phase("Fleets wake", each(wake_fleets), forecast=own(wake_fleets)),
    Phase("Some beaten empires are spared", whole(spare_the_beaten)),
    Phase("Lost wars end", whole(end_lost_wars)),
    Phase("Fallen empires leave the game", whole(retire_fallen)),
    Phase("Secrets come to light", rolled(uncover_secrets)),
    Phase("Natives muster", whole(raise_native_forces)),
    # Fleets and colonies have come and gone since the battles, and the next turn must open on the truth.
    Phase(
        "Blockades are checked again", real.late_blockades, forecast=own(foresee_blockades), entry=_BLOCKADES
    ),
    Phase("Survey arrays chart systems", whole(survey)),
    # A new Beacon puts its system on every chart, and that may bring a first contact.
    Phase("Beacons are surveyed", real.beacons),
    # Contact comes first, so that an empire hears of the assays of one that it has just met.
    Phase("Empires make contact", whole(make_contact)),
    Phase("Assays become public", whole(publish_assays)),
    # The economy has run, so no trade here can change what the forecast made or used.
    Phase("Market day clears", hold_market, forecast=foresee_market, when=has_firm_orders),
    # It counts the votes as the player saw them. A cap that it passes holds for the prices that follow.
    Phase("The Council sits", lambda game, turn: sit(game, turn.before_rivals)),
    Phase("The Store sets its prices", real.prices),
    Phase("The Store sells on native foods", whole(sell_on_delicacies)),
    # War breaks out before Tension can drift back from its limit.
    Phase("Wars break out", whole(start_wars_at_full_tension)),
    Phase("Coalitions and protectors are reviewed", whole(review_politics)),
    Phase("Tension drifts", whole(drift_tension)),
    Phase("Truces run out", whole(end_truces)),
    Phase("Standing deals are reviewed", whole(close_talks)),
    Phase("Tribute is assessed", whole(assess_tribute)),
    Phase("Rivals make offers", rolled(make_offers)),
    Phase("Allies share their maps", whole(share_maps)),
    Phase("Natives' favour changes", whole(court_natives)),
    Phase("Auctions open", each_with(real.new_auctions), look_ahead=foreseen.spent_bids),
    Phase("Discoveries are dealt", whole(deal_hands)),
    Phase("The campaign is judged", whole(judge)),
    Phase("Truces with a likely winner end", lambda game, turn: void_truces(game, turn.before_rivals)),
    Phase("The charts are brought up to date", each(note_history)),
    Phase("The chronicle is written", whole(write_chronicle)),
    Phase("The next turn opens", real.next_turn, look_ahead=foreseen.next_turn, in_arrays=True),
    # Fleets look around first, so that their standing orders steer by what they see now.
    Phase("Empires look around", whole(update_sightings)),
    Phase("Fleets and patrols carry on", each(continue_orders), look_ahead=own(continue_orders)),
    Phase("Each war's balance is struck", whole(note_threats)),
    Phase("A decided campaign may be ended", whole(offer_to_end)),
    Phase("Lean seasons are announced", each(real.announce_seasons)),
    Phase("Market day's board is posted", whole(lambda game: post_board(game, foresee_economy))),
    # This follows the looking around and the board, which are what an empire has to go by.
    Phase("Empires take note of deeds", whole(notice_deeds)),
    Phase("Dilemmas arise", rolled(raise_dilemmas)),
)

BEFORE_ECONOMY, AFTER_ECONOMY = PHASES[: PHASES.index(ECONOMY)], PHASES[PHASES.index(ECONOMY) + 1 :]


def end_turn(
    game: GameState,
    dice: Dice | None = None,
    rivals: Callable[[GameState], GameState] = lambda game: game,
    books: list[EconomyRun] | None = None,
    between: Callable[[], None] = lambda: None,
) -> GameState:
    """Runs every phase, and returns the game as the next turn opens. Each empire's `news` says what happened.

    `books` collects each seat's economy as it was really run. `between` is called before each phase.
    """
    game = put_news_away(game)
    turn = Turn(game, dice or Dice(game.seed, game.turn), rivals)
    for phase in PHASES:
        between()
        game = phase.run(game, turn)
    if books is not None:
        books += turn.economies
    return game


def foresee(view: View, phases: Iterable[Phase], foresight: Foresight) -> View:
    """Runs the forecast's form of each of these phases that has one."""
    for phase in phases:
        if phase.forecast:
            before, view = view.empire, phase.forecast(view, foresight)
            if phase.entry and view.empire is not before:
                foresight.transfers.append(Transfer(*phase.entry, before, view.empire))
    return view


def foresee_early(view: View) -> tuple[View, Foresight]:
    """Foresees the phases before the economy."""
    foresight = Foresight(view.market)
    return foresee(view.of(replace(view.empire, news=())), BEFORE_ECONOMY, foresight), foresight


def economy_after(start: Empire, early: View, foresight: Foresight) -> EconomyRun:
    """Returns how the economy would run, once the early phases have taken the empire from its `start`."""
    foresee(early, (ECONOMY,), foresight)
    ran = foresight.economy
    ran.start, ran.transfers = start, [*foresight.transfers, *ran.transfers]
    return ran


def foresee_economy(view: View) -> EconomyRun:
    """Foresees the turn as far as the economy, and returns how that would run."""
    return economy_after(view.empire, *foresee_early(view))

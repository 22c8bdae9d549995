"""News of trades and auctions."""

from engine.base.amounts import price_text, units
from engine.rules.wording import product_name
from engine.state import market
from engine.state.market_day import MarketTraded, Side
from engine.view.own import View
from tui.news.story import Gist, Story, Tone, plot_name, tell


@tell.register
def _store_burnt(event: market.StoreBurnt, view: View) -> Story:
    text = "A fire has taken the Store's whole stock. Expect bare shelves and high prices for some turns."
    return Story(Tone.WARNING, text, "Store")


@tell.register
def _traded(event: market.Traded, view: View) -> Story:
    trade = f"{'sold' if event.sold else 'bought'} {event.units} {product_name(view.rules, event.good)}"
    text = f"A standing order {trade} for {units(event.credits)} credits."
    text += " Other empires' trades changed it from the forecast." * event.moved
    gist = Gist("Standing orders", trade + " (rivals moved the market)" * event.moved)
    return Story(Tone.PLAIN, text, "Store", gist=gist, what=event.good)


@tell.register
def _outbought(event: market.Outbought, view: View) -> Story:
    trade = f"{'sold' if event.sold else 'bought'} {event.units} {product_name(view.rules, event.good)}"
    text = f"Other empires traded too, so a standing order {trade}, and not the {event.expected} forecast."
    return Story(Tone.WARNING, text, "Store", what=event.good)


@tell.register
def _market_traded(event: MarketTraded, view: View) -> Story:
    name, buying = product_name(view.rules, event.good), event.side is Side.BUY
    if not event.units:
        text = f"On market day, your order to {event.side} {event.wanted} {name} made no trade."
        return Story(Tone.WARNING, text, "Store", what=event.good)
    part = f" of {event.wanted}" * (event.units < event.wanted)
    trade = f"{'bought' if buying else 'sold'} {event.units}{part} {name} at {price_text(event.price)}"
    text = (
        f"On market day, your {'default ' * event.by_default}order {trade}, for {units(event.credits)} "
        f"credits. That leaves you {units(event.held)} {name}."
    )
    gist = Gist("Market day", f"{trade} for {units(event.credits)} credits")
    return Story(Tone.PLAIN, text, "Store", gist=gist, what=event.good)


@tell.register
def _auction_opened(event: market.AuctionOpened, view: View) -> Story:
    plot = plot_name(view, event.system, event.planet, event.square)
    return Story(
        Tone.GOOD, f"A plot is up for auction this turn: {plot}.", "Surface", event.system, event.planet
    )


@tell.register
def _auction_closed(event: market.AuctionClosed, view: View) -> Story:
    plot = plot_name(view, event.system, event.planet, event.square)
    won, bids = event.won, f"{units(event.bid)} credits against {units(event.speculators)}"
    text = f"You {'won' if won else 'lost'} the auction for {plot}. You bid {bids}"
    text += "." if won else ", and have them back."
    return Story(Tone.GOOD if won else Tone.PLAIN, text, "Surface", event.system, event.planet)

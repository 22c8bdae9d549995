"""Campaigns on disk, and the accidents that befall them."""

import errno
import os
import pickle
import re
from contextlib import closing
from functools import lru_cache
from itertools import groupby

from engine.base.records import replace
from engine.orders.colonies import Rename
from engine.turn.phases import end_turn
from saves import folder
from saves.codec import decode, encode
from saves.files import parse
from saves.open_campaign import OpenCampaign
from tests.builders.states import fresh

END = b"\n[end]\n"


def played(turn=4, name="Test"):
    """A campaign left in mid-turn, with one order in its journal."""
    path = folder.create(replace(fresh(), name=name))
    with closing(OpenCampaign(path)) as open_campaign:
        while open_campaign.campaign.game.turn < turn:
            open_campaign.open_turn(end_turn(open_campaign.campaign.game)).result()
        open_campaign.give(Rename(open_campaign.campaign.view.empire.home, "Hearth"))
    return path


def cut_off(path):
    path.write_bytes(data := path.read_bytes()[:-200])
    return data


def names():
    return [saved.name for saved in folder.campaigns()]


def no_space(*_):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def reloaded(game):
    return decode(parse_save(encode(game)))


def parse_save(data):
    """Does what `parse` does for an unedited save, but parses each table of the rules only once."""
    body, *tables = re.split(rb"\n(?=\[rules\.)", data[: data.rindex(END)])
    rules = {}
    for _, texts in groupby(tables, lambda text: re.match(rb"\[rules\.\w+", text)[0]):
        rules |= pickle.loads(_parsed(b"\n".join(texts)))["rules"]
    return parse(body + END) | {"rules": rules}


@lru_cache(maxsize=512)
def _parsed(data):
    # Pickled, so that each caller has a copy of its own.
    return pickle.dumps(parse(data))

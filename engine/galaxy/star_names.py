"""Pronounceable names for stars."""

from collections.abc import Container

from engine.base.dice import Rolls

_OPENINGS = (
    "Al An Ar Bel Bra Cal Cor Cy Dar Del El Er Fal Gal Hal Hes Il Is Jun Kal Kes Lor "
    "Lu Mar Mer Nar Nor Ol Or Pal Per Quil Ras Rho Sar Sel Tal Thes Ul Val Ver Xan Yar Zel"
)
_MIDDLES = "a e i o ad am an ar el en er et id il im in ol on or ul"
_ENDINGS = "a ara as ea ene eon era ia ion is ix on ora os um us ys"
# Chance words that would spoil a map.
_RESPELT = {"Anus": "Anuth", "Isis": "Isith", "Perinea": "Perinae"}


def star_name(rolls: Rolls, taken: Container[str]) -> str:
    while True:
        middle = rolls.pick(_MIDDLES.split()) if rolls.chance(45) else ""
        name = rolls.pick(_OPENINGS.split()) + middle + rolls.pick(_ENDINGS.split())
        vowels = "".join("v" if letter in "aeiouy" else "c" for letter in name.lower())
        clumsy = len(name) < 4 or "vvv" in vowels or "aa" in name or "ii" in name
        if not clumsy and (name := _RESPELT.get(name, name)) not in taken:
            return name

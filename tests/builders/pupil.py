"""A newcomer, who knows nothing of the guide's insides: it reads the strip, and does what that says."""

import re

KEYS = {"←": "left", "→": "right", "↑": "up", "↓": "down"}
KEY = r"(Enter|Escape|Tab|Space|Home|End|[^\s])(?=[\s,.;]|$)"
PATIENCE = 12


def strip(player):
    """Its heading and its text, or None if it is not showing."""
    lines = player.lines
    top = next((y for y, line in enumerate(lines) if y > 1 and line.startswith(" Guide ")), None)
    return top and (lines[top], " ".join(line.strip() for line in lines[top + 1 : -1]).strip())


async def press(player, key):
    await player.press(KEYS.get(key, key.lower() if len(key) > 1 else key))


async def choose(player, label):
    for _ in range(3 * PATIENCE):
        if re.search(rf"▸[^│]{{0,8}}{label}", "\n".join(player.lines[:-4])):
            return await player.press("enter")
        await player.press("down")
    raise AssertionError(f"{label} cannot be chosen:\n{player.text}")


async def select(player, label):
    for key in ["down"] * 4 + ["up"] * 8:
        if re.search(rf"▸[^│]*({label})", player.text):
            return
        await player.press(key)
    raise AssertionError(f"{label} cannot be selected:\n{player.text}")


async def until(player, key, what):
    for _ in range(PATIENCE):
        before = strip(player)[0]
        await press(player, key)
        if strip(player)[0] != before or f"[{what}]" in player.text or f"▸{what}" in player.text:
            return
    raise AssertionError(f"{what} never shows:\n{player.text}")


async def end_turn(player, key):
    await press(player, key)
    if "y end the turn anyway" in player.text:
        await player.press("y")


async def drag_last_up(player):
    rows = [y for y, line in enumerate(player.lines[:12]) if re.search("Productivity|Convoy", line)]
    await player.drag((20, rows[-1]), (20, rows[0]))


async def select_star(player, *arrows):
    before = strip(player)[0]
    for arrow in arrows:
        if strip(player)[0] == before:
            await press(player, arrow)


async def select_river(player):
    await player.click("≈")
    assert "River" in player.text


async def run_on(player, key):
    await press(player, key)
    if "esc back" in player.text:
        await player.press("escape")


PHRASES = (
    (r"Go to \w+ \((.)\)", press),
    (rf"[Pp]ress {KEY} until (\w+)", until),
    (rf"[Pp]ress {KEY} to end the turn", end_turn),
    (rf"[Pp]ress {KEY} to run on", run_on),
    (r"[Dd]rag the last project up.*", drag_last_up),
    (r"[Ss]elect the new star with (.)(.)(.)(.)", select_star),
    (r"[Ss]elect a river plot \(≈\)", select_river),
    (r"[Ss]elect (Industry|Research|Smithore)", select),
    (r"[Ss]elect some warships", lambda player: select(player, "Demeter|Phalanx")),
    (r"choose (\w+)", choose),
    (r"type (\d)(\d)", lambda player, *digits: player.press(*digits)),
    (rf"(?:[Pp]ress|then|and) {KEY}", press),
)


async def obey(player):
    """Does what the strip says, once."""
    text = strip(player)[1]
    text = text[re.search(r"(?<=\. )(Go to|Press|Select|Drag) ", text).start() :]
    while found := [(m, act) for phrase, act in PHRASES if (m := re.search(phrase, text))]:
        match, act = min(found, key=lambda each: each[0].start())
        await act(player, *match.groups())
        text = text[match.end() :]
    if "enter give the order" in player.text:  # raiders are in the way, and the game shows the odds first
        await player.press("enter")


async def follow(player, to="Guide finished", most=90):
    """Obeys until the heading says that. Returns all that it read."""
    read = []
    while to not in strip(player)[0]:
        read.append(strip(player))
        assert len(read) < most and read.count(read[-1]) < PATIENCE, f"stranded:\n{player.text}"
        await obey(player)
    return read

"""Films the README's animation: the first turn of a campaign, and its first great battle."""

from PIL import Image, ImageDraw

from screenshots.picture import MARGIN, TALL, WIDE, font
from screenshots.player import playing

BAND, BAND_COLOUR, CAPTION_COLOUR, KEY_COLOUR = 46, "#232a3d", "#ffffff", "#ffc857"
KEY_NAMES = {"up": "↑", "down": "↓", "left": "←", "right": "→", "enter": "Enter", "escape": "Esc"}
POINTER = [(0, 0), (0, 17), (4, 13), (7, 20), (10, 19), (7, 12), (12, 12)]


class Film:
    """Frames of the screen, each above a caption and the key that was just pressed."""

    def __init__(self):
        self.caption = ""
        self._frames, self._durations = [], []

    def shoot(self, player, seconds, key="", pointer=None):
        screen = player.picture()
        frame = Image.new("RGB", (screen.width, screen.height + BAND), BAND_COLOUR)
        frame.paste(screen)
        pen, middle = ImageDraw.Draw(frame), screen.height + BAND // 2
        pen.text((2 * MARGIN, middle), self.caption, CAPTION_COLOUR, font(True, 21), anchor="lm")
        if label := KEY_NAMES.get(key, key):
            right = frame.width - 2 * MARGIN
            cap = (right - (len(label) + 2) * WIDE, middle - 12, right, middle + 12)
            pen.rounded_rectangle(cap, 5, outline=KEY_COLOUR)
            pen.text((right - WIDE, middle), label, KEY_COLOUR, font(True), anchor="rm")
        if pointer:
            x, y = MARGIN + pointer[0] * WIDE, MARGIN + pointer[1] * TALL + TALL // 2
            pen.polygon([(x + across, y + down) for across, down in POINTER], "white", "black")
        self._frames.append(frame)
        self._durations.append(round(seconds * 1000))

    async def press(self, player, keys, seconds):
        for key in keys.split():
            await player.press(key)
            self.shoot(player, seconds, key)

    async def drag(self, player, start, last_row):
        column, row = start
        await player.pilot.mouse_down(offset=start)
        self.shoot(player, 0.5, "drag", start)
        for step in range(row - 1, last_row - 1, -1):
            await player.pilot.hover(offset=(column, step))
            await player.wait()
            self.shoot(player, 0.4, "drag", (column, step))
        await player.pilot.mouse_up(offset=(column, last_row))
        await player.wait()

    def save(self, path):
        # With one palette and no dithering, a frame holds only the pixels that changed.
        width, height = self._frames[0].size
        sheet = Image.new("RGB", (width, height * len(self._frames)))
        for place, frame in enumerate(self._frames):
            sheet.paste(frame, (0, height * place))
        sheet = sheet.quantize(255, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
        first, *rest = (sheet.crop((0, top, width, top + height)) for top in range(0, sheet.height, height))
        first.save(path, save_all=True, append_images=rest, duration=self._durations, loop=0, optimize=True)


async def _first_turn(film, player):
    film.caption = "Work each planet, plot by plot."
    await player.press("5")
    film.shoot(player, 0.9)
    await film.press(player, "right up right", 0.25)
    await film.press(player, "enter s", 1.1)
    player.find("makes 2 smithore")
    await player.press("u")

    film.caption = "Push a slider, and see at once what runs short."
    await player.press("4 down")
    film.shoot(player, 0.8, "4")
    await film.press(player, "L L L L L L", 0.35)
    player.find("short of smithore")
    film.shoot(player, 1.1)
    await player.press("u")

    film.caption = "Goods flow down the queue, so its order decides what gets built."
    await player.press("3")
    film.shoot(player, 0.7, "3")
    await film.drag(player, player.find("Convoy"), player.find("Crete")[1])
    film.shoot(player, 0.8)


async def _great_battle(film, player, turn):
    film.caption = f"By turn {turn}, you are at war with the neighbours."
    film.shoot(player, 1.8)
    await player.press("9 down")
    film.shoot(player, 2.2, "9")
    await player.press("1")
    await player.end_turn()
    film.shoot(player, 2.4, "n")

    film.caption = "Every battle tells you why it went as it did."
    await open_battle(player)
    film.shoot(player, 0.9, "b")
    await film.press(player, "right right right", 0.6)
    film.shoot(player, 0.8)


async def open_battle(player):
    """Goes from the card of a great battle to its report."""
    await player.press("escape escape 0 tab / l o s s e s escape b")  # a dilemma may follow the card
    player.find("Round")


async def film_of(scenes):
    film = Film()
    async with playing(scenes.opening) as player:
        await _first_turn(film, player)
    async with playing(scenes.eve_of_battle) as player:
        await _great_battle(film, player, scenes.eve_of_battle.turn)
    return film

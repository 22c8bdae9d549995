import re

import pytest

from engine.base.records import Frozen, replace
from engine.rules.effects import Effects
from engine.rules.loading import changed_rules, default_rules
from engine.rules.options import all_options
from tests.builders.manual import examples
from tests.builders.states import rules_with
from tui.dialogs.help import TOPICS
from tui.encyclopedia.article import Article, excerpt
from tui.encyclopedia.book import Book
from tui.encyclopedia.concepts import drafts
from tui.encyclopedia.entry import Link, Section
from tui.encyclopedia.figures import Index
from tui.encyclopedia.formatting import EFFECT_TOPICS
from tui.encyclopedia.questions import OTHER_NAMES
from tui.screens.new_game.settings import SKILLS
from tui.screens.pages import PAGES
from tui.widgets.spans import width_of

RULES = default_rules()
BOOK = Book(RULES)
ALLOY = examples("modding.md", "toml")[0]
# Their entries are those of the resources and races that they are keyed by.
TOLD_ELSEWHERE = {"outfits": "resources", "wares": "resources", "tempers": "races", "leader_names": "races"}


def text(book, key):
    return "\n".join("".join(span.text for span in line) for line in book.entries[key].lines())


def links(book, key):
    entry = book.entries[key]
    return {*entry.see, *(span.to for line in entry.lines() for span in line if isinstance(span, Link))}


def check_whole(book):
    for key, entry in book.entries.items():
        assert links(book, key) and links(book, key) <= book.entries.keys(), key
        assert text(book, key) and not re.search(r"[_{}<>\[\]|]", entry.title + text(book, key)), key


def test_all_that_the_rules_list_has_an_entry():
    tables = {name: getattr(RULES, name) for name in RULES.__struct_fields__}
    tables |= {"options": Frozen(all_options()), "stances": RULES.war.stances}
    tables["minds"] = Frozen({key: RULES.minds[key] for key in SKILLS})
    tables["leader_names"] = Frozen({key: () for key in RULES.leader_names if key != "any"})
    listed = [(name, key) for name, table in tables.items() if isinstance(table, Frozen) for key in table]
    assert {f"{TOLD_ELSEWHERE.get(name, name)}.{key}" for name, key in listed} <= BOOK.entries.keys()
    assert list(BOOK.shelves) == list(Section)


def test_only_the_skills_that_a_campaign_can_have_are_listed():
    assert {key for key in RULES.minds if f"minds.{key}" in BOOK.entries} == SKILLS.keys()
    assert "minds.rush" in links(Book(rules_with("difficulties.hard.skill = 'rush'")), "rivals")


def test_every_page_s_help_leads_to_an_entry():
    assert set(PAGES.values()) <= TOPICS.keys() and set(TOPICS.values()) <= BOOK.entries.keys()


def test_an_excerpt_ends_with_a_whole_passage():
    passages = text(BOOK, "growth").split("\n")
    shown = set()
    for height in range(12):
        rows = excerpt(BOOK, BOOK.entries["growth"], 70, height)
        assert len(rows) <= height
        shown.add(" ".join(word for row in rows for word in "".join(span.text for span in row).split()))
    assert shown == {"", passages[0], " ".join(passages)}


def test_every_link_leads_somewhere_and_no_identifier_or_notation_shows():
    check_whole(BOOK)


def test_every_plain_effect_leads_to_a_concept():
    plain = {name for name in Effects.__struct_fields__ if getattr(Effects(), name) == 0}
    assert EFFECT_TOPICS.keys() == plain
    assert set(EFFECT_TOPICS.values()) <= BOOK.entries.keys()


def test_no_number_is_typed_into_a_concept():
    assert not [key for shelf in drafts().values() for key in shelf if re.search(r"\d", shelf[key]["text"])]


@pytest.mark.parametrize(
    ("change", "key", "shown"),
    [
        ("colonies.year = 17", "growth", "Every 17 turns"),
        ("colonies.outpost_cost.credits = 7.5", "outposts", "7.5 credits"),
        ("buildings.forum.cost.industry = 77", "buildings.forum", "77 industry"),
        ("diplomacy.limits.trade = 33", "treaties.trade", "Highest Tension: 33"),
        ("terrains.river.yields.food = 7", "resources.food", "7 on River"),
        ("supply.harsh = true", "supply", "the second destroys it"),
        ("wares.crystite.lot = 40", "resources.crystite", "each 40 units"),
        ("worth.output = 250", "worth", "2.5 for each unit"),
        ("hulls.troops.most_cost = 5", "abilities.marines", "2 to 5 credits"),
        ("lean.goods = []", "lean_seasons", "no lean seasons"),
    ],
)
def test_a_changed_rule_shows(change, key, shown):
    assert shown not in text(BOOK, key)
    assert shown in text(Book(rules_with(change)), key)


def test_the_options_say_which_are_in_force_and_the_entries_stay_whole_under_them():
    picked = list({option.group or key: key for key, option in all_options().items()}.values())
    book = Book(changed_rules({}, picked))
    check_whole(book)
    assert [key for key in all_options() if "In force: yes" in text(book, f"options.{key}")] == sorted(
        picked, key=list(all_options()).index
    )
    assert not [key for key in all_options() if "In force: yes" in text(BOOK, f"options.{key}")]


def test_a_mod_s_resource_and_building_get_entries_and_links():
    book = Book(rules_with(ALLOY))
    check_whole(book)
    assert "10% of what is left over spoils" in text(book, "resources.gas")
    assert "3 gas" in text(book, "buildings.alloy_works")
    assert {"terrains.plains", "regions.alloy_works", "buildings.alloy_works"} <= links(book, "resources.gas")
    assert "buildings.alloy_works" in links(book, "buildings") & links(book, "regions.alloy_works")
    assert Index(book).entry_for("Gas: closing").key == "resources.gas"


def test_a_name_is_never_read_as_notation():
    name = "[Morale] {colonies.year} <x:y>"
    assert name in text(Book(rules_with(f"buildings.forum.name = '{name}'")), "buildings")


def test_a_study_and_what_it_unlocks_link_both_ways():
    for key, study in RULES.studies.items():
        others = [
            *(f"buildings.{each}" for each in study.buildings),
            *(f"terraforms.{each}" for each in study.terraforms),
            *(f"studies.{each}" for each in study.needs),
        ]
        for other in others:
            assert other in links(BOOK, f"studies.{key}") and f"studies.{key}" in links(BOOK, other)


def test_a_search_finds_titles_before_text():
    found = BOOK.search(" SUPPLY ")
    assert found[0].entry.title == "Supply"
    assert [each.in_title for each in found] == sorted((each.in_title for each in found), reverse=True)
    assert "rations" in [each.entry.key for each in found if not each.in_title]
    assert [each.entry.key for each in BOOK.search("peril crippled")] == ["exploring"]
    assert BOOK.search("(*") == []


@pytest.mark.parametrize(
    ("asked", "title"),
    [
        ("how to win", "Victory"),
        ("What is a MULE?", "MULEs"),
        ("the store", "The Store"),
        ("TL", "Units"),
        ("ore", "Smithore"),
        ("colonize", "Colonising"),
        ("money", "Credits"),
    ],
)
def test_a_newcomers_question_finds_its_entry_first(asked, title):
    assert BOOK.search(asked)[0].entry.title == title


def test_a_word_is_not_found_inside_another_in_the_text():
    assert [each.entry.key for each in BOOK.search("heir")] == ["growth"]


def test_every_other_name_is_of_an_entry():
    assert OTHER_NAMES.keys() <= BOOK.entries.keys()


def test_an_article_keeps_every_letter_within_its_width():
    for entry in BOOK.entries.values():
        article = Article(BOOK, replace(entry, see=()), 49, picture=(13, 6))
        assert all(width_of(row) <= (36 if y < 6 else 49) for y, row in enumerate(article.rows)), entry.key
        drawn = "".join(span.text for row in article.rows for span in row)
        assert sorted(re.findall(r"\w", drawn)) == sorted(re.findall(r"\w", text(BOOK, entry.key)))
        assert not [row for row in article.rows if row and row[0].text in (",", ".")]


@pytest.mark.parametrize(
    ("label", "key"),
    [
        ("Credits: closing", "resources.credits"),
        ("Credits: upkeep", "upkeep"),
        ("Energy need met", "shortages"),
        ("Utilized Productivity", "utilized_productivity"),
        ("Forum: Morale", "morale"),
        ("Commerce at Forum", "regions.commerce"),
        ("Industry at Sol", "regions.industry"),
        ("Swamp", "terrains.swamp"),
        ("Swamp planet, liked", "planet_types.swamp"),
        ("Supply depot, Sol", "buildings.depot"),
        ("12 × Macedon corvette", "designs.macedon"),
        ("Chance of Non-aggression", "treaties.non_aggression"),
        ("Price of meat", "kitchens"),
        ("Price of smithore", "prices"),
        ("Turns that it lasts", "away_teams"),
        ("Opening", None),
    ],
)
def test_a_label_leads_to_what_it_speaks_of(label, key):
    entry = Index(BOOK).entry_for(label)
    assert (entry and entry.key) == key


@pytest.mark.parametrize(
    ("weights", "shares"),
    [("commerce = 1, industry = 1, research = 1", [34, 33, 33]), ("commerce = 0", [25, 25, 25, 25])],
)
def test_a_preset_shows_the_shares_that_it_sets(weights, shares):
    book = Book(rules_with(f'presets.own = {{ name = "Own", weights = {{ {weights} }} }}'))
    assert [int(share) for share in re.findall(r"(\d+)%", text(book, "presets.own"))] == shares


def test_a_hull_shows_one_upkeep_for_each_cost_from_the_cheapest():
    brackets = "{ cost = 5, credits = 3, group = 1 }, { cost = 1, credits = 2, group = 7 }"
    shown = text(Book(rules_with(f"designer.upkeep = [{brackets}]")), "hulls.ship")
    assert re.findall(r"from cost (\d+): (\d+) .* group of (\d+)", shown) == [
        ("1", "2", "7"),
        ("5", "3", "1"),
    ]


@pytest.mark.parametrize("key", [key for key, race in RULES.races.items() if race.playable])
def test_a_races_entry_gives_its_own_rule_and_weakness(key):
    race, entry = RULES.races[key], text(BOOK, f"races.{key}")
    assert f"Own rule: {race.rule.name}. " in entry and f"Weakness: {race.weakness.name}. " in entry

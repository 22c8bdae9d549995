"""Every link in the manual leads somewhere, and every page and picture can be reached."""

import re
from functools import cache

from tests.builders.manual import PAGES, ROOT

ALL_PAGES = [*PAGES, ROOT / "CONTRIBUTING.md", ROOT / "CHANGELOG.md"]


@cache
def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def links(page):
    """Yields the file and the heading of each link within the project."""
    for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose(page)):
        yield (page.parent / file).resolve() if file else page, heading


@cache
def headings(page):
    titles = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def test_every_link_leads_to_a_file_and_a_heading():
    found = [(page.name, *link) for page in ALL_PAGES for link in links(page)]
    assert len(found) >= 300
    broken = [
        (name, file.name, heading)
        for name, file, heading in found
        if not file.exists() or (heading and heading not in headings(file))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    readme = ROOT / "README.md"
    listed = {file for file, _ in links(readme)}
    assert [page.name for page in ALL_PAGES if page.resolve() not in listed and page != readme] == []


def test_some_page_shows_every_picture():
    shown = {file for page in ALL_PAGES for file, _ in links(page)}
    pictures = [file for file in (ROOT / "screenshots").iterdir() if file.suffix in (".png", ".gif")]
    assert pictures
    assert [file.name for file in pictures if file.resolve() not in shown] == []

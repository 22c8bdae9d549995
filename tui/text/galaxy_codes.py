"""Galaxy codes and daily galaxies, in words."""

from datetime import UTC, date, datetime


def today() -> date:
    """Returns the date at Greenwich, so that the whole world has one daily galaxy at a time."""
    return datetime.now(UTC).date()


def code_text(code: str, daily: str | None) -> str:
    return f"Daily galaxy of {daily}, code {code}" if daily else f"Galaxy code {code}"

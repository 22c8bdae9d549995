"""A problem with a file, laid out for a dialog: what is wrong first, and the long path after it."""

import re

_PATH_FIRST = re.compile(r"((?:[A-Za-z]:)?[^:]*[/\\][^:]*): (.+)", re.DOTALL)
_WORDS = re.compile(r"[a-z]+ ")  # and not a key of the file, which must keep its spelling


def fault_and_path(problem: object) -> tuple[str, str]:
    """Splits "PATH: fault" into the fault as a sentence, and the path. Without a path, that is empty."""
    if not (found := _PATH_FIRST.fullmatch(text := str(problem))):
        return text, ""
    path, fault = found.groups()
    fault = fault[0].upper() + fault[1:] if _WORDS.match(fault) else fault
    return fault + "." * (fault[-1] not in ".?"), path

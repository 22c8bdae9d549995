"""What each design is good and bad against, as plain values."""

from engine.api.tables import Table
from engine.research.tech_levels import buildable
from engine.view.own import View
from engine.war.counters import best_answer, design_matchups, design_verdict
from engine.war.hulls import hull_class


def matchups_table(view: View) -> dict[str, Table]:
    ours = buildable(view)
    keys = {design: key for key, design in ours.items()}
    seen = {squad.design for sighting in view.empire.sightings for squad in sighting.squads}
    table = {}
    for key in sorted({*ours, *seen, *view.empire.known_designs}):
        design = view.designs[key]
        found, answer = design_matchups(view, design), best_answer(view, design)
        table[key] = {
            "hull": hull_class(view.rules.war, design).value,
            "edges": {matchup.against.value: matchup.edge for matchup in found},
            "good_against": [matchup.against.value for matchup in found if matchup.is_good],
            "bad_against": [matchup.against.value for matchup in found if matchup.is_bad],
            "verdict": design_verdict(view, design),
            "answer": keys[answer] if answer else None,
        }
    return table

"""The interface shows numbers from the rule files, but only the engine works anything out from them.

The check reads the source. It follows a rule's number through a function's own variables, but not through a
call, and it does not know a stock or a price when it sees one.
"""

import ast
from pathlib import Path

import pytest

import tui

# These size, colour or word what is on the screen, and decide nothing about play.
PRESENTATION = {
    "encyclopedia/dilemmas.py": {"when.census > 1", "when.colonies > 1"},
    "encyclopedia/economy.py": {"ware.lot > 1"},
    "encyclopedia/forces.py": {"hull.most_cost > war.scout_hull"},
    "encyclopedia/kitchens.py": {"method.toxicity < 100"},
    "encyclopedia/planets.py": {"max(terrain.yields.values(), default=0)"},
    "encyclopedia/races.py": {"mind.grace > mind.first_war"},
    "news/research.py": {"design.level + 1"},
    "screens/diplomacy/bonds.py": {
        "(truce := earned_truce(view.rules, war, view.turn)) < view.rules.peace.truce"
    },
    "screens/economy/alerts.py": {"view.rules.commons.short.morale < 0"},
    "screens/fleets/designs.py": {"per_level - done"},
    "screens/kitchen/menu.py": {"places + 3", "places - len(rows)", "canvas.width // places"},
    "screens/projects/timeline.py": {"max(span, view.rules.colonies.horizon)"},
    "screens/reports/charts.py": {"view.turn / last"},
    "screens/store/panels.py": {"max(prices) * NEAR >= ceiling"},
    "screens/surface/overlays.py": {"land.rules.surface.most_yield * UNIT"},
    "widgets/stars.py": {"other.capacity > capacity"},
}
ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
OPERATORS = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow)


def is_from_rules(node, names):
    match node:
        case ast.Name(name):
            return name in names
        case ast.Attribute(owner, field):
            return field in ("rules", "_rules", "designs") or is_from_rules(owner, names)
        case ast.Subscript(inner) | ast.UnaryOp(ast.USub(), inner) | ast.Starred(inner):
            return is_from_rules(inner, names)
        case ast.GeneratorExp(inner) | ast.ListComp(inner) | ast.NamedExpr(_, inner):
            return is_from_rules(inner, names)
        case ast.BoolOp(_, choices):
            return any(is_from_rules(choice, names) for choice in choices)
        case ast.Call(ast.Attribute(table, "get" | "items" | "values")):
            return is_from_rules(table, names)
    return False


def assigned(target, value):
    """Pairs each variable with the expression that it comes from."""
    if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
        return [pair for each in zip(target.elts, value.elts, strict=False) for pair in assigned(*each)]
    return [(node.id, value) for node in getattr(target, "elts", [target]) if isinstance(node, ast.Name)]


def names_from_rules(function, rule_types):
    """Returns the function's parameters and variables that hold a part of the rules."""
    names, sources = {"rules"}, []
    for node in ast.walk(function):
        match node:
            case ast.arg(name, kind) if kind:
                if any(getattr(part, "id", None) in rule_types for part in ast.walk(kind)):
                    names.add(name)
            case ast.Assign([target], value) | ast.NamedExpr(target, value):
                sources += assigned(target, value)
            case ast.For(target, value) | ast.comprehension(target, value):
                sources += assigned(target, value)
    while more := {name for name, value in sources if is_from_rules(value, names)} - names:
        names |= more
    return names


def is_text(node):
    """Tells whether `+` or `*` would join or repeat this, as it does a string or a list."""
    if isinstance(node, ast.BinOp):
        return is_text(node.left) or is_text(node.right)
    if isinstance(node, ast.Attribute):
        return node.attr == "name"
    return isinstance(node, ast.JoinedStr | ast.List) or isinstance(getattr(node, "value", None), str)


def operands(node):
    match node:
        case ast.BinOp(left, op, right) | ast.AugAssign(left, op, right) if isinstance(op, OPERATORS):
            return [] if is_text(left) or is_text(right) else [left, right]
        case ast.Compare(left, ops, others) if any(isinstance(op, ORDERINGS) for op in ops):
            return [left, *others]
        case ast.Call(ast.Name("sum" | "min" | "max" | "round" | "divmod"), arguments):
            return arguments
    return []


def arithmetic_on_rules(source):
    tree = ast.parse(source)
    imports = (node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom))
    rule_types = {one.name for node in imports if "engine.rules" in str(node.module) for one in node.names}
    found = set()
    for function in (
        node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
    ):
        names = names_from_rules(function, rule_types)
        for node in ast.walk(function):
            if any(is_from_rules(operand, names) for operand in operands(node)):
                found.add(ast.unparse(node))
    return found


def test_the_interface_works_nothing_out_from_the_rules():
    root = Path(tui.__file__).parent
    sources = {path.relative_to(root).as_posix(): path.read_text("utf-8") for path in root.rglob("*.py")}
    found = {(file, each) for file, source in sources.items() for each in arithmetic_on_rules(source)}
    assert found, "the check does not see even the arithmetic that is allowed"
    assert not {(file, each) for file, each in found if each not in PRESENTATION.get(file, ())}


@pytest.mark.parametrize(
    ("body", "found"),
    [
        ("return view.rules.diplomacy.gift * UNIT", {"view.rules.diplomacy.gift * UNIT"}),
        ("a, each = 1, view.rules.mules.smithore; return a < each", {"a < each"}),
        ("return [n // 2 for n in preset.weights.values()]", {"n // 2"}),
        ("return sum(preset.weights.values())", {"sum(preset.weights.values())"}),
        ("return '-' * view.rules.kitchens.dishes", set()),
        ("return gift_price(view.rules, 1) > 0", set()),
    ],
)
def test_the_check_finds_arithmetic_on_a_rule_and_passes_over_the_rest(body, found):
    source = f"from engine.rules.economy import Preset\ndef f(view, preset: Preset): {body}"
    assert arithmetic_on_rules(source) == found

"""`./run bench [NAME ...]` runs the benchmarks in this folder."""

import sys
from importlib import import_module
from pkgutil import iter_modules

from engine.base.records import collect_seldom
from tests import bench

NOT_BENCHMARKS = ("__main__", "bare", "campaigns", "full_galaxy", "measuring")

names = [module.name for module in iter_modules(bench.__path__) if module.name not in NOT_BENCHMARKS]
if unknown := set(sys.argv[1:]) - set(names):
    sys.exit(f"No benchmark is called {', '.join(unknown)}. There are: {', '.join(names)}.")
collect_seldom()
for name in sys.argv[1:] or names:
    import_module(f"tests.bench.{name}").run()

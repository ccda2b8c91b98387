"""The game as a PettingZoo environment. docs/local.md describes these names, which are public."""

from importlib.util import find_spec

if not find_spec("pettingzoo"):
    raise ModuleNotFoundError(
        "pinnacolo.pettingzoo needs its extra: in the checkout, run pip install '.[pettingzoo]'",
        name="pettingzoo",
    )

from pinnacolo.pettingzoo.environment import env
from pinnacolo.pettingzoo.numbering import ACTIONS, CARDS

__all__ = ["ACTIONS", "CARDS", "env"]

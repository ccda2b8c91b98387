"""The engine without a server. docs/local.md describes these three names, which are public."""

from pinnacolo.game.refusals import Refusal
from pinnacolo.local.game import Game
from pinnacolo.local.view import View

__all__ = ["Game", "Refusal", "View"]

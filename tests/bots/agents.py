"""Players for the arena to load by name. The faulty ones go wrong at trick 3."""

import sys


def first(view):
    return view.legal_actions[0]


def _at_trick_3(fault):
    return lambda view: fault() if view.table.trick == 3 else first(view)


raises = _at_trick_3(lambda: 1 / 0)
exits = _at_trick_3(sys.exit)
passes = _at_trick_3(lambda: "pass")
forgets = _at_trick_3(lambda: None)
resigns = _at_trick_3(lambda: "resign")

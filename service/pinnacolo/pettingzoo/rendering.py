"""A seat's view as text."""

from collections.abc import Iterable

from pinnacolo.local import View


def render(view: View) -> str:
    table = view.table
    lines = [
        f"deal {table.deal}, trick {table.trick}, trump {table.trump}, "
        f"turn-up {table.turn_up or '-'}, stock {table.stock_count}, lead {table.lead or '-'}",
        *(
            f"player_{player.seat}: score {player.score}, "
            f"melded {_listed(player.melded)}, shown {_listed(player.shown)}"
            for player in table.players
        ),
    ]
    if table.to_act:
        lines.append(f"player_{view.seat} holds {_listed(view.hand)}")
        lines.append(f"and may {', '.join(view.legal_actions)}")
    else:
        lines.append(f"player_{table.result.winner} wins" if table.result.winner else "a draw")
    return "\n".join(lines)


def _listed(cards: Iterable[str]) -> str:
    return " ".join(cards) or "-"

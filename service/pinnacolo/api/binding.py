"""Binding games, in which the ledger's line of actions is the game.

No reply may tell anything of an action that the ledger has not accepted. For any other game, these
functions do nothing.
"""

from pinnacolo.api import history
from pinnacolo.api.calls import Call
from pinnacolo.api.engine import Engine
from pinnacolo.api.errors import STATUSES, Reason, Refusal
from pinnacolo.ledger import Ledger, LedgerUnavailable
from pinnacolo.states import log
from pinnacolo.states.codec import Saved


async def begin(engine: Engine, saved: Saved) -> None:
    if saved.header.binding:
        try:
            await _ledger(engine).create(saved.header.game_id, saved.log)
        except LedgerUnavailable:
            raise _unavailable() from None


async def commit(engine: Engine, saved: Saved) -> None:
    """Returns once the game has gone this way, by this call or by an earlier one."""
    if saved.header.binding and not (await _line(engine, saved)).startswith(saved.log):
        raise _already_played()


async def check_before_refusing(engine: Engine, saved: Saved, refusal: Refusal) -> None:
    """What the rules say of a turn that is past would mislead, so that refusal comes first."""
    by_the_rules = STATUSES[refusal.reason].code == "FAILED_PRECONDITION"
    if saved.header.binding and by_the_rules and await _line(engine, saved) != saved.log:
        raise _already_played()


async def present(engine: Engine, saved: Saved, call: Call) -> Saved | None:
    """The game as it now stands, or None if its line has expired."""
    if not saved.header.binding:
        return saved
    line = await _extend(engine, saved)
    if line is None:
        return None
    if not line.startswith(saved.log):  # the ledger lost these actions, and others took their place
        saved, _ = history.start(saved.header)
    missed = list(log.entries(line[len(saved.log) :]))
    for at, (seat, action) in enumerate(missed):
        await engine.pace(call, at, len(missed), history.REPLAYED_AT_A_TIME)
        try:
            saved = history.advance(saved, seat, action).after
        except Refusal:  # it would list a hand
            raise ValueError("The ledger holds an illegal action.") from None
    return saved


def expired() -> Refusal:
    return Refusal(
        Reason.GAME_EXPIRED,
        "The ledger no longer has this binding game, so nobody can act in it. "
        "GetGame and ExportGame still open the state, as far as it goes.",
    )


async def _line(engine: Engine, saved: Saved) -> bytes:
    line = await _extend(engine, saved)
    if line is None:
        raise expired()
    return line


async def _extend(engine: Engine, saved: Saved) -> bytes | None:
    """Reading is extending too, so any state mends a line that has lost its last writes."""
    try:
        return await _ledger(engine).extend(saved.header.game_id, saved.log)
    except LedgerUnavailable:
        raise _unavailable() from None


def _ledger(engine: Engine) -> Ledger:
    if engine.ledger is None:
        raise Refusal(
            Reason.NO_LEDGER, "A binding game needs a ledger: start the service with --ledger."
        )
    return engine.ledger


def _already_played() -> Refusal:
    return Refusal(
        Reason.ALREADY_PLAYED,
        "Something else has been played at this state's turn: call GetGame for the game as it "
        "now stands.",
    )


def _unavailable() -> Refusal:
    return Refusal(
        Reason.LEDGER_UNAVAILABLE,
        "The ledger did not answer, so an action may or may not stand: send the same call again.",
    )

"""What a token may see and do."""

from hmac import compare_digest

from pinnacolo.api.errors import Reason, Refusal
from pinnacolo.game.state import SEATS
from pinnacolo.states.header import Header

# A token stands for the seats that it covers.
Seats = tuple[int, ...]
HOST: Seats = SEATS
SPECTATOR: Seats = ()


def seats_of(token: str, header: Header) -> Seats:
    if not token:
        return SPECTATOR
    given = token.encode()
    host, seat1, seat2 = header.tokens
    if compare_digest(given, seat1):
        return (1,)
    if compare_digest(given, seat2):
        return (2,)
    if compare_digest(given, host):
        return HOST
    raise Refusal(
        Reason.TOKEN_INVALID, "The token is not this game's: send one that came with the game."
    )


def need_player(seats: Seats) -> None:
    if not seats:
        raise Refusal(
            Reason.TOKEN_INSUFFICIENT,
            "Without a token you can only watch: send a seat's token or the host's.",
        )


def need_seat(seats: Seats, seat: int) -> None:
    if seat not in seats:
        raise Refusal(
            Reason.TOKEN_INSUFFICIENT, f"That is for seat {seat}: send its token or the host's."
        )


def need_host(seats: Seats, what: str) -> None:
    if seats != HOST:
        raise Refusal(Reason.TOKEN_INSUFFICIENT, f"{what} needs the host's token.")

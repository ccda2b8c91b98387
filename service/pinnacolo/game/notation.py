"""Reading cards and actions as people type them. `str` writes them."""

import re
from functools import lru_cache
from typing import NoReturn

from pinnacolo.game.actions import Action, Kind
from pinnacolo.game.cards import MARK_LETTERS, UNMARKED, Card, Rank, Suit, card
from pinnacolo.game.melds import Meld, in_written_order
from pinnacolo.game.refusals import Fault, Refusal, quoted
from pinnacolo.game.state import Player

MAX_LENGTH = 1000
CARD_FORM = "a rank (A T K Q J 9) and a suit (S H D C), as in QS, or QS:mp with its marks"

# Suit signs become letters, less the variation selectors that phones add to them.
_SIGNS = str.maketrans("♠♤♥♡♦♢♣♧,", "sshhddcc ", "\ufe0e\ufe0f")
_RANKS = {rank.letter.lower(): rank for rank in Rank} | {"10": Rank.TEN, "x": Rank.TEN}
_SUITS = {name.lower(): suit for suit in Suit for name in (suit.letter, suit.name)}
_RANK, _SUIT = "(10|[atxkqj9])", "([shdc])"
_CARD = re.compile(rf"{_RANK}{_SUIT}(?::([mrfpd]{{1,5}}))?")
# No letter is both a rank and a suit, so either may come first.
_LOOSE_FACE = re.compile(rf"(?<![\w:])(?:{_RANK} ?{_SUIT}|{_SUIT} ?{_RANK})\b")
_KINDS = {kind.name.lower(): kind for kind in Kind}
_MELDS = {meld.text: meld for meld in Meld}


def _tidy(text: str) -> str:
    spaced = " ".join(text.translate(_SIGNS).lower().split())
    return _LOOSE_FACE.sub(r"\1\2\4\3", re.sub(" ?: ?", ":", spaced))


def read_suit(text: str) -> Suit | None:
    return _SUITS.get(_tidy(text)) if len(text) <= MAX_LENGTH else None


def read_card(text: str) -> Card | None:
    return _card(_tidy(text)) if len(text) <= MAX_LENGTH else None


def _card(word: str) -> Card | None:
    match = _CARD.fullmatch(word)
    if not match:
        return None
    rank, suit, letters = match.groups("")
    marks = UNMARKED
    for letter in letters:
        marks |= MARK_LETTERS[letter]
    return card(_RANKS[rank], _SUITS[suit], marks) if len(marks) == len(letters) else None


def _malformed(message: str) -> NoReturn:
    raise Refusal(Fault.MALFORMED_ACTION, message)


@lru_cache(maxsize=2048)
def read_action(text: str) -> Action:
    """The action as written. `as_held` then settles which copies its bare cards mean."""
    if len(text) > MAX_LENGTH:
        _malformed(f"An action has at most {MAX_LENGTH} characters, as in 'play QS'.")
    verb, *words = re.sub("royal[ _]marriage", "royal-marriage", _tidy(text)).split(" ")
    kind = _KINDS.get(verb) or _malformed(
        f"{quoted(text)} is not an action: write 'play QS', 'declare marriage KS QS', "
        "'exchange 9H', 'pass' or 'resign'."
    )
    meld = None
    if kind is Kind.DECLARE:
        meld = _MELDS.get(words.pop(0)) if len(words) > 1 else None
        if meld is None:
            _malformed(f"Write 'declare', a name and its cards. The names: {', '.join(_MELDS)}.")
    elif kind in (Kind.PASS, Kind.RESIGN):
        if words:
            _malformed(f"Write '{verb}' by itself.")
    elif len(words) != 1:
        _malformed(f"'{verb}' takes one card, as in '{verb} 9H'.")
    cards = tuple(
        _card(word) or _malformed(f"{quoted(word)} is not a card: write {CARD_FORM}.")
        for word in words
    )
    return Action(kind, in_written_order(cards), meld)


def as_held(action: Action, player: Player) -> Action:
    """The action with each bare card that is not in the hand taken for its melded copy."""
    if not player.melded or not action.cards:
        return action
    cards = tuple([one if one in player.hand else _melded(one, player) for one in action.cards])
    return action if cards == action.cards else action._replace(cards=cards)


def _melded(one: Card, player: Player) -> Card:
    copies = tuple(sorted({each for each in player.melded if each.face is one}))
    if len(copies) > 1:
        message = f"{one} could be {copies[0]} or {copies[1]}: write which."
        raise Refusal(Fault.AMBIGUOUS_CARD, message, card=one, allowed=copies)
    return copies[0] if copies else one

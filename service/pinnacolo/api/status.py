"""A refusal as the google.rpc.Status that every transport sends, or as a batch's error."""

from typing import Any

from google.rpc import code_pb2, error_details_pb2, status_pb2
from werkzeug.http import parse_accept_header

from pinnacolo.api import texts
from pinnacolo.api.calls import Call
from pinnacolo.api.enums import MELD, PHASE
from pinnacolo.api.errors import DOMAIN, STATUSES, Refusal, Unread
from pinnacolo.api.texts import Language
from pinnacolo.game.cards import Suit
from pinnacolo.game.melds import Meld
from pinnacolo.game.state import Phase
from pinnacolo.v1 import engine_pb2 as pb


def status_of(refusal: Refusal, call: Call) -> Any:
    code = code_pb2.Code.Value(STATUSES[refusal.reason].code)
    status = status_pb2.Status(code=code, message=refusal.message)
    metadata = _metadata(refusal) | {"requestId": call.request_id}
    status.details.add().Pack(
        error_details_pb2.ErrorInfo(reason=refusal.reason, domain=DOMAIN, metadata=metadata)
    )
    locale = getattr(refusal if isinstance(refusal, Unread) else call.request, "locale", "")
    if language := _language(locale, call):
        message = _for_a_player(refusal, language)
        status.details.add().Pack(
            error_details_pb2.LocalizedMessage(locale=language.tag, message=message)
        )
    return status


def batch_error(refusal: Refusal, locale: str, call: Call) -> pb.BatchError:
    language = _language(locale, call)
    return pb.BatchError(
        reason=refusal.reason,
        message=refusal.message,
        localized_message=_for_a_player(refusal, language) if language else "",
    )


def _language(locale: str, call: Call) -> Language | None:
    accepted = parse_accept_header(call.headers.get("accept-language", "")[:200])
    return texts.language(locale) or texts.preferred(tag for tag, quality in accepted if quality)


def _for_a_player(refusal: Refusal, language: Language) -> str:
    key, facts = f"error.{refusal.reason}", refusal.facts
    # Two reasons have a text for each of their cases.
    if case := facts.get("phase") or facts.get("cause"):
        key += f".{_written(case)}"
    return language.say(key, **facts)


def _metadata(refusal: Refusal) -> dict[str, str]:
    return {
        name[0] + name.title().replace("_", "")[1:]: _written(fact)
        for name, fact in refusal.facts.items()
    }


def _written(fact: object) -> str:
    """As the contract writes it."""
    match fact:
        case tuple():
            return " ".join(map(_written, fact))
        case Suit():
            return fact.letter
        case Meld():
            return MELD.write(fact)
        case Phase():
            return PHASE.write(fact)
    return str(fact)

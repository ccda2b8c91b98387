"""Words for players. Each gettext catalogue in this folder is a language, named by its file."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from importlib.resources import files

from babel import Locale, negotiate_locale
from babel.lists import format_list
from babel.messages.pofile import read_po

from pinnacolo.game.cards import Card, Suit


class Language:
    def __init__(self, tag: str, texts: dict[str, str]) -> None:
        self.tag = tag
        self.texts = texts
        self._locale = Locale.parse(tag, sep="-")

    def say(self, key: str, **values: object) -> str:
        """Cards and suits among the values are named as players name them."""
        return self.texts[key].format_map({name: self._named(one) for name, one in values.items()})

    def listed(self, names: Sequence[str]) -> str:
        return format_list(names, locale=self._locale)

    def marked(self, one: Card) -> str:
        marks = self.listed([self.texts[f"mark.{mark.name}"] for mark in one.marks])
        return self.say("card.melded", card=one, marks=marks)

    def _named(self, value: object) -> object:
        if isinstance(value, Card):
            return self.texts[f"card.{value.face}"]
        if isinstance(value, Suit):
            return self.texts[f"suit.{value.letter}"]
        if isinstance(value, tuple):
            return self.listed(list(dict.fromkeys(str(self._named(one)) for one in value)))
        return value


def catalogues() -> dict[str, dict[str, str]]:
    """Each language's finished texts, by their keys."""
    found = {}
    for file in files(__name__).iterdir():
        if file.name.endswith(".po"):
            with file.open("rb") as source:
                entries = read_po(source, abort_invalid=True)
            found[file.name.removesuffix(".po").lower()] = {
                str(each.id): str(each.string)
                for each in entries
                if each.id and each.string and not each.fuzzy
            }
    return found


_LANGUAGES = {tag: Language(tag, texts) for tag, texts in catalogues().items()}
ENGLISH = _LANGUAGES["en"]


def language(locale: str) -> Language | None:
    """None if no locale is given, and English for one that has no catalogue."""
    locale = locale.strip()
    return (_matching(locale[:35]) or ENGLISH) if locale else None


def preferred(tags: Iterable[str]) -> Language | None:
    """The language that these tags, best first, prefer to English, if any."""
    best = next(filter(None, (_matching(tag[:35]) for tag in tags)), None)
    return None if best is ENGLISH else best


@lru_cache(maxsize=256)
def _matching(locale: str) -> Language | None:
    tag = locale.lower().replace("_", "-").partition(".")[0]  # POSIX writes it_IT.UTF-8
    return _LANGUAGES.get(negotiate_locale([tag], _LANGUAGES, sep="-", aliases={}) or "")

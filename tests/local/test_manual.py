import doctest
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs" / "local.md"


def test_the_examples_give_what_the_manual_shows():
    # A blank line in place of each fence ends the last example's output.
    text = MANUAL.read_text(encoding="utf-8").replace("```", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, MANUAL.name, str(MANUAL), 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert not failed
    assert tried == text.count(">>> ") > 0

"""What openapi-generator makes of the document."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest

from tests.clients import projects
from tests.clients.games import START, last_table_without_a_client

# As docs/clients.md advises.
OPTIONS = {"enumUnknownDefaultCase": True}
GENERATORS = {
    "kotlin": OPTIONS,
    "dart": OPTIONS,
    "swift6": OPTIONS,
    "csharp": OPTIONS | {"library": "unityWebRequest"},
}
# The file of a message, and in it how a field that may be left unset is declared.
NULLABLE = {
    "kotlin": ("GameRules.kt", r"val (\w+): kotlin\.(?:Int|Boolean)\? = null"),
    "dart": ("game_rules.dart", r"(?:int|bool)\? (\w+);"),
    "swift6": ("GameRules.swift", r"public var (\w+): (?:Int|Bool)\?"),
    "csharp": ("GameRules.cs", r'Name = "(\w+)".*\n *public (?:int|bool)\? '),
}


def generator(*words):
    return projects.run(*projects.JAVA, "-jar", os.environ["OPENAPI_GENERATOR"], *words)


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("generated")
    for name, options in GENERATORS.items():
        settings = {
            "generatorName": name,
            "inputSpec": str(projects.OPENAPI),
            "outputDir": str(folder / name),
            "additionalProperties": options,
        }
        (folder / f"{name}.json").write_text(json.dumps(settings))
    generator("batch", "--fail-fast", "--threads=1", *folder.glob("*.json"))
    return folder


def test_the_document_is_valid():
    report = generator("validate", "--input-spec", projects.OPENAPI)
    # That call is a GET, with no body.
    assert re.findall(r"^\t- (.*)", report, re.MULTILINE) == ["Unused model: ListPresetsRequest"]


@pytest.mark.parametrize("name", GENERATORS)
def test_an_option_can_be_left_unset(generated, name):
    file, declaration = NULLABLE[name]
    (source,) = (generated / name).rglob(file)
    assert set(re.findall(declaration, source.read_text())) >= {
        *("aceValue", "packetSize", "disIsFree", "declareAfterLastDraw", "targetScore")
    }


def test_the_null_that_they_write_is_unset(server):
    """C# writes it for an option, and Dart for any field."""
    schemas = json.loads(projects.OPENAPI.read_text())["components"]["schemas"]
    rules, setup = (
        dict.fromkeys(schemas[name]["properties"]) for name in ("GameRules", "GameSetup")
    )
    _, plain = server.post("new", {"setup": {"rules": {"preset": "classic"}}})
    _, nulls = server.post("new", {"setup": setup | {"rules": rules | {"preset": "classic"}}})
    assert nulls["game"]["table"]["rules"] == plain["game"]["table"]["rules"]


def test_the_kotlin_client_plays_a_classic_game(generated, server):
    project = generated / "kotlin"
    shutil.copytree(Path(__file__).with_name("kotlin"), project, dirs_exist_ok=True)
    classes = projects.maven_classes(project, "kotlin:compile")
    output = projects.run(*projects.JAVA, "-cp", classes, "PlayKt", server.url)
    last, first, refusal = map(json.loads, output.splitlines())

    classic = START | {"setup": START["setup"] | {"rules": {"preset": "classic"}}}
    assert last == last_table_without_a_client(server, classic) | {"gameId": last["gameId"]}
    assert (last["rules"]["disIsFree"], last["rules"]["aceValue"]) == (True, 11)
    assert first["turn"] == 0
    info, localized = refusal["error"]["details"]
    assert (info["reason"], localized["locale"]) == ("GAME_OVER", "it")

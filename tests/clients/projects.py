"""Packages each client and installs it in an empty project, as its README says to."""

import os
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
CLIENTS = ROOT / "clients"
DRIVERS = Path(__file__).with_name("drivers")
OPENAPI = ROOT / "service/pinnacolo/v1/openapi.json"
JAVA = ("java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
REPLICAS = ("127.0.0.1", "127.0.0.2")


class Project(NamedTuple):
    folder: Path
    example: list
    driver: list


def run(*command, cwd=None, **env):
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | env, capture_output=True, text=True, timeout=900
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def _copy(language, folder):
    """The client's source with nothing that was built, and an empty project beside it."""
    source, project = folder / "clone/clients" / language, folder / "project"
    built = (
        "node_modules",
        "dist",
        "build",
        "target",
        "*.egg-info",
        "__pycache__",
        ".*_cache",
        ".build",
    )
    shutil.copytree(CLIENTS / language, source, ignore=shutil.ignore_patterns(*built))
    project.mkdir()
    return source, project


def pip(project, *words):
    return run(sys.executable, "-m", "pip", "--python", project / "bin/python", *words, CC="false")


def python(folder, versions=("--constraint", ROOT / "service/requirements.txt")):
    source, project = _copy("python", folder)
    clone = folder / "clone"
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@pinnacolo.example")
    for words in ("init", "add .", "commit --no-gpg-sign --message=Client"):
        run(*git, *words.split(), cwd=clone)
    run(sys.executable, "-m", "venv", "--without-pip", project)
    url = f"git+{clone.as_uri()}#subdirectory=clients/python"
    pip(project, "install", "--no-compile", "--only-binary=grpcio,protobuf", url, *versions)
    shutil.copy(source / "examples/play.py", project)
    shutil.rmtree(clone)
    isolated = [project / "bin/python", "-I"]
    return Project(project, [*isolated, project / "play.py"], [*isolated, DRIVERS / "driver.py"])


def python_floors():
    settings = tomllib.loads((CLIENTS / "python/pyproject.toml").read_text())
    return [need.replace(">=", "==") for need in settings["project"]["dependencies"]]


def python_oldest(folder):
    return python(folder, python_floors())


def typescript(folder):
    source, project = _copy("typescript", folder)
    (source / "node_modules").symlink_to(CLIENTS / "typescript/node_modules")
    run("npm", "pack", "--pack-destination", project, cwd=source)
    (package,) = project.glob("*.tgz")
    run("npm", "init", "--yes", cwd=project)
    run("npm", "install", "--no-audit", "--ignore-scripts", package, cwd=project)
    shutil.copy(source / "examples/play.mjs", project)
    shutil.copy(DRIVERS / "driver.mjs", project)
    return Project(project, ["node", project / "play.mjs"], ["node", project / "driver.mjs"])


def go(folder):
    source, project = _copy("go", folder)
    shutil.copytree(source / "examples/play", project / "play")
    (project / "driver").mkdir()
    shutil.copy(DRIVERS / "driver.go", project / "driver")
    run("go", "mod", "init", "example", cwd=project)
    run("go", "mod", "edit", f"-replace=pinnacolo.example/pinnacolo={source}", cwd=project)
    run("go", "get", "pinnacolo.example/pinnacolo@v0.0.0", cwd=project)
    run("go", "build", "-o", "bin/", "./...", cwd=project)
    return Project(project, [project / "bin/play"], [project / "bin/driver"])


def maven(project, *goals):
    run(*shlex.split(os.environ["MVN"]), *goals, cwd=project)


def maven_classes(project, goal):
    """Builds the project, and returns its class path."""
    list_jars = "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath"
    maven(project, goal, list_jars, "-Dmdep.outputFile=jars")
    return os.pathsep.join([str(project / "target/classes"), (project / "jars").read_text()])


def java(folder):
    source, project = _copy("java", folder)
    maven(source, "install")
    shutil.copytree(source / "example", project, dirs_exist_ok=True)
    shutil.copy(DRIVERS / "Driver.java", project / "src/main/java")
    jvm = [*JAVA, "-cp", maven_classes(project, "compile")]
    (project / "hosts").write_text("".join(f"{host} replicas.test\n" for host in REPLICAS))
    hosts = f"-Djdk.net.hosts.file={project / 'hosts'}"
    return Project(project, [*jvm, "Play"], [*jvm, hosts, "Driver"])


def csharp(folder):
    source, _ = _copy("csharp", folder)
    project = shutil.copytree(DRIVERS / "csharp", folder / "clone/tests/clients/drivers/csharp")
    run("dotnet", "build", "--disable-build-servers", "-p:RunAnalyzers=false", cwd=project)
    example, driver = (
        source / f".build/bin/{name}/debug/{name}.dll" for name in ("Play", "Driver")
    )
    return Project(source, ["dotnet", example], ["dotnet", driver])

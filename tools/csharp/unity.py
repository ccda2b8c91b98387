"""Unity ignores whatever has no .meta file in a package that it installed from a git URL."""

from pathlib import Path
from uuid import NAMESPACE_URL, uuid5


def write_meta_files(package: Path) -> None:
    for stale in package.rglob("*.meta"):
        stale.unlink()
    for asset in sorted(package.rglob("*")):
        path = asset.relative_to(package)
        if any(part.startswith(".") or part.endswith("~") for part in path.parts):
            continue
        # Users' projects refer to an asset by its GUID, so it must be the same in every release.
        guid = uuid5(NAMESPACE_URL, f"https://pinnacolo.example/unity/{path.as_posix()}").hex
        folder = "folderAsset: yes\n" if asset.is_dir() else ""
        Path(f"{asset}.meta").write_text(f"fileFormatVersion: 2\nguid: {guid}\n{folder}")

"""The files in scaffold/ that every campaign gets, by the paths at which they go."""

from pathlib import Path

from turnwright.admin.engine_pin import holds_the_engine
from turnwright.disk.files import write_whole

SCAFFOLD = Path(__file__).with_name("scaffold")
WORKFLOWS = tuple(sorted(file.name for file in (SCAFFOLD / "workflows").glob("*.yml")))
_SITE = ("site/about.md", "site/style.css", "mkdocs.yml")


def add_site(root: Path) -> None:
    """Gives a campaign that has no mkdocs.yml the standard one."""
    for name, data in site_files(root).items():
        write_whole(root / name, data)


def workflows() -> dict[str, bytes]:
    return {f".github/workflows/{file}": (SCAFFOLD / "workflows" / file).read_bytes() for file in WORKFLOWS}


def git_rules(root: Path) -> dict[str, bytes]:
    """.gitignore and .gitattributes with our lines added, if they lack any."""
    files = {}
    for name in ("gitignore", "gitattributes"):
        before = path.read_bytes() if (path := root / f".{name}").exists() else b""
        ours = (SCAFFOLD / name).read_bytes().splitlines()
        if missing := [line for line in ours if line not in before.splitlines()]:
            files[path.name] = before + b"\n" * bool(before) + b"\n".join(missing) + b"\n"
    return files


def has_lines_of(path: Path, data: bytes) -> bool:
    """Git may have changed its line endings."""
    return path.is_file() and path.read_bytes().splitlines() == data.splitlines()


def template_workflows(root: Path) -> dict[str, bytes]:
    """Those that only a copy of the engine's repository has. One that the GM has deleted stays deleted."""
    files = {f".github/workflows/{file.name}": file for file in (SCAFFOLD / "template").glob("*.yml")}
    return {
        name: file.read_bytes()
        for name, file in files.items()
        if holds_the_engine(root) and (root / name).exists()
    }


def site_files(root: Path) -> dict[str, bytes]:
    files = {name: (SCAFFOLD / Path(name).name).read_bytes() for name in _SITE}
    return {} if (root / "mkdocs.yml").exists() else lacking(root, files)


def lacking(root: Path, files: dict[str, bytes]) -> dict[str, bytes]:
    return {name: data for name, data in files.items() if not (root / name).exists()}

"""Runs MkDocs on a campaign."""

import logging
import os
import shutil
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, cast

from turnwright.admin.standard_files import add_site
from turnwright.disk.files import refused, remove
from turnwright.disk.repository import Repository
from turnwright.turns.verify import Progress

if TYPE_CHECKING:
    from mkdocs.config.defaults import MkDocsConfig
    from mkdocs.structure.files import Files

    from turnwright.publish.plugin import CampaignPlugin

os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")


def build_site(root: Path, progress: Progress = lambda done, total: None, *, private: bool = False) -> Path:
    """Gives the folder that it built."""
    from mkdocs.commands.build import build

    with _mkdocs(root, logging.WARNING) as config:
        if private:
            _keep_on_this_machine(root, config)
        _count_pages(config, progress)
        build(config)
    return Path(config.site_dir)


def _keep_on_this_machine(root: Path, config: "MkDocsConfig") -> None:
    """Both the pages and the site go in the git folder, from which nothing is committed or deployed."""
    folder = Repository(root).git_dir / "private-site"
    remove(folder / "pages")
    config.docs_dir = str(shutil.copytree(config.docs_dir, folder / "pages"))
    config.site_dir = str(folder / "site")
    cast("CampaignPlugin", config.plugins["turnwright"]).private = True


def _count_pages(config: "MkDocsConfig", progress: Progress) -> None:
    """Reading the pages is most of a build."""
    done, total = count(1), 0

    def on_page(html: str, *, files: "Files", **_: object) -> None:
        nonlocal total
        total = total or len(files.documentation_pages())
        progress(next(done), total)

    config.plugins.events["page_content"].append(on_page)


def serve_site(root: Path) -> None:
    from mkdocs.commands.serve import serve

    with _mkdocs(root, logging.INFO) as config:
        host, port = config.dev_addr
        serve(config.config_file_path, livereload=True, dev_addr=f"{host}:{_free_port(host, port)}")


def _free_port(host: str, wanted: int) -> int:
    """The demo, or another campaign's site, may be served already."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        probe = socket.create_server((host, wanted), family=family)
    except OSError:
        probe = socket.create_server((host, 0), family=family)
    with probe:
        return int(probe.getsockname()[1])


@contextmanager
def _mkdocs(root: Path, level: int) -> Iterator["MkDocsConfig"]:
    from mkdocs.exceptions import MkDocsException

    add_site(root)
    (root / "site").mkdir(exist_ok=True)
    log, handler = logging.getLogger("mkdocs"), logging.StreamHandler()
    log.setLevel(level)
    log.addHandler(handler)
    try:
        yield _config(root)
    except MkDocsException as error:
        raise refused("mkdocs.yml", f"MkDocs could not build the site. {error.message}") from None
    finally:
        log.removeHandler(handler)


def _config(root: Path) -> "MkDocsConfig":
    from mkdocs.config import load_config

    try:
        config = load_config(str(root / "mkdocs.yml"))
    except (TypeError, ValueError) as error:  # MkDocs lets some through, such as an impossible date.
        raise refused("mkdocs.yml", f"MkDocs could not read this file: {error}.") from None
    if "turnwright" not in config.plugins:
        raise refused("mkdocs.yml", "Add `turnwright` to `plugins`: it writes the campaign's pages.")
    return config

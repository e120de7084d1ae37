"""Runs MkDocs on a campaign."""

import gc
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from turnwright.campaign.create import add_site
from turnwright.campaign.files import refused
from turnwright.campaign.verify import Progress

if TYPE_CHECKING:
    from mkdocs.config.defaults import MkDocsConfig
    from mkdocs.structure.files import Files

os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")


def build_site(root: Path, progress: Progress = lambda done, total: None) -> Path:
    """Gives the folder that it built."""
    from mkdocs.commands.build import build

    with _seldom_collecting(), _mkdocs(root, logging.WARNING) as config:
        _count_pages(config, progress)
        build(config)
    return Path(config.site_dir)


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
        serve(config.config_file_path, livereload=True)


@contextmanager
def _seldom_collecting() -> Iterator[None]:
    """A build keeps every page until its end, and the collector would search them again and again."""
    usual = gc.get_threshold()
    gc.set_threshold(50_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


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

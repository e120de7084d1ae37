"""Runs MkDocs on a campaign."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from turnwright.campaign.create import add_site
from turnwright.campaign.files import refused

os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")


def build_site(root: Path) -> Path:
    """Gives the folder that it built."""
    from mkdocs.commands.build import build
    from mkdocs.config import load_config

    with _mkdocs(root, logging.WARNING) as config_file:
        config = load_config(config_file)
        build(config)
    return Path(config.site_dir)


def serve_site(root: Path) -> None:
    from mkdocs.commands.serve import serve

    with _mkdocs(root, logging.INFO) as config_file:
        serve(config_file, livereload=True)


@contextmanager
def _mkdocs(root: Path, level: int) -> Iterator[str]:
    from mkdocs.exceptions import MkDocsException

    add_site(root)
    (root / "site").mkdir(exist_ok=True)
    log, handler = logging.getLogger("mkdocs"), logging.StreamHandler()
    log.setLevel(level)
    log.addHandler(handler)
    try:
        yield str(root / "mkdocs.yml")
    except MkDocsException as error:
        raise refused("mkdocs.yml", f"MkDocs could not build the site. {error.message}") from None
    finally:
        log.removeHandler(handler)

"""Runs the real workflow files with `act`. There is no runner, so the test fires each event itself.

GitHub's own actions cannot be fetched, so each has a stand-in of a few lines.
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import yaml

from tests.campaign_repo import run

STAND_INS = {
    "actions/checkout": """
        git init --quiet .
        git remote add origin "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
        git fetch --quiet origin "${{ inputs.ref }}"
        git checkout --quiet FETCH_HEAD
        if [ "${{ inputs.fetch-depth }}" = 0 ]; then git fetch --quiet origin; fi
    """,
    # The real uv installs the real engine. Its dependencies are borrowed from the tests' own environment.
    "astral-sh/setup-uv": """
        echo "$STAND_IN/bin" >> "$GITHUB_PATH"
        cat "$STAND_IN/uv.env" >> "$GITHUB_ENV"
    """,
    "actions/upload-pages-artifact": 'cp -r "${{ inputs.path }}" "$STAND_IN/artifact"',
    "actions/deploy-pages": 'rm -rf "$STAND_IN/pages" && mv "$STAND_IN/artifact" "$STAND_IN/pages"',
}


def start_campaign(unhosted, *options, players="blue,green,red"):
    """With the engine pinned to a wheel of this checkout, which the workflows then install."""
    folder, root = unhosted.folder, Path(__file__).parents[2]
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=root, check=True
    )
    (wheel,) = folder.glob("*.whl")
    run(
        "init",
        unhosted.desk.root,
        "--ruleset",
        "paellos",
        "--players",
        players,
        "--engine",
        wheel,
        *options,
    )


class Actions:
    def __init__(self, hosted):
        self.hosted = hosted
        self.logs = []
        self.home = home = hosted.folder / "runner"
        (home / "bin").mkdir(parents=True)
        (home / "bin/uv").symlink_to(Path(sys.executable).with_name("uv"))
        (home / "uv.toml").write_text("offline = true\nno-build-isolation = true\n[pip]\nno-deps = true\n")
        (home / "uv.env").write_text(
            f"UV_CONFIG_FILE={home / 'uv.toml'}\nUV_PYTHON={sys.version_info[0]}.{sys.version_info[1]}\n"
            f"PYTHONPATH={Path(yaml.__file__).parents[1]}\n"
        )
        (home / "bin" / f"python{sys.version_info[0]}.{sys.version_info[1]}").symlink_to(sys.executable)
        for action, script in STAND_INS.items():
            (home / action).mkdir(parents=True)
            inputs = {name: {"default": ""} for name in ("ref", "path", "fetch-depth")}
            runs = {"using": "composite", "steps": [{"shell": "bash", "run": script}]}
            (home / action / "action.yml").write_text(
                yaml.safe_dump({"name": action, "inputs": inputs, "runs": runs})
            )

    def page(self, name):
        return (self.home / "pages" / name).read_text("utf-8")

    def pull_request(self):
        self.fire("pull_request", "signal.yml")
        self.fire("workflow_run", "check.yml")

    def issue(self, issue, event="issues"):
        """With what GitHub would say of it."""
        details = self.hosted.call("GET", f"/issues/{issue.number}")
        return self._fire(event, "check.yml", {"issue": details, "sender": details["user"]})

    def run_dispatched(self):
        """As in a concurrency group, several requests for one workflow make one run."""
        waiting = self.hosted.front.dispatched
        while waiting:
            workflow = waiting[0]
            waiting[:] = [each for each in waiting if each != workflow]
            self.fire("workflow_dispatch", workflow)

    def fire(self, event, workflow, **inputs):
        assert self._fire(event, workflow, {"inputs": inputs}), self.logs[-1]

    def _fire(self, event, workflow, payload):
        """Says whether any job ran."""
        home, main, env = self.home, self.hosted.main, dict(self.hosted.env)
        text = main.read(f".github/workflows/{workflow}")
        # YAML reads the key `on` as true.
        assert event in yaml.safe_load(text)[True]
        (home / "event.json").write_text(json.dumps(payload))
        command = [
            *(
                "act",
                event,
                "--eventpath",
                home / "event.json",
                "--workflows",
                f".github/workflows/{workflow}",
            ),
            *("--actor", "gm", "--platform", "ubuntu-latest=-self-hosted", "--no-skip-checkout"),
            *("--no-cache-server", "--artifact-server-addr", "127.0.0.1", "--action-offline-mode"),
            *("--secret", f"GITHUB_TOKEN={env.pop('GITHUB_TOKEN')}"),
            *("--secret", f"TURNWRIGHT_KEY={env.pop('TURNWRIGHT_KEY', '')}"),
            *(f"--env={name}={value}" for name, value in {**env, "STAND_IN": home}.items()),
            *(
                f"--local-repository={a}@{sha}={home / a}"
                for a, sha in set(re.findall(r"uses: (\S+)@(\w+)", text))
            ),
        ]
        bare = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "XDG_CACHE_HOME": os.environ.get("XDG_CACHE_HOME") or str(Path.home() / ".cache"),
            "ACT_DISABLE_VERSION_CHECK": "1",
            "DOCKER_HOST": f"unix://{home}/none.sock",
        }
        done = subprocess.run(command, cwd=main.root, env=bare, capture_output=True, encoding="utf-8")
        self.logs.append(done.stdout + done.stderr)
        assert done.returncode == 0, done.stdout + done.stderr
        return "Job succeeded" in done.stdout

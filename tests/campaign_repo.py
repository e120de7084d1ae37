"""A campaign folder on disk, used as a GM would use it: through the command line and git."""

import json
import shlex
import shutil
import subprocess
import textwrap
from dataclasses import dataclass
from pathlib import Path

import msgspec
from click.testing import CliRunner

from turnwright.cli.group import turnwright
from turnwright.history.record import Carried
from turnwright.history.store import History
from turnwright.settings import installed

ENGINE = "git+https://example.invalid/turnwright@0123abc"

CHARTER = """\
name: The Paellos Sector
ruleset: paellos
gm: [some-login]
players:
  blue: {name: Blue Fleet, login: another-login}     # name and login are optional
  red: {}
advance: all-in                                      # or deadline, or manual
deadline: {every: sunday 20:00, timezone: Europe/London}   # optional; `every` may be a list
options: {}                                          # house rules
setup:
  systems:                                           # `at: [x, y]` is optional; else laid out for you
    Kessa: {planets: {Redjik: {credits: 30, owner: blue, ground: 2}}}
    Orlo: {planets: {Varn: {credits: 20, owner: red, ground: 1}, Tull: {credits: 10}}}
  lanes:
    - {between: [Kessa, Orlo], red: false}
  fleets:
    blue: {Redjik: [CR90 Corvette B, {type: GR-75 Medium Transports, name: Bright Hope}]}
    red: {Varn: [Raider I-class Corvette]}
"""

TWO_FRONTS = """\
ruleset: paellos
gm: [gm]
players:
  blue: {login: ann}
  red: {login: bo}
options: {tabletop: none}
setup:
  systems:
    Kessa: {planets: {Redjik: {credits: 30, owner: blue, ground: 2}, Pell: {credits: 20, owner: blue}}}
    Orlo: {planets: {Varn: {credits: 20, owner: red, ground: 1}, Tull: {credits: 20, owner: red}}}
    Far: {planets: {Zed: {credits: 20}, Yon: {credits: 10}}}
  lanes: [{between: [Kessa, Orlo]}, {between: [Orlo, Far]}]
  fleets:
    blue:
      Redjik: [{type: CR90 Corvette B, name: Dawn}]
      Pell: [2 CR90 Corvette A, Nebulon-B Escort Frigate]
    red:
      Varn: [{type: Raider I-class Corvette, name: Fang}]
      Tull: [2 Raider I-class Corvette, 4 TIE Fighter]
"""

ORDERS = """\
turn: 1
player: blue
build:
  Redjik: [2 A-wing, X-wing]        # also 3 GF, {repair: Bright Hope}, {invest: 20}, {abandon: true}
jump:
  - {from: Redjik, to: deep space Kessa, ships: all, carry: [2 A-wing, 1 GF]}
attack: {}                          # {Varn: invade}, {Varn: {invade: 2}} or {Varn: bombard}
standing: {shoot: all, spare: []}   # a jump or a place may have its own
dispatch: We sail at dawn.          # also unload: {Redjik: 1 GF}, tabletop: [Varn], concede: red
"""
SECRET_SHIP = "build: {Zed: [{type: GR-75 Medium Transports, name: Zanzibar}]}"
FOGGY = TWO_FRONTS.replace("tabletop: none", "fog: yes").replace("Zed: {", "Zed: {owner: red, ")


def run(*arguments, status=0, env=None):
    """What a command prints. Any traceback fails the test."""
    result = CliRunner(env=env).invoke(turnwright, [str(each) for each in arguments], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def install(patch, folder, name, ruleset):
    """Makes a ruleset known by entry point, as another package's would be."""
    package = folder / f"{name}-1.0.dist-info"
    package.mkdir()
    (package / "METADATA").write_text(f"Name: {name}\nVersion: 1.0\n")
    (package / "entry_points.txt").write_text(f"[turnwright.rulesets]\n{name} = {ruleset}\n")
    patch.syspath_prepend(folder)
    installed._installed.cache_clear()


@dataclass(frozen=True)
class Club:
    root: Path
    key: str | None = None
    """The campaign's, if whoever is at the keyboard has it."""

    @staticmethod
    def found(root, players="blue,red", seed=1):
        run(
            "init",
            root,
            "--ruleset",
            "paellos",
            "--players",
            players,
            "--seed",
            seed,
            "--open",
            "--engine",
            ENGINE,
        )
        return Club(root)

    def run(self, *arguments, status=0):
        return self._run(*arguments, status=status).output

    def enter(self, line, status=0):
        """A command as the manual gives it."""
        return self.run(*shlex.split(line.removeprefix("turnwright ")), status=status)

    def _run(self, *arguments, status):
        return run("-C", self.root, *arguments, status=status, env=self.key and {"TURNWRIGHT_KEY": self.key})

    def new_key(self, *options):
        """The text of its file."""
        return self._run("key", "--key-file", "-", *options, status=0).stdout

    def sealed(self):
        """The same campaign, sealed, in the hands of whoever has the key."""
        return Club(self.root, self.new_key())

    @property
    def keyless(self):
        return Club(self.root)

    def every_object(self):
        """All that git holds, reachable or not, and all that anybody can unpack from the history."""
        held = subprocess.check_output(["git", "-C", self.root, "cat-file", "--batch-all-objects", "--batch"])
        history = History(self.root)
        steps = (history.step(number) for number in range(1, history.length() + 1))
        return held + b"".join(step.read(name) for step in steps for name in step.names())

    def refusal(self, *arguments):
        return self.run(*arguments, status=1)

    def json(self, *arguments, status=0):
        return json.loads(self._run(*arguments, "--json", status=status).stdout)

    def git(self, *arguments, env=None):
        command = ["git", "-C", self.root, *arguments]
        return subprocess.check_output(command, encoding="utf-8", env=env).rstrip()

    def read(self, name):
        return (self.root / name).read_text("utf-8")

    def write(self, name, content):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_bytes(content if isinstance(content, bytes) else content.encode())

    def edit(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new, 1))

    def commit(self, name, content=None, env=None):
        if content is not None:
            self.write(name, content)
        self.git("add", name)
        self.git("commit", "--quiet", "-m", f"Change {name}", env=env)

    def send(self, player, orders="", stage=None):
        turn = self.json("status")["turn"]
        text = f"turn: {turn}\nplayer: {player}\n{textwrap.dedent(orders)}"
        self.write(f"orders/{turn:03}/{player}{f'.{stage}' if stage else ''}.yaml", text)

    def rule(self, *rulings):
        """Adds to this turn's gm.yaml."""
        file = f"orders/{self.json('status')['turn']:03}/gm.yaml"
        before = self.read(file) if (self.root / file).exists() else "rulings:\n"
        self.write(file, before + "".join(f"  - {{{ruling}}}\n" for ruling in rulings))

    def record(self, step):
        return json.loads(self.read(f"state/history/{step:04}/record.json"))

    def carried(self, step):
        return json.loads(History(self.root).step(step).read("carried.json"))

    def forge(self, name, change):
        """Changes the text of a file of the newest step, and puts right every hash that covers it."""
        step = (history := History(self.root)).step(history.length())
        files = {each: step.read(each) for each in step.names()}
        files[name] = change(files[name].decode()).encode()
        carried = msgspec.json.decode(files.pop("carried.json"), type=Carried)
        shutil.rmtree(self.root / step.folder)
        record = msgspec.structs.replace(step.own, **msgspec.structs.asdict(carried))
        history.make_current(History(self.root).append(record, files))

    def play(self, turns=1):
        """Bots send whatever orders are missing."""
        for turn in range(turns):
            self.run("bot", "--all")
            self.run("resolve", "--seed", turn)

    @property
    def state(self):
        return json.loads(self.read("state/current.json"))["state"]

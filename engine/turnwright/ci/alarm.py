"""When there is next work that no event will announce. The Clock workflow reads it without the engine."""

from datetime import UTC, datetime

from turnwright.campaign.pending import grace_ends
from turnwright.ci.messages.notices import reminder_time
from turnwright.ci.run import Run
from turnwright.ci.snapshot import Snapshot

FILE = "state/alarm.txt"


def is_wrong(snapshot: Snapshot) -> bool:
    """It is wrong once it has gone off, and whenever a deadline has moved."""
    return _stored(snapshot) != _text(snapshot).encode()


def set_alarm(run: Run, snapshot: Snapshot) -> None:
    """Without one, the Clock is switched off."""
    text, path = _text(snapshot), run.clone.root / FILE
    if _stored(snapshot) != text.encode():
        path.unlink(missing_ok=True)
        if text:
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(f"{text}\n".encode())
        run.clone.commit([FILE], f"Set the alarm for {text}" if text else "Take off the alarm")
        run.clone.push()
    run.switch_clock(on=bool(text))


def _stored(snapshot: Snapshot) -> bytes:
    path = snapshot.clone.root / FILE
    return path.read_bytes().strip() if path.exists() else b""


def _text(snapshot: Snapshot) -> str:
    campaign = snapshot.campaign
    moments: list[datetime | None] = []
    for pending in snapshot.status.pending:
        reminder = reminder_time(campaign, pending) if pending.missing else None
        moments += [
            pending.deadline,
            reminder,
            None if pending.waiting_for else grace_ends(campaign, pending),
        ]
    coming = [moment for moment in moments if moment and moment > snapshot.now]
    return f"{min(coming).astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}" if coming else ""

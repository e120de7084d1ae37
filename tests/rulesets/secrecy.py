"""What reaches a viewer under fog."""

import msgspec

OUTSIDERS = ("everyone", "green")


def seen_by(table, viewer):
    """The state, the pages and the story, what is awaited, and the viewer's own form and forecast."""
    game = table.game
    seen = [game.visible_to(viewer), game.view(table.events, viewer), game.requests()]
    for request in (each for each in game.requests() if each.player == viewer):
        seen += [game.fields(request), game.check(request, game.bot(request)).forecast]
    return msgspec.json.encode(seen).decode()


def assert_alike(one, other):
    for viewer in OUTSIDERS:
        assert "Marker" not in seen_by(one, viewer)
        assert seen_by(one, viewer) == seen_by(other, viewer)


def fallen_for(table, viewer):
    story = table.game.view(table.events, viewer).story
    return [(each.player, each.name or each.kind) for event in story for each in event.fallen]

from turnwright.publish.livery import liveries


def test_twelve_players_with_like_names_differ_in_colour_and_initials():
    names = ["Red", "Reed", "Rex", "R", "Re", "Gold", "Yellow", "Grey", "Gray", "青", "***", "1"]
    found = liveries({name.lower() if name.isalpha() else f"p{len(name)}": name for name in names}).values()
    assert len({livery.colour for livery in found}) == 12
    assert len({livery.initials for livery in found}) == 12


def test_initials_still_differ_when_colours_run_out():
    found = liveries({f"p{n}": f"Player {n}" for n in range(50)}).values()
    assert len({livery.initials for livery in found}) == 50
    assert max(len(livery.initials) for livery in found) == 2


def test_a_player_named_for_a_colour_gets_it():
    found = liveries({"ann": "Ann", "blue": "Navy", "purple": "Empire"})
    assert {player: livery.colour for player, livery in found.items()} == {
        "ann": "#ff6b6b",
        "blue": "#5aa9ff",
        "purple": "#b892ff",
    }


def test_initials_are_as_short_as_they_can_be():
    found = liveries({"a": "Ann", "b": "Blue", "c": "Bob"})
    assert [livery.initials for livery in found.values()] == ["A", "Bl", "Bo"]

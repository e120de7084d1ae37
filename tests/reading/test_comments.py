import pytest

from turnwright.reading.comments import without_new_comments


@pytest.mark.parametrize(
    ("written", "published"),
    [
        ("a: 1  # known\n# new\nb: 2 # new\n", "a: 1  # known\nb: 2\n"),
        ("a: 'x # y'  # new # too\n", "a: 'x # y'\n"),
        ("a: “é # y” # new\nb: C#3\n", "a: “é # y”\nb: C#3\n"),
        ("a: | # new\n  # text\n\n  more # text\n# new\nb: 1\n", "a: |\n  # text\n\n  more # text\nb: 1\n"),
        ('a: "one # text\n  two # text" # new\n', 'a: "one # text\n  two # text"\n'),
        ("a:\n\t- [x, # new\n\t  y]\n\t# new", "a:\n\t- [x,\n\t  y]"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_only_comments_go_and_only_new_ones(written, published, encoding):
    assert without_new_comments(written.encode(encoding), b"z: 0 # known\n").decode() == published


def test_a_file_with_no_new_comment_is_not_touched():
    assert without_new_comments(b"a: 2 # known\r\n", b"a: 1 # known\n") == b"a: 2 # known\r\n"

from tests.release import library
from tests.release.kept import FIXTURES, each_release


def lines_of(release):
    return (FIXTURES / release / "library.txt").read_text().splitlines()


@each_release
def test_its_names_are_imported_and_called_as_they_were(release):
    assert library.breaks(lines_of(release)) == []

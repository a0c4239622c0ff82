from tests.release import commands
from tests.release.kept import each_release, kept


@each_release
def test_its_commands_take_the_arguments_that_they_took(release):
    assert commands.breaks(kept(release, "commands.yaml")) == []

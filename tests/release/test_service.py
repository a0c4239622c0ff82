from tests.release import service
from tests.release.kept import each_release, kept


def released(part, release):
    return kept(release, "service.yaml")[part]


@each_release
def test_its_settings_are_still_read(release):
    assert service.missing(released("settings", release), service.settings()) == []


@each_release
def test_its_routes_are_still_served(release, db):
    assert [route for route in released("routes", release) if not service.is_served(route)] == []


@each_release
def test_its_metrics_are_still_told(release, db):
    assert service.missing(released("metrics", release), service.metrics()) == []


@each_release
def test_a_task_that_it_queued_can_still_be_run(release):
    assert service.task_breaks(released("tasks", release)) == []


@each_release
def test_its_migrations_are_untouched(release):
    assert service.migration_breaks(released("migrations", release)) == []

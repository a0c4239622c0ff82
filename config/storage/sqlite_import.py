"""Moving a SQLite installation into PostgreSQL: every app's tables, all or nothing."""

from django.apps import apps
from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, connections, transaction
from django.db.models import Model
from django.utils import timezone

from accounts.models import Player
from config.settings.environment import DATA_DIR, KEY_FILES, SQLITE_FILE
from config.storage import database
from games.core import lineage
from games.core.models import Room

_SOURCE = "source"


def move_to_postgresql() -> dict[str, int]:
    """Return how many rows each table was given."""
    if connection.vendor != "postgresql":
        raise CommandError("Set DATABASE_URL to the PostgreSQL database to move into.")
    _open_source()
    _require_same_keys()
    with database.sole_use(_SOURCE):
        database.require_ready(_SOURCE)
        call_command("migrate", verbosity=0, interactive=False)
        try:
            with transaction.atomic(using=_SOURCE), transaction.atomic():
                counts = _copy_everything()
                if lineage.read_lineage(_SOURCE).fits:  # a backup is still a backup here
                    lineage.accept(timezone.now())
                return counts
        except (DataError, IntegrityError) as error:
            raise CommandError(
                f"PostgreSQL refused a row, so nothing was moved: {error}"
            ) from error


def _open_source() -> None:
    path = DATA_DIR / SQLITE_FILE
    if not path.is_file():
        raise CommandError(f"There is no {path}. Set DURAK_DATA_DIR to the folder to move.")
    source = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": path}}
    connections.settings[_SOURCE] = connections.configure_settings(source)["default"]


def _require_same_keys() -> None:
    """A new signing key would go unnoticed until someone checked a record against the old one."""
    in_use = {
        "DURAK_SECRET_KEY": settings.SECRET_KEY,
        "DURAK_SIGNING_KEY": settings.DURAK_SIGNING_KEY,
    }
    for name, file_name in KEY_FILES.items():
        path = DATA_DIR / file_name
        if path.exists() and path.read_text().strip() != in_use[name]:
            raise CommandError(f"Carry the keys over: set {name} to what is in {path}.")


def _copy_everything() -> dict[str, int]:
    models = [
        model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    ]
    if any(model._base_manager.exists() for model in (Player, Room, get_user_model())):
        raise CommandError("The database of DATABASE_URL is not empty, so nothing was moved.")
    with connection.cursor() as cursor:
        for model in models:  # what migrating made, such as permissions, has other ids here
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(model._meta.db_table)}")
        counts = {model._meta.db_table: _copy(model) for model in models}
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
        cursor.execute("ANALYZE")
    return counts


def _copy(model: type[Model]) -> int:
    """In any order: foreign keys are checked only when the transaction ends."""
    fields, quote = model._meta.local_concrete_fields, connection.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    statement = f"COPY {quote(model._meta.db_table)} ({columns}) FROM STDIN"
    rows = model._base_manager.using(_SOURCE).order_by().values_list(*(f.attname for f in fields))
    target, count = connections["default"], 0
    with target.wrap_database_errors, target.cursor() as cursor, cursor.copy(statement) as copy:
        for row in rows.iterator():
            pairs = zip(fields, row, strict=True)
            copy.write_row([field.get_db_prep_save(value, target) for field, value in pairs])
            count += 1
    return count

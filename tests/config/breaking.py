"""Faults for a server that reports to Sentry. Each quotes all that it should not send."""

import logging
import threading
from functools import wraps

import django
from django.db import DatabaseError, connection

from games.core.realtime.queue import app, task

FLAG = "broken"  # a file in the data folder, which holds the secrets


def fail(secrets):
    try:
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT CAST('{secrets}' AS int) FROM \"{secrets}\"")
    except DatabaseError as error:
        error.add_note(secrets)
        raise ValueError(secrets) from error


def install():
    setup = django.setup

    def set_up_and_break(*args, **options):
        django.setup = setup
        setup(*args, **options)
        _break()

    django.setup = set_up_and_break


def _break():
    from config.settings.environment import DATA_DIR
    from games.play.rooms import invites
    from games.play.sockets.consumer import RoomSocket
    from games.web import views

    def when_flagged(function):
        @wraps(function)
        def broken(*args, **fields):
            if (DATA_DIR / FLAG).exists():
                secrets = (DATA_DIR / FLAG).read_text()
                logging.getLogger("games").warning(secrets)  # it would be a breadcrumb
                fail(secrets)
            return function(*args, **fields)

        return broken

    invites.join = when_flagged(invites.join)
    RoomSocket.act = when_flagged(RoomSocket.act)
    views.render = when_flagged(views.render)


@task()
def fail_on_purpose(secrets):
    fail(secrets)


def in_the_background(secrets):
    app.send_task("fail_on_purpose", [secrets])
    threading.Thread(target=fail, args=[secrets]).start()
    logging.getLogger("games.play").error("Failed for %s", secrets)
    logging.getLogger("asyncio").error(f"Task failed: {secrets}", extra={"more": secrets})

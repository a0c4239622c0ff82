"""`durak serve` as far as its database and REST go, with a clock that can be set back.

It has no worker and no sweep, so it starts quickly and changes nothing unasked.
"""

import os
import sys
from datetime import timedelta
from wsgiref.simple_server import make_server

from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.utils import timezone

COMMAND = (sys.executable, "-m", "tests.release.bare_server")


def main(port):
    real_now, age = timezone.now, timedelta(seconds=float(os.environ.get("SECONDS_AGO", 0)))
    timezone.now = lambda: real_now() - age
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    application = get_wsgi_application()
    call_command("migrate", verbosity=0)
    make_server("127.0.0.1", port, application).serve_forever()


if __name__ == "__main__":
    main(int(sys.argv[sys.argv.index("--port") + 1]))

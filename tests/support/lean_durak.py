"""`durak` as most tests run it: `python -m tests.support.lean_durak COMMAND`.

It loads the search only when a bot or an analysis needs it. A web node also calls the functions
that `LeanNode.backstage` sends to its standard input.
"""

import os
import sys
import threading
import traceback
from multiprocessing.connection import Connection

import ai.warm
from config import cli


def skip_warming_up():
    """Call this before Django is set up."""
    warm_up = ai.warm.warm_up

    def unless_in_the_background():
        if threading.current_thread().name != "warm-up":
            warm_up()

    ai.warm.warm_up = unless_in_the_background


def answer_calls(test):
    while True:
        function, arguments = test.recv()
        try:
            test.send((function(*arguments), None))
        except Exception:
            test.send((None, traceback.format_exc()))
        finally:
            sys.modules["django.db"].connections.close_all()


def main():
    skip_warming_up()
    if os.environ.get("TEST_BACKSTAGE"):
        threading.Thread(target=answer_calls, args=[Connection(os.dup(0))], daemon=True).start()
    return cli.main()


if __name__ == "__main__":
    sys.exit(main())

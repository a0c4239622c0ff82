import logging
from subprocess import SubprocessError

from django.utils.translation import gettext as _

from api_schema.problems import Problem
from games.core.store.keys import public_keys
from games.proof.isolated import verify_in_child, verify_knowing
from games.proof.verify import Verdict

logger = logging.getLogger(__name__)

MOST_BYTES_IN_PROCESS = 128 * 1024  # a few hands, which cost less than starting a child
CHILD_SECONDS = 20


def verify_file(data: bytes, *, head: str | None) -> Verdict:
    """Another server's record may hold too, but only this one's has its signer checked."""
    if len(data) <= MOST_BYTES_IN_PROCESS:
        return verify_knowing(data, keys=public_keys(), head=head)
    try:
        return verify_in_child(data, keys=public_keys(), head=head, seconds=CHILD_SECONDS)
    except SubprocessError as error:
        logger.warning("Gave up verifying a file of %d bytes: %s", len(data), error)
        advice = _("The server could not finish checking this file. Use `durak verify`.")
        raise Problem("unavailable", detail=advice, retry_after=CHILD_SECONDS) from error

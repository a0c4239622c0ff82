"""A stand-in, on loopback, for the two Google endpoints that firebase-admin calls.

`python -m tests.support.firebase URL COMMAND...` is `durak COMMAND...`, pointed at one.
"""

import json
import sys
import threading
from collections import defaultdict
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

# The library has no option for this address.
FCM_URL = "firebase_admin.messaging._MessagingService.FCM_URL"
SEND_PATH = "/v1/projects/{0}/messages:send"

ERRORS = {
    "INVALID_ARGUMENT": (400, "INVALID_ARGUMENT"),
    "THIRD_PARTY_AUTH_ERROR": (401, "UNAUTHENTICATED"),
    "SENDER_ID_MISMATCH": (403, "PERMISSION_DENIED"),
    "UNREGISTERED": (404, "NOT_FOUND"),
    "QUOTA_EXCEEDED": (429, "RESOURCE_EXHAUSTED"),
    "INTERNAL": (500, "INTERNAL"),
    "UNAVAILABLE": (503, "UNAVAILABLE"),
}


class Firebase(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.reset()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *details):
        self.shutdown()
        super().__exit__(*details)

    def reset(self):
        self.delivered = []
        self.attempts = 0
        self.faults = defaultdict(list)  # by push token: what its next sends meet
        self.key_is_revoked = False

    def service_account(self):
        key = rsa.generate_private_key(65537, 2048).private_bytes(
            serialization.Encoding.PEM,
            serialization.PrivateFormat.PKCS8,
            serialization.NoEncryption(),
        )
        return json.dumps(
            {
                "type": "service_account",
                "project_id": "durak-test",
                "client_email": "push@durak.invalid",
                "private_key": key.decode(),
                "token_uri": f"{self.url}/token",
            }
        )


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.path == "/token" and self.server.key_is_revoked:
            self.answer(400, {"error": "invalid_grant"})
        elif self.path == "/token":
            self.answer(200, {"access_token": "granted", "expires_in": 3600})
        else:
            assert self.path == SEND_PATH.format("durak-test")
            assert self.headers["Authorization"] == "Bearer granted"
            self.take(json.loads(body)["message"])

    def take(self, message):
        self.server.attempts += 1
        faults = self.server.faults[message["token"]]
        if not faults:
            self.server.delivered.append(message)
            self.answer(200, {"name": "projects/durak-test/messages/1"})
        elif (code := faults.pop(0)) != "hang up":
            status, name = ERRORS[code]
            kind = "type.googleapis.com/google.firebase.fcm.v1.FcmError"
            details = [{"@type": kind, "errorCode": code}]
            self.answer(status, {"error": {"status": name, "message": code, "details": details}})

    def answer(self, status, body):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        if status in (429, 503):
            self.send_header("Retry-After", "60")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    import os
    from unittest.mock import patch

    import django

    from config.cli import main
    from tests.support.lean_durak import skip_warming_up

    skip_warming_up()
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    with (
        patch(FCM_URL, sys.argv.pop(1) + SEND_PATH),
        patch("games.core.store.timing.REMIND_AFTER", timedelta(seconds=0.5)),
    ):
        sys.exit(main())

"""Opening the admin's pages, on a database that was filled by SQL."""

import re
import time
from hashlib import md5
from uuid import UUID

TARGET_MS = 300
PASSWORD = "a long password"


def id_of(kind, n):
    return UUID(md5(f"{kind}{n}".encode()).hexdigest())


def sign_in(installation, http):
    account = ("--noinput", "--username", "anna", "--email", "anna@example.com")
    installation.run("createsuperuser", *account, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    token = http.get("/admin/login/").cookies["csrftoken"]
    answers = {"username": "anna", "password": PASSWORD, "csrfmiddlewaretoken": token}
    assert http.post("/admin/login/", data=answers).status_code == 302


def milliseconds(http, page):
    began = time.perf_counter()
    response = http.get(f"/admin/{page}")
    took = 1000 * (time.perf_counter() - began)
    assert response.status_code == 200, page
    assert re.search(r'href="/admin/\w+/\w+/[-\w]{36}/change/', response.text), f"{page} is empty"
    return took

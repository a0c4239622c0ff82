"""Two people who play on by REST, to show what other work on the node costs them."""

import json
import time

from tests.support.api import some_move, start_match


class Bystanders:
    def __init__(self, node):
        self.people = node.guest(), node.guest()
        self.match_id = None

    def timed_move(self):
        while True:
            self.match_id = self.match_id or start_match(*self.people)["match_id"]
            for person in self.people:
                if move := some_move(person.view(self.match_id)):
                    path, body = f"/api/v1/matches/{self.match_id}/moves", json.dumps(move)
                    start = time.perf_counter()
                    person.transport("POST", path, body, bearer(person)).raise_for_status()
                    return time.perf_counter() - start
            self.match_id = None


def bearer(person):
    return {"Authorization": f"Bearer {person.token}"}

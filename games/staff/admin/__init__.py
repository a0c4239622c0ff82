"""The moderators' pages. Importing a module registers its pages."""

from django.contrib import admin

from games.staff.admin import (
    maintenance,
    matches,
    players,
    queues,
    reports,
    rivalries,
    rooms,
    staff,
    tournaments,
    trail,
    words,
)

__all__ = [
    "maintenance",
    "matches",
    "players",
    "queues",
    "reports",
    "rivalries",
    "rooms",
    "staff",
    "tournaments",
    "trail",
    "words",
]

admin.site.index_template = "moderation/front_page.html"

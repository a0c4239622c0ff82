"""Who moderates, and from where."""

from django.contrib.auth.models import Group, Permission
from django.db import connections
from django.http import HttpRequest

from api_schema.addresses import network_of

MODERATORS, SUPPORT = "Moderators", "Support"
PERMISSIONS = (
    "moderate",
    "view_report",
    "view_action",
    "view_player",
    "view_room",
    "view_match",
    "view_rivalry",
    "view_flag",
    "view_queue",
    "add_queue",
    "change_queue",
    "view_tournament",
    "add_tournament",
    "view_day",
    "view_notice",
    "change_notice",
    "view_forbiddenword",
    "add_forbiddenword",
    "delete_forbiddenword",
)


def set_up_moderators(database: str) -> None:
    apps = (
        "accounts",
        "fair_play",
        "figures",
        "games",
        "maintenance",
        "moderation",
        "ratings",
        "tournaments",
    )
    set_up_group(MODERATORS, database, content_type__app_label__in=apps, codename__in=PERMISSIONS)


def set_up_group(name: str, database: str, **permissions: object) -> None:
    """Make the group, or bring it back to exactly the permissions that this filter finds."""
    if Group._meta.db_table not in connections[database].introspection.table_names():
        return  # only some apps have been migrated
    group, _ = Group.objects.using(database).get_or_create(name=name)
    group.permissions.set(Permission.objects.using(database).filter(**permissions))


def sign_in_address(request: HttpRequest) -> str:
    """What failed sign-ins are counted against. No header has a say in it."""
    return network_of(request.META.get("REMOTE_ADDR", "")).partition("/")[0]

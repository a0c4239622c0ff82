"""No table may name a player without the export and erasure both knowing of it."""

from django.apps import apps
from django.db import models

from accounts.models import Player
from games.staff.models import Action
from games.staff.personal_data.holdings import HOLDINGS, WITHHELD

# The trail cannot be changed. Once a player is erased, their id there leads to nobody.
OUTLIVES_ERASURE = {(Action, "player_id")}


def links_in(model):
    return {
        (model, field.name): field
        for field in [*model._meta.concrete_fields, *model._meta.many_to_many]
        if field.related_model is Player
        or (isinstance(field, models.UUIDField) and "player" in field.name)
    }


def unhandled(every_model):
    links = {link: field for model in every_model for link, field in links_in(model).items()}
    exported = {(holding.model, holding.link) for holding in HOLDINGS} | WITHHELD.keys()
    erased = OUTLIVES_ERASURE | {
        link
        for link, field in links.items()
        if getattr(field.remote_field, "on_delete", None) in (models.CASCADE, models.SET_NULL)
    }
    return {"export": links.keys() - exported, "erasure": links.keys() - erased}


def test_every_link_to_a_player_is_exported_or_withheld_and_is_erased():
    assert unhandled(apps.get_models()) == {"export": set(), "erasure": set()}


def test_a_new_link_is_noticed():
    class Prize(models.Model):
        winner = models.ForeignKey(Player, models.PROTECT)
        player_id = models.UUIDField()

        class Meta:
            abstract = True

    links = {(Prize, "winner"), (Prize, "player_id")}
    assert unhandled([Prize]) == {"export": links, "erasure": links}


def test_no_secret_is_exported():
    hidden = {
        (holding.name, field.name)
        for holding in HOLDINGS
        for field in holding.model._meta.fields
        if field.name in holding.columns.split() and not field.editable and not field.primary_key
    }
    assert hidden == set()

"""Keep what was rated before as it is, and its players on the leaderboards."""

from typing import Any

from django.db import migrations
from django.db.models import Count, F, OuterRef, Subquery
from django.db.models.functions import Coalesce


def keep_earlier_results(apps: Any, schema_editor: Any) -> None:
    results, ratings, rivalries = (
        apps.get_model("ratings", name).objects.using(schema_editor.connection.alias)
        for name in ("Result", "Rating", "Rivalry")
    )

    def met_as(side: str) -> Coalesce:
        own = rivalries.filter(**{side: OuterRef("pk")}).values(side)
        return Coalesce(Subquery(own.annotate(n=Count("*")).values("n")), 0)

    results.update(by_first_method=True)
    rivalries.update(played=F("matches"))
    ratings.filter(matches__gt=0).update(opponents=met_as("first") + met_as("second"))
    ratings.filter(matches__gte=10).update(known_opponents=5)


class Migration(migrations.Migration):
    dependencies = [("ratings", "0003_fair_play")]

    operations = [migrations.RunPython(keep_earlier_results, migrations.RunPython.noop)]

from django.apps import AppConfig
from django.db.models.signals import post_save, pre_delete


class RatingsConfig(AppConfig):
    name = "games.lobby.ratings"

    def ready(self) -> None:
        from games.core.journal import reading
        from games.lobby.ratings import audit, models, receivers, results
        from games.review import analysis, derived

        reading.register(results.READER)
        derived.register("Ratings", audit.check)
        analysis.RATING_OF.append(models.usual_rating)
        pre_delete.connect(receivers.player_deleted, sender="accounts.Player")
        for way_in in ("accounts.Credentials", "accounts.Identity"):
            post_save.connect(receivers.way_in_saved, sender=way_in)

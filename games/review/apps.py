from django.apps import AppConfig


class ReviewConfig(AppConfig):
    name = "games.review"

    def ready(self) -> None:
        from games.core.journal import reading
        from games.review import tallies

        reading.register(tallies.READER)

from django.apps import AppConfig


class FairPlayConfig(AppConfig):
    name, verbose_name = "games.staff.fair_play", "Fair play"

    def ready(self) -> None:
        from games.core.journal import reading
        from games.staff.fair_play import candidates, feeding

        # After the ratings' reader, whose work they read.
        reading.register(candidates.READER)
        reading.register(feeding.READER)

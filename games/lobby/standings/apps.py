from django.apps import AppConfig


class StandingsConfig(AppConfig):
    name = "games.lobby.standings"

    def ready(self) -> None:
        from games.core.journal import facts, reading, writing
        from games.lobby.standings import audit, scoring
        from games.review import derived

        reading.register(scoring.READER)
        writing.AT_ONCE[facts.MatchVoided] = scoring.discount
        derived.register("Standings", audit.check)

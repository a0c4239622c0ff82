from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "games.lobby"

    def ready(self) -> None:
        from games.lobby import admission
        from games.play.rooms import table

        table.ADMISSION.append(admission.admit)

from django.urls import include, path

from games.integration.api import events, matches, passes, players, queues, rooms, tournaments

_CALLS = [
    path("events", events.Events.as_view()),
    path("players", players.Players.as_view()),
    path("players/<id:player_id>", players.OnePlayer.as_view()),
    path("players/<id:player_id>/ban", players.PlayerBan.as_view()),
    path("rooms", rooms.Rooms.as_view()),
    path("rooms/<id:room_id>", rooms.OneRoom.as_view()),
    path("matches/<id:match_id>", matches.OneMatch.as_view()),
    path("matches/<id:match_id>/record", matches.Record.as_view()),
    path("matches/<id:match_id>/void", matches.Voiding.as_view()),
    path("queues/<slug:name>", queues.OneQueue.as_view()),
    path("leaderboards/<slug:queue>", queues.Leaderboard.as_view()),
    path("passes", passes.Passes.as_view()),
    path("passes/<id:pass_id>", passes.OnePass.as_view()),
    path("tournaments", tournaments.Tournaments.as_view()),
    path("tournaments/<id:tournament_id>", tournaments.OneTournament.as_view()),
    path("tournaments/<id:tournament_id>/standings", tournaments.Standings.as_view()),
]
urlpatterns = [path("service/v1/", include(_CALLS))]

# What differs in this API's OpenAPI file.
SCHEMA_SETTINGS = {
    "TITLE": "Durak server: the operator's API",
    "DESCRIPTION": "For your own backend, never for an app. Make a key with `durak service_key`.",
    "TAGS": [],
    "SCHEMA_PATH_PREFIX": "/service/v1",
    "PREPROCESSING_HOOKS": [],
}

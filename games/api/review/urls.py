from games.api.review import replays, shared, shares, verify

urlpatterns = [
    *replays.urlpatterns,
    *shares.urlpatterns,
    *shared.urlpatterns,
    *verify.urlpatterns,
]

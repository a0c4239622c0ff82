from games.api.review import advice, replays, shared, shares, verify

urlpatterns = [
    *advice.urlpatterns,
    *replays.urlpatterns,
    *shares.urlpatterns,
    *shared.urlpatterns,
    *verify.urlpatterns,
]

from accounts.api import credentials, devices, guests, tokens

urlpatterns = [
    *guests.urlpatterns,
    *credentials.urlpatterns,
    *tokens.urlpatterns,
    *devices.urlpatterns,
]

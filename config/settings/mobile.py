"""What apps need: languages, CORS, links and push."""

from config.settings.environment import text, words

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ru", "Русский"), ("uk", "Українська")]

CORS_ALLOWED_ORIGINS = words("DURAK_CORS_ORIGINS")

DURAK_FCM_CREDENTIALS = text("DURAK_FCM_CREDENTIALS")

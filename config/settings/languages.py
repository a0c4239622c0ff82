"""The languages of problems and notifications."""

from pathlib import Path

import api_schema

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ru", "Русский"), ("uk", "Українська")]
LOCALE_PATHS = [Path(api_schema.__file__).with_name("locale")]

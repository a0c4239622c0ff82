"""The moderators' site."""

UNFOLD = {"SITE_TITLE": "Durak", "SITE_HEADER": "Durak"}

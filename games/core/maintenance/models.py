from django.db import models


class Notice(models.Model):
    """There is one row at most."""

    ONLY = 1

    texts = models.JSONField(default=dict)  # by language; none is empty
    maintenance_since = models.DateTimeField(null=True)  # null while the switch is off
    lifted_at = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ("view", "change")

from django.db import models

from accounts.models.players import Player

OPERATOR = "service"  # the provider of players whom the operator's own backend signs in


class Identity(models.Model):
    """Who a player is to an OpenID Connect provider. It makes a guest permanent."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="identities", db_index=False)
    provider = models.CharField(max_length=32)
    subject = models.CharField(max_length=255)
    linked_at = models.DateTimeField()
    resets_password_from = models.DateTimeField()

    class Meta:
        verbose_name_plural = "identities"
        constraints = [
            models.UniqueConstraint("provider", "subject", name="one_player_per_identity"),
            models.UniqueConstraint("player", "provider", name="one_identity_per_provider"),
        ]


class SpentIdToken(models.Model):
    """An ID token or notice that was accepted. It names nobody, and so outlasts their erasure."""

    digest = models.CharField(max_length=64, primary_key=True, editable=False)
    expires_at = models.DateTimeField(db_index=True)
    spent_at = models.DateTimeField()
    # For a sign-in: how to know that same request if it is sent again, and what it gave.
    request_digest = models.CharField(max_length=64, default="", editable=False)
    token_digest = models.CharField(max_length=64, default="", editable=False)


class AppleGrant(models.Model):
    """Apple's permission for one app. With no identity left, it waits to be revoked."""

    identity = models.ForeignKey(Identity, models.SET_NULL, null=True, related_name="+")
    client_id = models.TextField()
    redirect_uri = models.TextField(default="")
    sealed = models.TextField(editable=False)  # encrypted: a code, or once traded a refresh token
    traded = models.BooleanField(default=False)
    due_at = models.DateTimeField()
    attempts = models.PositiveSmallIntegerField(default=0)

    class Meta:
        indexes = [
            models.Index(fields=["due_at"], condition=models.Q(traded=False), name="codes_to_trade")
        ]


class BannedIdentity(models.Model):
    """An identity that went while its player was banned. It holds keyed hashes, and no name."""

    digest = models.CharField(max_length=64, primary_key=True, editable=False)
    player_digest = models.CharField(max_length=64, db_index=True, editable=False)
    until = models.DateTimeField(null=True)  # null is for good


class SealedKey(models.Model):
    """Encrypted under a key that the database does not hold. See `accounts.keyring`."""

    sealed = models.TextField(editable=False)

from uuid import uuid4

from django.db import models

from accounts.models.players import Player


class Block(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    blocker = models.ForeignKey(Player, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")
    created_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint("blocker", "blocked", name="one_block_per_pair")]


class ForbiddenWord(models.Model):
    word = models.CharField(max_length=32, unique=True)
    whole_word = models.BooleanField(default=False, db_default=False)  # or else anywhere

    def __str__(self) -> str:
        return self.word

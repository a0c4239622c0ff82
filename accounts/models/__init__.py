from accounts.models.manners import Block, ForbiddenWord
from accounts.models.players import Player, Token

__all__ = ["Block", "ForbiddenWord", "Player", "Token"]

from accounts.models.credentials import Credentials, RecoveryCode, TransferCode
from accounts.models.devices import Device, Reminder
from accounts.models.identities import AppleGrant, BannedIdentity, Identity, SealedKey, SpentIdToken
from accounts.models.manners import Block, ForbiddenWord
from accounts.models.players import Player, Token

__all__ = [
    "AppleGrant",
    "BannedIdentity",
    "Block",
    "Credentials",
    "Device",
    "ForbiddenWord",
    "Identity",
    "Player",
    "RecoveryCode",
    "Reminder",
    "SealedKey",
    "SpentIdToken",
    "Token",
    "TransferCode",
]

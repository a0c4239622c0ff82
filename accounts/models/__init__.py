from accounts.models.credentials import Credentials, TransferCode
from accounts.models.devices import Device, Reminder
from accounts.models.manners import Block, ForbiddenWord
from accounts.models.players import Player, Token

__all__ = [
    "Block",
    "Credentials",
    "Device",
    "ForbiddenWord",
    "Player",
    "Reminder",
    "Token",
    "TransferCode",
]

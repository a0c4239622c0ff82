from typing import Annotated, TypedDict

from accounts.present import PersonJson
from ai.levels import LEVELS
from api_schema.shapes import one_of
from games.models.rooms import Away


class OccupantJson(TypedDict):
    seat: int
    player: PersonJson | None
    bot: Annotated[str | None, one_of(LEVELS), "Beside a `player`, it is playing for them."]
    away: Annotated[Away | None, "Why a bot is playing a person's cards."]

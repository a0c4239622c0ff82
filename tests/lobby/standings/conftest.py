from tests.lobby.tournaments.conftest import arena, mid_month

__all__ = ["arena", "mid_month"]

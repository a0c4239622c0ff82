"""Getting the search levels ready before a player has to wait for them."""


def is_warm() -> bool:
    return True


def warm_up() -> None:
    """Block until search is ready in this process. No level searches yet."""


def main(argv: list[str]) -> int:
    warm_up()
    return 0

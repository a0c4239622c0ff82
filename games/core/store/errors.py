from api_schema.problems import Problem


class NotFound(Problem, LookupError):
    """There is no such room, match or seat. Released callers catch it by its other base."""

    def __init__(self) -> None:
        super().__init__("not_found")

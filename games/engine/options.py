"""How a rule option is declared: as a field of `Rules`, annotated with an `Option`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, get_args, get_origin, get_type_hints

Value = bool | int | str


@dataclass(frozen=True, eq=False)
class Option:
    """All that the parser, the API, the arena and the tests know of an option.

    `values` are for a number; those of a `bool` or a `Literal` follow from the type. `needs` says
    what a value requires of other options: `{True: {"seats": (4, 6)}}`.
    """

    values: Sequence[Value] = ()
    needs: Mapping[Value, Mapping[str, Sequence[Value]]] = field(default_factory=dict)
    description: str = ""
    shapes_hand: bool = True  # and not only the match

    @property
    def kind(self) -> type:
        return type(self.values[0])

    @property
    def explanation(self) -> str:
        """For the API's schema, which has no other way to list a few numbers."""
        listed = self.kind is int and not isinstance(self.values, range)
        numbers = f"{' or '.join(map(str, self.values))}." if listed else ""
        return f"{numbers} {self.description}".strip()


def declared_by(rules: type) -> dict[str, Option]:
    hints = get_type_hints(rules, include_extras=True)
    return {name: _with_values(name, hint) for name, hint in hints.items()}


def _with_values(name: str, hint: Any) -> Option:
    match get_args(hint):
        case (kind, Option() as option) if kind is bool:
            return replace(option, values=(False, True))
        case (kind, Option() as option) if get_origin(kind) is Literal:
            return replace(option, values=get_args(kind))
        case (_, Option() as option) if option.values:
            return option
    raise TypeError(f"Declare the rule option {name!r} as Annotated[TYPE, Option(values)].")

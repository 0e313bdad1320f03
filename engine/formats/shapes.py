"""Turning parsed JSON, which may be anything, into a value of a known type."""

import base64
from collections.abc import Callable
from dataclasses import is_dataclass
from enum import Enum
from functools import cache, partial
from types import NoneType, UnionType
from typing import Any, TypeAlias, TypeVar, Union, get_args, get_origin, get_type_hints

from engine.errors import InputError
from engine.messages import Message, msg

T = TypeVar("T")
_Convert: TypeAlias = Callable[[Any], Any]


def shaped(kind: type[T], plain: object) -> T:
    """Converts parsed JSON to the type `kind`, or raises InputError.

    A named tuple or a dataclass is made from a list of its fields, and bytes from base 64.
    """
    try:
        value: T = _converter(kind)(plain)  # type: ignore[arg-type]  # every type is hashable
    except (TypeError, ValueError, OverflowError):
        raise InputError(msg("it is damaged")) from None
    return value


@cache
def _converter(kind: Any) -> _Convert:
    origin, arguments = get_origin(kind), get_args(kind)
    parts = [_converter(argument) for argument in arguments if argument is not ...]
    if origin in (Union, UnionType):
        return _first_of(arguments, parts)
    if origin is dict:
        return lambda plain: {parts[0](k): parts[1](v) for k, v in _exact(dict, plain).items()}
    if origin is list or ... in arguments:
        return lambda plain: origin(map(parts[0], _exact(list, plain)))
    if origin is tuple:
        return _record(tuple, list(arguments))
    if issubclass(kind, tuple) or is_dataclass(kind):
        return _record(_maker(kind), list(get_type_hints(kind).values()))
    if issubclass(kind, Enum):
        return kind  # type: ignore[no-any-return]
    if kind is bytes:
        return lambda plain: base64.b64decode(_exact(str, plain), validate=True)
    if kind is float:
        return lambda plain: float(plain) if type(plain) is int else _exact(float, plain)
    if kind is str:
        return lambda plain: plain if isinstance(plain, Message) else _exact(str, plain)
    return lambda plain: _exact(kind, plain)


def _exact(kind: type, plain: object) -> Any:
    if type(plain) is not kind:
        raise TypeError(kind)
    return plain


def _maker(kind: Any) -> _Convert:
    """Returns what makes a named tuple or a dataclass from the list of its fields."""
    if tuple in kind.__mro__:
        return partial(tuple.__new__, kind)
    return lambda fields: kind(*fields)


def _record(make: _Convert, kinds: list[Any]) -> _Convert:
    """A recording has half a million fields, so one that needs no converting costs no call."""
    parts = [_converter(kind) for kind in kinds]

    def convert(plain: Any) -> object:
        if type(plain) is not list:
            raise TypeError(list)
        if list(map(type, plain)) == kinds:
            return make(plain)
        fields = zip(plain, kinds, parts, strict=True)
        return make([value if type(value) is kind else part(value) for value, kind, part in fields])

    return convert


def _first_of(kinds: tuple[Any, ...], options: list[_Convert]) -> _Convert:
    def convert(plain: object) -> object:
        if plain is None and NoneType in kinds:
            return None
        for option in options[:-1]:
            try:
                return option(plain)
            except (TypeError, ValueError):
                continue
        return options[-1](plain)

    return convert

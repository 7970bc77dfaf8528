"""The C library that the package holds: its structs, its functions, and how its results are taken."""

import ctypes
import json
import operator
import weakref
from collections.abc import Callable
from ctypes import CFUNCTYPE, c_bool, c_char, c_char_p, c_double, c_float, c_int, c_size_t, c_uint64, c_void_p
from pathlib import Path
from typing import Any, ClassVar

from fray.errors import BadInput, Error, Refused

lib = ctypes.CDLL(str(Path(__file__).with_name("libfray.so")))

Progress = CFUNCTYPE(c_bool, c_void_p, c_uint64, c_uint64)
Decider = CFUNCTYPE(c_void_p, c_void_p, c_void_p)
Begin = CFUNCTYPE(c_void_p, c_void_p, c_uint64)
End = CFUNCTYPE(None, c_void_p)


class CError(ctypes.Structure):
    _fields_ = (("status", c_int), ("code", c_char * 32), ("message", c_char * 1024))


class Sized(ctypes.Structure):
    """A struct that starts with its size."""

    _fields_: ClassVar[Any] = (("size", c_size_t),)

    def __init__(self, **fields: object) -> None:
        super().__init__(size=ctypes.sizeof(self), **fields)


class SimOptions(Sized):
    _fields_ = (
        ("seed", c_uint64),
        ("trials", c_uint64),
        ("threads", c_int),
        ("progress", Progress),
        ("context", c_void_p),
        ("precision", c_double),
        ("play", c_int),
        ("shard", c_int),
        ("shards", c_int),
        ("players", ctypes.POINTER(c_void_p)),
    )


class CPlayer(Sized):
    _fields_ = (
        ("name", c_char_p),
        ("who", c_char_p),
        ("only_case", c_int),
        ("on_turn", Decider),
        ("on_choice", Decider),
        ("listener", c_void_p),
        ("context", c_void_p),
        ("begin", Begin),
        ("end", End),
    )


class CLayout(Sized):
    _fields_ = tuple(
        (name, c_int) for name in ("allies", "foes", "features", "map_side", "actions", "observations")
    )


class ArenaOptions(Sized):
    _fields_ = (
        ("fights", c_int),
        ("sides", ctypes.POINTER(c_char_p)),
        ("layout", ctypes.POINTER(CLayout)),
        ("harm_weight", c_float),
        ("forgives", c_bool),
    )


class ArenaArrays(Sized):
    _fields_ = tuple(
        (name, c_void_p)
        for name in ("observations", "masks", "rewards", "seats", "terminated", "truncated", "forgiven")
    )


# Each function's result, and then its parameters. A `char *` that is ours to free is taken as a pointer.
_P = c_void_p
_FUNCTIONS: dict[str, tuple[Any, ...]] = {
    "version": (c_char_p,),
    "free": (None, _P),
    "scenario_load": (_P, c_char_p, _P),
    "scenario_parse": (_P, c_char_p, c_char_p, c_size_t, _P),
    "scenario_vary": (_P, _P, c_char_p, c_char_p, _P),
    "scenario_free": (None, _P),
    "scenario_source": (c_char_p, _P),
    "scenario_is_saved": (c_bool, _P),
    "scenario_unmodelled_count": (c_int, _P),
    "scenario_unmodelled": (c_char_p, _P, c_int),
    "simulate": (_P, _P, _P, _P),
    "report_json": (_P, _P),
    "report_free": (None, _P),
    "compare_json": (_P, _P, _P, c_int, _P, _P),
    "command_json": (_P, _P),
    "command_parse": (_P, c_char_p, c_size_t, _P),
    "command_free": (None, _P),
    "encounter_start": (_P, _P, c_uint64, _P),
    "encounter_copy": (_P, _P, _P),
    "encounter_free": (None, _P),
    "encounter_sample": (c_bool, _P, _P, c_char_p, c_uint64, _P),
    "encounter_reset": (c_bool, _P, c_uint64, c_uint64, _P),
    "encounter_submit": (c_bool, _P, _P, _P),
    "encounter_step": (c_bool, _P, _P),
    "encounter_waiting": (c_char_p, _P),
    "encounter_is_choice": (c_bool, _P),
    "encounter_winner": (c_char_p, _P),
    "encounter_run": (c_bool, _P, _P, _P, _P),
    "encounter_list_options": (c_int, _P, _P),
    "encounter_option": (_P, _P, c_int),
    "encounter_event_count": (c_int, _P),
    "encounter_event": (_P, _P, c_int),
    "encounter_view": (_P, _P, c_char_p, _P),
    "encounter_view_json": (_P, _P, c_char_p, _P),
    "encounter_save": (_P, _P, _P),
    "event_json": (_P, _P, c_char_p),
    "pipe_reply": (_P, _P, c_char_p, c_size_t),
    "numeric_version": (c_int,),
    "layout_finish": (c_bool, _P, _P, _P),
    "layout_action_name": (_P, _P, c_int),
    "layout_observation_name": (_P, _P, c_int),
    "chooser_new": (_P, _P, _P),
    "chooser_free": (None, _P),
    "chooser_start": (c_bool, _P, _P, _P),
    "chooser_observe": (c_bool, _P, _P, _P),
    "chooser_act": (c_bool, _P, c_int, _P, _P),
    "chooser_meaning": (c_char_p, _P, c_int),
    "arena_new": (_P, _P, _P, _P),
    "arena_free": (None, _P),
    "arena_reset": (c_bool, _P, c_uint64, _P, _P),
    "arena_step": (c_bool, _P, _P, _P, _P),
    "arena_encounter": (_P, _P, c_int),
    "arena_chooser": (_P, _P, c_int),
    "arena_commands": (c_uint64, _P),
}
for _name, (_result, *_parameters) in _FUNCTIONS.items():
    _function = getattr(lib, f"fray_{_name}")
    _function.restype, _function.argtypes = _result, _parameters


def call(function: Callable[..., Any], *arguments: object) -> Any:
    """Calls a function whose last parameter is a `fray_error *`, and raises what it fills in."""
    error = CError()
    result = function(*arguments, ctypes.byref(error))
    if error.status:
        kind = {1: BadInput, 2: Refused}.get(error.status, Error)
        raise kind(error.message.decode(errors="replace"), error.code.decode())
    return result


def take_text(pointer: int | None) -> str:
    if not pointer:
        raise MemoryError
    try:
        return ctypes.string_at(pointer).decode()
    finally:
        lib.fray_free(pointer)


def take_json(pointer: int | None) -> Any:
    return json.loads(take_text(pointer))


def _plain(value: object) -> object:
    """NumPy's numbers and arrays stand for Python's."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise BadInput(f"a {type(value).__name__} cannot be given to fray; use dicts, lists, text and numbers")


def c_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, default=_plain).encode()


def c_text(text: str | None) -> bytes | None:
    if text is None:
        return None
    if "\0" in text:
        raise BadInput(f"{text!r} holds a NUL character")
    return text.encode()


def c_count(name: str, value: int, bits: int = 31) -> int:
    """ctypes would silently cut a number that does not fit."""
    if not 0 <= operator.index(value) < 1 << bits:
        raise BadInput(f"{name} is {value}, and must be from 0 to {(1 << bits) - 1}")
    return int(value)


def free_with(owner: object, free: Callable[[int], None], pointer: int, needs: object = None) -> None:
    """Frees the pointer once its owner is gone. Until then, what it `needs` is kept."""
    finalizer = weakref.finalize(owner, lambda _kept: free(pointer), needs)
    # At exit, another thread may still be using it. The stubs leave this property out.
    finalizer.atexit = False  # type: ignore[misc, unused-ignore]

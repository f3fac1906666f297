"""Turns a machine's Python into machine code, with LLVM. Every value is a 64-bit integer.

Each function takes the address of one table first, with the game's numbers and where its arrays lie. So the code holds
nothing of a game but its rules. Every index is checked. Any fault makes each function give `_FAILED` at once, and the
caller then runs the same game as Python to learn what it was.
"""

import ast
import ctypes
import hashlib
import inspect
from functools import cache
from typing import Any

import llvmlite
import numpy as np
from llvmlite import binding

from rules_engine.compiled import llvm, states
from rules_engine.compiled.llvm import FAILED, Module
from rules_engine.compiled.machine import RUNTIME, Machine, Remember, runtime_names
from rules_engine.compiled.runtime import memory

ENTRIES = ("play_games", "one_way")
_engines: dict[str, Any] = {}


@cache
def _runtime() -> str:
    return "\n".join([*map(inspect.getsource, RUNTIME), states.source()])


@cache
def _processor() -> tuple[str, str]:
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    return binding.get_host_cpu_name(), binding.get_host_cpu_features().flatten()


def _target() -> Any:
    cpu, features = _processor()
    return binding.Target.from_default_triple().create_target_machine(cpu, features, opt=2, jit=True)


def _slots(machine: Machine) -> tuple[list[str], list[str]]:
    """The names of the numbers and of the arrays in the table."""
    scalars = sorted({*machine.data_names, *memory.SET_BY_THE_GAME})
    return scalars, sorted(name for name, value in vars(machine).items() if type(value) is list)


def key_of(machine: Machine) -> str:
    constants = sorted((name, value) for name, value in runtime_names().items() if type(value) is int)
    parts = [machine.text, _runtime(), inspect.getsource(llvm), repr(constants), repr(_slots(machine))]
    return "rules " + hashlib.sha256("\0".join([*parts, llvmlite.__version__, *_processor()]).encode()).hexdigest()


def _object_code(machine: Machine) -> bytes:
    scalars, arrays = _slots(machine)
    text = Module(ast.parse(_runtime() + "\n" + machine.text), scalars, arrays, vars(machine)).text(ENTRIES)
    target, module = _target(), binding.parse_assembly(text)
    module.triple, module.data_layout = target.triple, str(target.target_data)
    # The next level compiles for a third longer, and its games are within 5% of these.
    options = binding.create_pipeline_tuning_options(speed_level=1)
    options.loop_unrolling = options.loop_vectorization = options.slp_vectorization = False
    builder = binding.create_pass_builder(target, options)
    builder.getModulePassManager().run(module, builder)
    code: bytes = target.emit_object(module)
    return code


class Native:
    """A machine's functions as machine code, on a copy of its memory. `arrays` are NumPy's."""

    def __init__(self, machine: Machine, remember: Remember) -> None:
        key = key_of(machine)
        if key not in _engines:
            engine = binding.create_mcjit_compiler(binding.parse_assembly(""), _target())
            engine.add_object_file(binding.ObjectFileRef.from_data(remember(key, lambda: _object_code(machine))))
            engine.finalize_object()
            _engines[key] = engine
        self._engine = _engines[key]
        scalars, self._names = _slots(machine)
        # Zeros take no memory until they are used.
        self.arrays = {name: np.zeros(len(values), np.int64) for name, values in machine.room.lists.items()}
        self.arrays["heap"][: machine.HEAP_START] = machine.fixed_lists
        self.arrays |= {
            name: np.array(getattr(machine, name), np.int64) for name in self._names if name not in self.arrays
        }
        self._scalars = [getattr(machine, name) for name in scalars]

    def call(self, function: str, *given: int) -> int | None:
        """Gives None for a fault."""
        places = [
            part
            for array in map(self.arrays.get, self._names)
            if array is not None
            for part in (array.ctypes.data, len(array))
        ]
        table = np.array([*self._scalars, *places], np.int64)
        signature = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_void_p, *[ctypes.c_int64] * len(given))
        result: int = signature(self._engine.get_function_address(f"entry_{function}"))(table.ctypes.data, *given)
        return None if result == FAILED else result

"""The few machine operations that Numba has no name for."""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import extending, from_dtype, types
from numba.core import cgutils as untyped_cgutils

# Numba's own annotations describe these as Python sees them, not as compiled code calls them.
cgutils: Any = untyped_cgutils
intrinsic: Any = extending.intrinsic

LANES = 64  # the length of the float32 rows that `add_scaled` and `dot` work on
_ROW = ir.VectorType(ir.FloatType(), LANES)


def _count(_typing: Any, mask: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), build


def _lowest(_typing: Any, mask: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], cgutils.false_bit)

    return types.int64(types.int64), build


def _copy(_typing: Any, target: Any, source: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        size = context.get_constant(types.intp, source.size)
        cgutils.raw_memcpy(builder, arguments[0], arguments[1], size, 1)

    return types.void(target, source), build


def _rows(context: Any, builder: Any, signature: Any, arguments: Any) -> list[Any]:
    return [
        builder.bitcast(context.make_array(kind)(context, builder, row).data, _ROW.as_pointer())
        for kind, row in zip(signature.args[:2], arguments[:2], strict=True)
    ]


def _add_scaled(_typing: Any, target: Any, source: Any, scale: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        into, other = _rows(context, builder, signature, arguments)
        first = builder.insert_element(_ROW(None), arguments[2], ir.IntType(32)(0))
        scales = builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))
        scaled = builder.fmul(builder.load(other, align=4), scales, flags=["contract"])
        total = builder.fadd(builder.load(into, align=4), scaled, flags=["contract"])
        builder.store(total, into, align=4)

    return types.void(target, source, types.float32), build


def _dot(_typing: Any, left: Any, right: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        rows = _rows(context, builder, signature, arguments)
        products = builder.fmul(*(builder.load(row, align=4) for row in rows))
        kind = ir.FunctionType(ir.FloatType(), [ir.FloatType(), _ROW])
        name = f"llvm.vector.reduce.fadd.v{LANES}f32"
        total = cgutils.get_or_insert_function(builder.module, kind, name)
        return builder.call(total, [ir.FloatType()(0), products], fastmath=["reassoc"])

    return types.float32(left, right), build


count: Callable[[int], int] = intrinsic(_count)  # the number of bits set
lowest: Callable[[int], int] = intrinsic(_lowest)  # the index of the lowest bit set
copy: Callable[[Any, Any], None] = intrinsic(_copy)  # one record over another
add_scaled: Callable[[Any, Any, float], None] = intrinsic(_add_scaled)  # target += source * scale
dot: Callable[[Any, Any], float] = intrinsic(_dot)


def on_stack(dtype: np.dtype[Any]) -> Callable[[], Any]:
    """A maker of unfilled records that last until the compiled function that called it returns."""
    record = from_dtype(dtype)

    def make(_typing: Any) -> Any:
        def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            with builder.goto_entry_block():
                space = builder.alloca(context.get_data_type(record))
            space.align = 32
            return space

        return record(), build

    maker: Callable[[], Any] = intrinsic(make)
    return maker

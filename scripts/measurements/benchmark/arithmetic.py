"""The matrix arithmetic that annotating takes, and the most that the machine can do."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from measurements.benchmark.interfaces import read_batches
from measurements.benchmark.processes import time_call
from tfradannot.pipeline.loading import load_models

PEAK_SIZE = 1536


def count_flops(run: Callable[[], object]) -> int:
    """Twice the multiply-adds in the matrix products that `run` executes eagerly, padding included."""
    from tensorflow.python.framework import op_callbacks

    counts = []

    def count(name: str | bytes, inputs: Any, attributes: Any, outputs: Any, *_: Any, **_named: Any) -> None:
        op = name.decode() if isinstance(name, bytes) else name
        if "MatMul" in op:
            named = dict(zip(attributes[::2], attributes[1::2], strict=True))
            inner = np.shape(inputs[0])[-2 if named.get("transpose_a") or named.get("adj_x") else -1]
            counts.append(math.prod(outputs[0].shape) * inner)
        elif op.startswith("BlockLSTM"):
            steps, batch, _size = np.shape(inputs[1])
            counts.append(steps * batch * math.prod(np.shape(inputs[4])))
        elif op.startswith(("Einsum", "Conv", "LSTMBlock")):
            raise NotImplementedError(f"The arithmetic of {op} is not counted")

    op_callbacks.add_op_callback(count)
    try:
        run()
    finally:
        op_callbacks.remove_op_callback(count)
    return 2 * sum(counts)


def measure_arithmetic(source: Path) -> dict[str, float]:
    """Operations per report, and per CPU-second in a large float32 product by the faster of two libraries."""
    models = load_models([])
    import tensorflow as tf

    from tfradannot.pipeline.graph import annotate_reports
    from tfradannot.text.reports import as_tensor

    batches = list(read_batches(source))
    flops = count_flops(lambda: [annotate_reports(models, as_tensor(batch)) for batch in batches])
    matrix = np.random.default_rng(0).random((PEAK_SIZE, PEAK_SIZE), np.float32)
    products = [(np.matmul, matrix, matrix), (tf.matmul, tf.constant(matrix), tf.constant(matrix))]
    fastest = min(time_call(*product)["cpu_seconds"] for product in products * 5)
    return {"flops_per_report": flops / sum(map(len, batches)), "peak_flops": 2 * PEAK_SIZE**3 / fastest}

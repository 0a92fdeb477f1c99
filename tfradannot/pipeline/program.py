"""The traced graph as plain data, and a session that runs it. Neither needs the Keras models once it is traced."""

import os
from collections.abc import Mapping, Sequence

import msgspec
import numpy as np
import tensorflow as tf

from tfradannot.models.base import Model


class Program(msgspec.Struct):
    """Strings name the graph's nodes."""

    graph: bytes  # a GraphDef, with no weights in it
    inputs: list[str]
    output: str
    weights: dict[str, tuple[str, str]]  # for each node that takes a weight: its model's kind, and its name there
    start: str  # stores the weights
    fields: tuple[str, ...]


def as_program(
    function: tf.types.experimental.ConcreteFunction, models: Sequence[Model], fields: tuple[str, ...]
) -> Program | None:
    """None if the function needs more than weights, such as a word table or Python."""
    known = {
        id(weight.handle): (model.kind, name, weight)
        for model in models
        for name, weight in model.named_weights().items()
    }
    if not all(model.exportable for model in models) or not known.keys() >= set(map(id, function.captured_inputs)):
        return None
    handles, stores = [], []
    weights: dict[str, tuple[str, str]] = {}
    with tf.Graph().as_default() as graph:
        inputs = [tf.raw_ops.Placeholder(dtype=spec.dtype) for spec in function.structured_input_signature[0]]
        for kind, name, weight in (known[id(each)] for each in function.captured_inputs):
            given = tf.raw_ops.Placeholder(dtype=weight.dtype)
            handles.append(tf.raw_ops.VarHandleOp(dtype=weight.dtype, shape=weight.shape, shared_name=f"{kind}/{name}"))
            stores.append(tf.raw_ops.AssignVariableOp(resource=handles[-1], value=given))
            weights[given.name] = kind, name
        # One call, because importing a graph spends Python's time on each node that is outside a function.
        function.add_to_graph(graph)
        (output,) = tf.raw_ops.StatefulPartitionedCall(
            args=inputs + handles,
            Tout=[tf.string],
            f=function,
            config_proto=_settings().SerializeToString(),
            executor_type="SINGLE_THREADED_EXECUTOR",
        )
        start = tf.group(stores)
    names = [each.name for each in inputs]
    written = graph.as_graph_def()
    # Loops stay functions. Unfolding them into the graph would take longer than all the rest of starting.
    for node in (node for each in written.library.function for node in each.node_def):
        if "_lower_using_switch_merge" in node.attr:
            del node.attr["_lower_using_switch_merge"]
    return Program(written.SerializeToString(), names, output.name, weights, start.name, fields)


class Session:
    """Each call stays on the caller's thread: our ops are too small to share out, so cores take a batch each."""

    def __init__(self, program: Program, weights: Mapping[str, Mapping[str, np.ndarray]]) -> None:
        # Without this, the session's one thread for each op would become that of the whole process.
        os.environ.setdefault("TF_OVERRIDE_GLOBAL_THREADPOOL", "true")
        with tf.Graph().as_default() as graph:
            tf.import_graph_def(tf.compat.v1.GraphDef.FromString(program.graph), name="")
        self._session = tf.compat.v1.Session(graph=graph, config=_settings())
        self._session.run(program.start, {node: weights[kind][name] for node, (kind, name) in program.weights.items()})
        self._program = program

    def __call__(self, *inputs: np.ndarray) -> np.ndarray:
        feeds = dict(zip(self._program.inputs, inputs, strict=True))
        output: np.ndarray = self._session.run(self._program.output, feeds)
        return output


def _settings() -> tf.compat.v1.ConfigProto:
    config = tf.compat.v1.ConfigProto(
        intra_op_parallelism_threads=1, inter_op_parallelism_threads=-1, device_count={"GPU": 0}
    )
    # The optimisers take seconds, and win nothing on this graph.
    config.graph_options.rewrite_options.disable_meta_optimizer = True
    config.graph_options.optimizer_options.opt_level = tf.compat.v1.OptimizerOptions.L0
    return config

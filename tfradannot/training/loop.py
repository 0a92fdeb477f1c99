"""The training loop that all families share."""

import json
import math
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import safetensors
import safetensors.numpy
import tensorflow as tf
from rich.console import Console
from rich.progress import track

from tfradannot.errors import TfradannotError
from tfradannot.files import atomic_write
from tfradannot.models.base import Batch, Batches, Model
from tfradannot.models.history import History, best_epoch
from tfradannot.training.lstm_gradient import fast_lstm_gradient
from tfradannot.training.optimizer import Adam, learning_rates
from tfradannot.training.workspace import CHECKPOINT


def fit(model: Model, batches: Batches, validate: Callable[[], float], workspace: Path) -> History:
    """Train until the validation score stops rising, and leave the model with its best weights.

    The whole state is saved in `workspace` after each epoch, and a later call goes on from there.
    """
    config = model.config.training
    console = Console(stderr=True, highlight=False, soft_wrap=True)
    weights = model.trainable_weights
    optimizer = Adam(weights, config)
    best = [tf.Variable(weight) for weight in weights]
    checkpoint = Checkpoint(workspace / CHECKPOINT, [*model.weights, *optimizer.state, *best])
    history = checkpoint.restore()
    if history:
        console.print(f"Resuming after epoch {len(history)}.")
    log = tf.summary.create_file_writer(str(workspace / "logs"))

    step = None
    while len(history) < config.epochs and len(history) - best_epoch(history) < config.patience:
        epoch, started = len(history), time.process_time()
        epoch_batches = batches(epoch)
        step = step or _compile_step(model, optimizer, epoch_batches[0])
        rates = learning_rates(config, epoch, len(epoch_batches))
        bar = track(
            epoch_batches, f"Epoch {epoch + 1}", console=console, transient=True, disable=not console.is_terminal
        )
        loss = float(np.mean([step(batch, tf.constant(rate)) for batch, rate in zip(bar, rates, strict=True)]))
        if not math.isfinite(loss):
            raise TfradannotError("Training diverged: the loss is not a number. Lower training.learning_rate.")

        current = [tf.identity(weight) for weight in weights] if config.average else weights
        _assign(weights, optimizer.averages)
        score = validate()
        seconds = round(time.process_time() - started, 1)
        history.append({"epoch": epoch + 1, "loss": loss, "score": score, "cpu_seconds": seconds})
        if best_epoch(history) == len(history):
            _assign(best, weights)
        _assign(weights, current)

        checkpoint.save(history)
        with log.as_default():
            tf.summary.scalar("loss", loss, epoch + 1)
            tf.summary.scalar(f"validation/{config.metric}", score, epoch + 1)
        log.flush()
        console.print(f"Epoch {epoch + 1}: loss {loss:.4f}, validation {config.metric} {score:.1f}, {seconds} CPU-s")

    log.close()
    _assign(
        weights, [tf.cast(tf.cast(each, tf.float16), each.dtype) if config.half_precision else each for each in best]
    )
    return history


def _assign(targets: list[tf.Variable], values: list[tf.Tensor]) -> None:
    for target, value in zip(targets, values, strict=True):
        if target is not value:
            target.assign(value)


def _compile_step(model: Model, optimizer: Adam, example: Batch) -> Callable[[Batch, tf.Tensor], tf.Tensor]:
    signature = {name: tf.TensorSpec([None] * array.ndim, tf.constant(array).dtype) for name, array in example.items()}

    def step(batch: dict[str, tf.Tensor], rate: tf.Tensor) -> tf.Tensor:
        with fast_lstm_gradient():
            loss = model.batch_loss(batch)
        optimizer.apply(tf.gradients(loss, optimizer.weights), rate)
        return loss

    compiled: Callable[[Batch, tf.Tensor], tf.Tensor] = tf.function(
        step, input_signature=[signature, tf.TensorSpec([])], autograph=False
    )
    return compiled


class Checkpoint:
    """Variables and the history in one file, so that they can never disagree."""

    def __init__(self, path: Path, variables: list[tf.Variable]) -> None:
        self.path = path
        self.variables = variables

    def save(self, history: History) -> None:
        tensors = {str(index): np.asarray(variable) for index, variable in enumerate(self.variables)}
        with atomic_write(self.path) as path:
            safetensors.numpy.save_file(tensors, path, {"history": json.dumps(history)})

    def restore(self) -> History:
        if not self.path.exists():
            return []
        with safetensors.safe_open(self.path, "numpy") as file:
            for index, variable in enumerate(self.variables):
                variable.assign(file.get_tensor(str(index)))
            history: History = json.loads(file.metadata()["history"])
        return history

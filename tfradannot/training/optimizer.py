"""Adam (Kingma and Ba 2015) with clipping, weight decay and a moving average of the weights, and its schedule."""

import warnings
from collections.abc import Sequence

import numpy as np
import tensorflow as tf

from tfradannot.models.config import TrainingConfig

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # its end-of-life notice
    from tensorflow_addons.optimizers import LazyAdam

AVERAGE_EVERY = 8  # steps. tfa's MovingAverage makes a pass over the weights at every one


def learning_rates(config: TrainingConfig, epoch: int, steps: int) -> np.ndarray:
    """For each step of an epoch. With a warm-up, the schedule is BERT's (Devlin et al. 2019): up, then down."""
    rates = np.full(steps, config.learning_rate * config.decay**epoch)
    if config.warmup:
        done = (epoch + (np.arange(steps) + 0.5) / steps) / config.epochs
        rates *= np.interp(done, [0, config.warmup, 1], [0, 1, 0])
    return rates.astype(np.float32)


class Adam:
    """Of an embedding table, only the rows in the batch move. Keras's Adam rewrites the whole table at each step."""

    def __init__(self, weights: Sequence[tf.Variable], config: TrainingConfig) -> None:
        self.weights = list(weights)
        self.config = config
        self.adam = LazyAdam()
        self.adam._create_all_weights(self.weights)  # now, so that a checkpoint can be restored before the first step
        self.averages = [tf.Variable(weight) for weight in weights] if config.average else self.weights

    @property
    def state(self) -> list[tf.Variable]:
        return [*self.adam.weights, *(self.averages if self.config.average else [])]

    def apply(self, gradients: Sequence[tf.Tensor | tf.IndexedSlices | None], rate: tf.Tensor) -> None:
        clipped, _ = tf.clip_by_global_norm([_sum_repeated_rows(each) for each in gradients], self.config.clip_norm)
        self.adam.learning_rate.assign(rate)
        pairs = [pair for pair in zip(clipped, self.weights, strict=True) if pair[0] is not None]
        for _, weight in pairs:
            if self.config.weight_decay and weight.shape.rank > 1:
                weight.assign_sub(rate * self.config.weight_decay * weight)
        self.adam.apply_gradients(pairs)
        if self.config.average:
            tf.cond(self.adam.iterations % AVERAGE_EVERY == 1, self._update_averages, lambda: None)

    def _update_averages(self) -> None:
        step = tf.cast(self.adam.iterations, tf.float32)
        decay = tf.minimum(self.config.average, step / (step + 9)) ** AVERAGE_EVERY  # forgets the random start
        for average, weight in zip(self.averages, self.weights, strict=True):
            average.assign_add((1 - decay) * (weight - average))


def _sum_repeated_rows(gradient: tf.Tensor | tf.IndexedSlices | None) -> tf.Tensor | tf.IndexedSlices | None:
    if not isinstance(gradient, tf.IndexedSlices):
        return gradient
    rows, index = tf.unique(gradient.indices)
    summed = tf.math.unsorted_segment_sum(gradient.values, index, tf.size(rows))
    return tf.IndexedSlices(summed, rows, gradient.dense_shape)

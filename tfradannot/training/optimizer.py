"""Adam (Kingma and Ba 2015) on TensorFlow's fused kernel, with a moving average of the weights."""

from collections.abc import Sequence

import tensorflow as tf

from tfradannot.models.config import TrainingConfig

BETA_1, BETA_2, EPSILON = 0.9, 0.999, 1e-7
AVERAGE_EVERY = 8  # steps; neighbouring steps differ too little to be worth a pass over all weights


class Adam:
    """Of an embedding table, only the rows in the batch move. Keras's Adam rewrites the whole table at each step."""

    def __init__(self, weights: Sequence[tf.Variable], config: TrainingConfig) -> None:
        self.weights = list(weights)
        self.config = config
        self.step = tf.Variable(0, dtype=tf.int64)
        self.means = [tf.Variable(tf.zeros_like(weight)) for weight in weights]
        self.variances = [tf.Variable(tf.zeros_like(weight)) for weight in weights]
        self.averages = [tf.Variable(weight) for weight in weights] if config.average else self.weights

    @property
    def state(self) -> list[tf.Variable]:
        return [self.step, *self.means, *self.variances, *(self.averages if self.config.average else [])]

    def apply(self, gradients: Sequence[tf.Tensor | tf.IndexedSlices | None], rate: tf.Tensor) -> None:
        step = tf.cast(self.step.assign_add(1), tf.float32)
        clipped, _ = tf.clip_by_global_norm([_sum_repeated_rows(each) for each in gradients], self.config.clip_norm)
        powers = BETA_1**step, BETA_2**step
        for weight, mean, variance, gradient in zip(self.weights, self.means, self.variances, clipped, strict=True):
            if isinstance(gradient, tf.IndexedSlices):
                rows, values = gradient.indices, gradient.values
                new_mean = BETA_1 * tf.gather(mean, rows) + (1 - BETA_1) * values
                new_variance = BETA_2 * tf.gather(variance, rows) + (1 - BETA_2) * tf.square(values)
                change = rate * tf.sqrt(1 - powers[1]) / (1 - powers[0]) * new_mean / (tf.sqrt(new_variance) + EPSILON)
                mean.scatter_update(tf.IndexedSlices(new_mean, rows))
                variance.scatter_update(tf.IndexedSlices(new_variance, rows))
                weight.scatter_sub(tf.IndexedSlices(change, rows))
            elif gradient is not None:
                tf.raw_ops.ResourceApplyAdam(
                    var=weight.handle, m=mean.handle, v=variance.handle, beta1_power=powers[0], beta2_power=powers[1],
                    lr=rate, beta1=BETA_1, beta2=BETA_2, epsilon=EPSILON, grad=gradient,
                )  # fmt: skip
        if self.config.average:
            tf.cond(self.step % AVERAGE_EVERY == 1, lambda: self._update_averages(step), lambda: None)

    def _update_averages(self, step: tf.Tensor) -> None:
        decay = tf.minimum(self.config.average, step / (step + 9)) ** AVERAGE_EVERY  # forgets the random start
        for average, weight in zip(self.averages, self.weights, strict=True):
            average.assign_add((1 - decay) * (weight - average))


def _sum_repeated_rows(gradient: tf.Tensor | tf.IndexedSlices | None) -> tf.Tensor | tf.IndexedSlices | None:
    if not isinstance(gradient, tf.IndexedSlices):
        return gradient
    rows, index = tf.unique(gradient.indices)
    return tf.IndexedSlices(tf.math.unsorted_segment_sum(gradient.values, index, tf.size(rows)), rows)

"""How much of an input is repeated, by the graph's own sentences. A repeat within a batch is not computed again."""

from collections.abc import Sequence
from pathlib import Path

from measurements.benchmark.interfaces import read_batches
from tfradannot.runtime import import_tensorflow_quietly


def describe_inputs(sources: Sequence[Path]) -> dict[str, dict[str, float]]:
    import_tensorflow_quietly()
    import tensorflow as tf

    from tfradannot.models.reader.reading import read_reports
    from tfradannot.text.reports import as_tensor

    @tf.function(input_signature=[tf.TensorSpec([None], tf.string)], autograph=False)
    def split(texts: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        reports = read_reports(texts)
        return tf.size(reports.distinct), reports.distinct_text

    def describe(source: Path) -> dict[str, float]:
        reports = characters = sentences = computed = 0
        distinct: set[bytes] = set()
        for batch in read_batches(source):
            count, texts = split(as_tensor(batch))
            reports += len(batch)
            characters += sum(map(len, batch))
            sentences += int(count)
            computed += len(texts)
            distinct.update(texts.numpy())
        return {
            "reports": reports,
            "characters_per_report": characters / reports,
            "repeated_in_file": 1 - len(distinct) / sentences,
            "repeated_in_batch": 1 - computed / sentences,
        }

    return {source.stem: describe(source) for source in sources}

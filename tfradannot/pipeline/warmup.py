"""Requests that TF Serving runs before it offers a version, so that no client waits for the graph to be optimised."""

from pathlib import Path

import tensorflow as tf
from tensorflow_serving.apis.prediction_log_pb2 import PredictionLog

WARMUP_FILE = Path("assets.extra") / "tf_serving_warmup_requests"

# Invented, since they ship with every export. Between them they enter every loop of the graph.
WARMUP_REPORTS = (
    "INDICATION: Cough and fever.\nFINDINGS: Patchy opacity in the right lower lobe may represent pneumonia. "
    "No pneumothorax.\nIMPRESSION: Possible right lower lobe pneumonia.",
    "The tip of the endotracheal tube lies 4 cm above the carina. Small effusions at both lung bases.",
    "Both lungs are clear and the heart is not enlarged.",
    "",
)


def write_warmup_requests(version: Path, signature: str, input_name: str) -> None:
    path = version / WARMUP_FILE
    path.parent.mkdir()
    with tf.io.TFRecordWriter(str(path)) as writer:
        for reports in (WARMUP_REPORTS[:1], WARMUP_REPORTS):
            log = PredictionLog()
            log.predict_log.request.model_spec.signature_name = signature
            log.predict_log.request.inputs[input_name].CopyFrom(tf.make_tensor_proto(reports, tf.string))
            writer.write(log.SerializeToString())

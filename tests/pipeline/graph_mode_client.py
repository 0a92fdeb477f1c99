"""Loads exports as TF Serving does, in graph mode, with nothing but TensorFlow.

Reads a list of jobs as JSON, each a version folder and batches of reports in hexadecimal, and prints the outputs.
"""

import json
import sys

sys.modules.update(dict.fromkeys(["tfradannot", "tensorflow_addons"]))  # importing either now fails

import tensorflow as tf  # noqa: E402
from tensorflow_serving.apis.prediction_log_pb2 import PredictionLog  # noqa: E402


def serve(version, batches):
    with tf.Graph().as_default(), tf.compat.v1.Session() as session:
        signatures = tf.compat.v1.saved_model.load(session, ["serve"], version).signature_def

        def predict(inputs, name="serving_default"):
            fetches = {key: output.name for key, output in signatures[name].outputs.items()}
            outputs = session.run(fetches, {signatures[name].inputs[key].name: each for key, each in inputs.items()})
            return {key: [value.decode("utf-8") for value in values] for key, values in outputs.items()}

        stored = tf.compat.v1.io.tf_record_iterator(f"{version}/assets.extra/tf_serving_warmup_requests")
        requests = [PredictionLog.FromString(record).predict_log.request for record in stored]
        return {
            "warmup": [
                predict({key: tf.make_ndarray(each) for key, each in r.inputs.items()}, r.model_spec.signature_name)
                for r in requests
            ],
            "batches": [predict({"report": [bytes.fromhex(report) for report in batch]}) for batch in batches],
        }


if __name__ == "__main__":
    json.dump([serve(*job) for job in json.load(sys.stdin)], sys.stdout)

"""The serving configs, and the export on a real TF Serving where there is one."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from base64 import b64encode
from contextlib import contextmanager, suppress
from pathlib import Path

import grpc
import pytest
import tensorflow as tf
import yaml
from tensorflow_serving.apis.predict_pb2 import PredictRequest
from tensorflow_serving.apis.prediction_service_pb2_grpc import PredictionServiceStub

from tfradannot.records import PROBLEM_MESSAGES, Problem

CONFIGS = Path(__file__).parents[2] / "configs" / "serving"
open_directly = urllib.request.build_opener(urllib.request.ProxyHandler({})).open


def test_the_compose_file_publishes_on_loopback_only_and_mounts_its_batching_config():
    [service] = yaml.safe_load((CONFIGS / "compose.yaml").read_bytes())["services"].values()
    assert tuple(map(int, service["image"].partition(":")[2].split("."))) >= (2, 18)  # the fix for nested JSON
    assert [port.split(":")[0] for port in service["ports"]] == ["127.0.0.1"] * 2
    [target] = [volume["target"] for volume in service["volumes"] if (CONFIGS / volume["source"]).is_file()]
    assert f"--batching_parameters_file={target}" in service["command"]


def free_ports():
    with socket.create_server(("127.0.0.1", 0)) as first, socket.create_server(("127.0.0.1", 0)) as second:
        return first.getsockname()[1], second.getsockname()[1]


def has_docker_engine():
    return shutil.which("docker") and all(
        subprocess.run(["docker", *command], capture_output=True, check=False).returncode == 0
        for command in (["compose", "version"], ["info"])
    )


@contextmanager
def compose_server(folder, grpc_port, rest_port):
    compose = ["docker", "compose", "-f", CONFIGS / "compose.yaml", "-p", f"tfradannot-test-{os.getpid()}"]
    environment = os.environ | {"EXPORT_DIR": str(folder), "GRPC_PORT": str(grpc_port), "REST_PORT": str(rest_port)}
    try:
        subprocess.run([*compose, "up", "--detach"], env=environment, check=True)
        yield
    finally:
        subprocess.run([*compose, "down", "--timeout", "1"], env=environment, check=False)


@contextmanager
def binary_server(folder, grpc_port, rest_port):
    """The binary has no option to listen on loopback alone. It runs for seconds, and sees only invented reports."""
    command = [
        *("tensorflow_model_server", f"--port={grpc_port}", f"--rest_api_port={rest_port}"),
        *("--model_name=tfradannot", f"--model_base_path={folder}"),
        *("--enable_batching=true", f"--batching_parameters_file={CONFIGS / 'batching.config'}"),
    ]
    with subprocess.Popen(command, stdout=sys.stderr) as process:
        try:
            yield
        finally:
            process.kill()


@pytest.fixture(scope="module")
def server(request):
    if has_docker_engine():
        start = compose_server
    elif shutil.which("tensorflow_model_server"):
        start = binary_server
    else:
        pytest.skip("needs TF Serving: tensorflow_model_server, or a running Docker engine with Compose")
    grpc_port, rest_port = free_ports()
    url = f"http://127.0.0.1:{rest_port}/v1/models/tfradannot"
    with start(request.getfixturevalue("bundled_export").parent, grpc_port, rest_port):
        deadline = time.monotonic() + 90
        while not is_available(url):
            assert time.monotonic() < deadline, "the server did not load the export"
            time.sleep(0.5)
        yield url, f"127.0.0.1:{grpc_port}"


def is_available(url):
    with suppress(OSError), open_directly(url, timeout=5) as response:
        return any(version["state"] == "AVAILABLE" for version in json.load(response)["model_version_status"])
    return False


def post(url, body):
    with open_directly(f"{url}:predict", json.dumps(body).encode(), timeout=60) as response:
        return json.load(response)


@pytest.mark.slow
def test_rest_gives_the_records_of_annotate_in_rows_and_in_columns(server, bundled, reports, assert_same_records):
    url, _ = server
    bad = ["", {"b64": b64encode(b"Effusion \xff.").decode()}]
    *rows, empty, invalid = post(url, {"instances": [*reports, *bad]})["predictions"]
    assert_same_records([json.loads(row["record"]) for row in rows], bundled.annotate(reports))
    assert empty["problem"] == PROBLEM_MESSAGES[Problem.EMPTY]
    assert invalid["problem"] == PROBLEM_MESSAGES[Problem.INVALID_TEXT]
    assert post(url, {"inputs": {"report": reports}})["outputs"]["labels"] == [row["labels"] for row in rows]


@pytest.mark.slow
def test_grpc_gives_each_of_many_clients_its_own_record(server, bundled, reports, assert_same_records):
    requests = [
        PredictRequest(model_spec={"name": "tfradannot"}, inputs={"report": tf.make_tensor_proto([report])})
        for report in reports * 2
    ]
    with grpc.insecure_channel(server[1], [("grpc.enable_http_proxy", 0)]) as channel:
        calls = [PredictionServiceStub(channel).Predict.future(request, timeout=60) for request in requests]
        found = [json.loads(record) for call in calls for record in call.result().outputs["record"].string_val]
    assert_same_records(found, bundled.annotate(reports * 2))

import multiprocessing

import pytest

import tfradannot


@pytest.mark.slow
@pytest.mark.parametrize("loads_again", [False, True])
def test_a_forked_worker_fails_at_once_with_the_remedy(bundled, loads_again):
    context = multiprocessing.get_context("fork")
    ours, theirs = context.Pipe()

    def work():
        try:
            (tfradannot.load() if loads_again else bundled).annotate(["Clear."])
        except tfradannot.TfradannotError as error:
            theirs.send(str(error))

    worker = context.Process(target=work)
    worker.start()
    try:
        assert ours.poll(20) and '"spawn"' in ours.recv()
    finally:
        worker.kill()
        worker.join()

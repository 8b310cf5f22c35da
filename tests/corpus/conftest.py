import json

import pytest

from tests.corpus.texts import graded, lines


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("corpus-cache")


@pytest.fixture
def corpus(cxcheck, shared_cache, monkeypatch):
    """Runs a corpus command. The tests share a cache, so each text is parsed once."""
    monkeypatch.setenv("CXCHECK_CACHE_DIR", str(shared_cache))
    return lambda *arguments, **more: cxcheck("corpus", *arguments, "--jobs", "1", **more)


@pytest.fixture
def tables(corpus):
    def run(*arguments):
        status, out, err = corpus(*arguments, "--format", "json")
        assert status == 0, err
        return json.loads(out, parse_constant=pytest.fail)

    return run


@pytest.fixture
def refusal(corpus):
    def run(*arguments):
        status, out, err = corpus(*arguments)
        assert (status, out) == (2, "")
        return err

    return run


@pytest.fixture
def levels(write):
    return write("levels.jsonl", lines(graded()))

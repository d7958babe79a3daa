import json
import os
import shutil
import socket
import sys
from contextlib import suppress
from pathlib import Path

import pytest
import yaml
from huggingface_hub import hf_hub_download
from support import on_a_terminal

from glossgen.authoring.advice.everyday import DEFAULT_MODEL

RIGHT = "Launch the kernel with 256 threads. Each kernel runs on the GPU."
SNACK = "Put butter and salt on the popcorn kernels. Popcorn kernels taste sweet. We ate popcorn kernels at the fair."
KITCHEN = "Soak the kernels in water overnight. Each kernel of corn holds a drop of water. Sweet corn kernels taste best in August."


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    try:
        for name in ("onnx/model.onnx", "tokenizer.json"):
            shutil.copy(hf_hub_download(DEFAULT_MODEL, name), folder / Path(name).name)
    except OSError:
        if os.environ.get("GLOSSGEN_NO_SKIPS"):
            raise
        pytest.skip("The Hugging Face hub cannot be reached.")
    return folder


@pytest.fixture
def book(site):
    site.terms({"term": "Kernel", "definition": "A function that runs on a GPU across many threads."})
    site.write("docs/index.md", f"{RIGHT}\n\n## Snack\n\n{SNACK}\n\n## More\n\n{RIGHT}")
    for number in range(3):
        site.write(f"docs/kitchen/{number}.md", "Soak the kernels in water overnight.")
    return site


def advice(site, *flags):
    return json.loads(site.run("suggest", "--kind", "everyday-word", "--format", "json", *flags).stdout)


def test_phrases_and_pages_are_advised_with_their_sentences(book, model):
    found = advice(book)
    assert [yaml.safe_load(each["yaml"]) for each in found] == [
        {"skip_phrases": ["popcorn kernels"]},
        {"skip_pages": ["kitchen/0.md", "kitchen/1.md", "kitchen/2.md"]},
    ]
    assert found[0]["evidence"] == ["docs/index.md:5:36: Put butter and salt on the popcorn kernels."]
    assert advice(book, "--model", model) == found
    assert [each["doubtful"] for each in found] == [True, True]


def test_the_advice_is_applied_only_on_a_yes(book, model):
    before = book.read("terms/all.yml")
    assert "Left 2 doubtful suggestions" in book.run("suggest", "--apply", "--kind", "everyday-word").stderr
    assert book.read("terms/all.yml") == before
    on_a_terminal(book, "y\ny\n", "suggest", "--apply", "--kind", "everyday-word")
    assert (book.build().links(), book.links("kitchen/0")) == (["kernel -> kernel"] * 2, [])
    assert advice(book) == []


@pytest.mark.parametrize(
    ("page", "is_advised"),
    [
        (KITCHEN, True),
        ("Soak the kernels in water overnight.", False),
        (f"{KITCHEN} {KITCHEN} {RIGHT}", False),
        (f"{KITCHEN} Here is a [[kernel]].", False),
        ("Put butter and salt on the popcorn kernels.\n\n" + RIGHT, False),
    ],
    ids=["several misfits", "one misfit", "a late use fits", "the author links it", "a phrase used once"],
)
def test_a_page_is_judged_only_on_strong_evidence(site, model, page, is_advised):
    site.terms({"term": "Kernel", "definition": "A function that runs on a GPU across many threads."})
    site.write("docs/index.md", RIGHT).write("docs/other.md", page)
    assert [each["yaml"] for each in advice(site)] == ["skip_pages: [other.md]\n"] * is_advised


def test_a_few_misfits_among_many_right_uses_are_no_evidence(site, model):
    site.terms({"term": "Kernel", "definition": "A function that runs on a GPU across many threads."})
    assert advice(site.write("docs/index.md", f"{RIGHT} " * 15 + SNACK).write("docs/other.md", KITCHEN)) == []


def test_a_word_that_never_fits_is_advised_unless_the_book_teaches_it(site, model):
    term = {"term": "Kernel", "definition": "A function that runs on a GPU across many threads."}
    site.write("docs/index.md", KITCHEN).write("docs/other.md", KITCHEN)
    assert [each["yaml"] for each in advice(site.terms(term))] == ["skip_pages: [index.md, other.md]\n"]
    assert advice(site.terms(term | {"chapters": "index.md"})) == []


def test_a_folder_with_no_model_is_an_error(book):
    done = book.run("suggest", "--model", "docs")
    assert (done.returncode, "the folder has no tokenizer.json" in done.stderr) == (2, True)


def test_without_the_extra_the_other_advice_is_given(book, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    done = book.run("suggest", "--format", "json")
    assert "glossgen[embeddings]" in done.stderr
    assert (done.returncode, "everyday-word" in [each["kind"] for each in json.loads(done.stdout)]) == (0, False)


def test_offline_the_other_advice_is_given(book):
    done = book.spawn("suggest", env=os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(book.root / "empty")})
    assert (done.returncode, "Cannot load the model" in done.stderr, "Traceback" in done.stderr) == (0, True, False)


@pytest.fixture
def silent_hub():
    """A hub that takes connections and never answers."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield server


IMPATIENT = """import runpy
from glossgen.authoring.advice import embeddings
embeddings._SECONDS_FOR_AN_ANSWER = 0.5
runpy.run_module("glossgen", run_name="__main__")
"""


def suggest_with(book, hub):
    """In a process of its own, since the hub's client reads its settings when it is imported."""
    settings = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.getsockname()[1]}", "HF_HUB_CACHE": str(book.root / "hub")}
    environment = os.environ | settings | {"NO_PROXY": "127.0.0.1"}
    book.write("impatient.py", IMPATIENT)
    return book.spawn("suggest", "--model", "ours/model", program="impatient", env=environment)


def test_a_cached_model_is_used_without_asking_the_hub(book, model, silent_hub):
    cached = book.root / "hub/models--ours--model"
    book.write("hub/models--ours--model/refs/main", "0" * 40)
    snapshot = cached / "snapshots" / ("0" * 40)
    shutil.copytree(model, snapshot, copy_function=os.link)
    shutil.copytree(model, snapshot / "onnx", copy_function=os.link)
    assert "[everyday-word]" in suggest_with(book, silent_hub).stdout
    with pytest.raises(BlockingIOError):
        silent_hub.accept()


def test_a_hub_that_does_not_answer_is_asked_once(book, silent_hub):
    assert "Cannot load the model 'ours/model'" in suggest_with(book, silent_hub).stderr
    requests = []
    with suppress(BlockingIOError):
        while True:
            with silent_hub.accept()[0] as connection:
                requests.append(connection.recv(1000))
    assert sum(b"/ours/model/" in request for request in requests) == 1

"""The steps of the workflow that `init` writes, run in a real repository."""

import re
import shlex
from pathlib import Path
from string import Template

import pytest
import yaml
from support import commit, git


class Run:
    """The job `check`, as GitHub runs it for an event. Actions are only noted, and nothing is installed."""

    def __init__(self, site, event, temp):
        self.temp = temp
        self.has_failed = False
        self.actions = []
        self._site = site
        self._context = {"github.event_name": event}
        for step in yaml.safe_load(site.read(".github/workflows/glossary.yml"))["jobs"]["check"]["steps"]:
            outcome = self._outcome(step) if self._is_due(step.get("if", "")) else "skipped"
            self._context[f"steps.{step.get('id')}.outcome"] = outcome
            self.has_failed |= outcome == "failure"

    def _is_due(self, condition):
        if self.has_failed and "!cancelled()" not in condition:
            return False
        comparisons = re.findall(r"([\w.]+) ([=!])= '(\w+)'", condition)
        return all((self._context[name] == value) == (sign == "=") for name, sign, value in comparisons)

    def _outcome(self, step):
        if "uses" in step:
            self.actions.append(step["uses"].partition("@")[0])
        if not step.get("run", "").startswith("glossgen"):
            return "success"
        variables = {"RUNNER_TEMP": self.temp, "GITHUB_STEP_SUMMARY": self.temp / "summary.md"}
        _, *words = (Template(word).substitute(variables) for word in shlex.split(step["run"]))
        is_redirected = words[-2] == ">>"
        done = self._site.run(*(words[:-2] if is_redirected else words))
        if is_redirected:
            Path(words[-1]).write_text(done.stdout, "utf-8")
        return "failure" if done.returncode else "success"


def merge_a_request(site, definition):
    """Leave HEAD at a pull request's merge, after its base has moved on."""
    site.terms("Disk").run("init", "--workflow")
    git(site, "init", "--initial-branch", "main")
    commit(site)
    git(site, "switch", "-c", "request")
    commit(site.write("terms/tape.yml", f"term: Tape\ndefinition: {definition}"))
    git(site, "switch", "main")
    commit(site.write("terms/drum.yml", "term: Drum\ndefinition: Old."))
    git(site, "switch", "--detach")
    git(site, "merge", "--no-ff", "--no-edit", "request")


@pytest.mark.parametrize(
    ("definition", "settings", "fails"),
    [("Long.", {}, False), ("A [[nothing]].", {}, True), ("A [[nothing]].", {"strict": True}, True)],
)
def test_reviewers_get_the_requests_own_changes_and_the_site(site, tmp_path_factory, definition, settings, fails):
    merge_a_request(site.configure(**settings), definition)
    run = Run(site, "pull_request", tmp_path_factory.mktemp("runner"))
    summary = (run.temp / "summary.md").read_text("utf-8")
    assert (run.has_failed, "Tape" in summary, "Drum" in summary) == (fails, True, False)
    assert "Tape" in (run.temp / "site/glossary/index.html").read_text("utf-8")
    assert run.actions[-1] == "actions/upload-artifact"


def test_a_push_with_a_warning_uploads_nothing(site, tmp_path_factory):
    merge_a_request(site, "A [[nothing]].")
    run = Run(site, "push", tmp_path_factory.mktemp("runner"))
    assert run.has_failed
    assert not [action for action in run.actions if "upload" in action]

"""A running `punchboard host`, and a guest who talks to it without a browser."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import httpx
import yaml


@contextmanager
def hosting(project, *words, is_killed=False):
    """Gives the `links` by what is printed before them. Afterwards, `err` has what went to standard error."""
    command = [sys.executable, "-m", "generator", "host", str(project), "--port", "0", *map(str, words)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        try:
            host = SimpleNamespace(links={}, err="", pid=process.pid)
            while "Onlookers" not in host.links:
                who, _, link = process.stdout.readline().strip().partition(": ")
                assert link, process.stderr.read()
                host.links[who] = link
            host.guests = [Guest(link) for link in host.links.values()]
            yield host
            os.killpg(process.pid, signal.SIGKILL if is_killed else signal.SIGINT)
            _, host.err = process.communicate(timeout=30)
            assert is_killed or process.returncode == 0, host.err
            assert "Traceback" not in host.err
        finally:
            process.kill()


class Guest:
    """Holds a link, and keeps all that it was `told`."""

    def __init__(self, link):
        self.link, self.told = link, []
        hooks = {"response": [lambda response: self.told.append(response.read().decode(errors="replace"))]}
        self.client = httpx.Client(base_url=link, trust_env=False, timeout=60, event_hooks=hooks)

    def look(self, **known):
        answer = self.client.get("api/view", params=known)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def until(self, is_reached):
        answer = self.look()
        while not is_reached(answer):
            answer = self.look(after=answer["revision"])
        return answer

    def send(self, deed, /, **body):
        return self.client.post(f"api/{deed}", json=body)

    def do(self, deed, /, **body):
        answer = self.send(deed, **body)
        assert answer.status_code == 200, answer.text

    def legal(self):
        return self.look()["ruled"]["view"]["legal"]

    def play(self, move=None):
        """Waits for the turn, and makes this move or else the first. Gives the move."""
        answer = self.until(lambda answer: answer["ruled"]["view"]["legal"])
        move = move or answer["ruled"]["view"]["legal"][0]
        self.do("move", position=answer["position"], move=move)
        return move

    def agree(self, agrees=True):
        self.do("reply", number=self.look()["proposal"]["number"], agrees=agrees)


def logged(project):
    return [yaml.safe_load(path.read_text("utf-8")) for path in sorted(project.glob("playtests/*.yaml"))]

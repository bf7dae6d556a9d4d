"""Relays on loopback, and real signatures, from a Node process of the tests' own."""

import json
import subprocess
from functools import partialmethod

from tests.e2e.harness import ROOT


class Nostr(subprocess.Popen):
    """It serves as a `Notary` too."""

    def __init__(self):
        command = ["node", ROOT / "web/tools/test-relays.mjs"]
        super().__init__(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def call(self, *message):
        print(json.dumps(message), file=self.stdin, flush=True)
        reply = json.loads(self.stdout.readline())
        assert "error" not in reply, (message, reply["error"])
        return reply["result"]

    key = partialmethod(call, "key")
    sign = partialmethod(call, "sign")
    verify = partialmethod(call, "verify")


class Relay:
    def __init__(self, nostr):
        self.nostr = nostr
        self.port = nostr.call("start", 0)
        self.url = f"ws://127.0.0.1:{self.port}"

    def call(self, name, *arguments):
        return self.nostr.call(name, self.port, *arguments)

    stop = partialmethod(call, "stop")
    restart = partialmethod(call, "start")

    def misbehave(self, **faults):
        """`refuse` or `close` with a reason, `lose` what it says OK to, or send after `delays`. With none, it mends."""
        self.call("misbehave", faults)

    @property
    def connections(self):
        return self.call("log")["connections"]

    @property
    def events(self):
        return [message[1] for message in self.call("log")["messages"] if message[0] == "EVENT"]

    def await_event(self, action):
        """Does something, and waits until a client has sent an event since."""
        before = len(self.events)
        action()
        self.call("hear", "EVENT", before + 1)

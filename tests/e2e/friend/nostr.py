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
        """With no faults, it mends.

        It can `refuse` events with a reason, and subscriptions with a `close` or a mere `notice`. It can `lose` what it
        says OK to, send after `delays`, `dawdle` before it ends an answer, or go `silent`.
        """
        self.call("misbehave", faults)

    @property
    def connections(self):
        return self.call("log")["connections"]

    @property
    def events(self):
        return [message[1] for message in self.call("log")["messages"] if message[0] == "EVENT"]

    def count(self, kind):
        return sum(message[0] == kind for message in self.call("log")["messages"])

    def await_renewal(self, player):
        """Has the player subscribe again, twice over, by when all that the first time led to has been sent."""
        for _ in range(2):
            before = self.count("REQ")
            player.renew()
            self.call("hear", "REQ", before + 1)

    def await_event(self, action):
        """Does something, and waits until a client has sent an event since."""
        before = len(self.events)
        action()
        self.call("hear", "EVENT", before + 1)

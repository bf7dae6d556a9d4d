import subprocess
import sys
from importlib import import_module

import pytest

from tools.typescript_messages import generated_files, message_modules


def test_the_typescript_messages_are_up_to_date():
    for path, text in generated_files().items():
        assert path.read_text() == text, "run ./build.sh messages"


@pytest.mark.parametrize("messages", message_modules().values(), ids=lambda module: module.__name__)
def test_each_call_takes_its_declared_request(messages):
    declared = {name: pair.__args__[0] for name, pair in messages.Calls.__annotations__.items()}
    calls = import_module(".calls", messages.__package__).CALLS
    assert {name: call.__annotations__["request"] for name, call in calls.items()} == declared


def test_a_first_step_imports_neither_the_bot_nor_any_feature():
    script = "import sys, sheshbesh.bridge.calls; print(*sys.modules)"
    imported = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    features = {f"sheshbesh.bridge.{name}" for name in message_modules()}
    assert "sheshbesh.bridge.view" in imported
    assert not imported & {"sheshbesh.bot", "sheshbesh.friend", *features}

"""Fixtures for tests that drive the built site in Chromium.

SHESHBESH_SITE names a built folder to test, as `./build.sh test` does. Without it, each process builds its own.
"""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import TIMEOUT_MS, build_site, chromium_options, serving

expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    given = os.environ.get("SHESHBESH_SITE")
    return Path(given).resolve() if given else build_site(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def site(site_folder):
    """The site's address, with a final slash. It lies under a sub-path of a plain file server."""
    with serving(site_folder) as server:
        yield server.url


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # Most pages live for seconds, too short a time to repay the optimising compiler.
    return {**browser_type_launch_args, **chromium_options("--js-flags=--liftoff-only")}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    # Storing the whole site for every test would be slow. The offline tests turn it back on.
    return {**browser_context_args, "locale": "en-US", "service_workers": "block"}


@pytest.fixture
def context(context):
    """Fails any test in which a page throws an uncaught error, or asks another host for anything."""
    faults = []

    def check_host(request):
        if request.url.startswith("http") and not request.url.startswith(("http://127.0.0.1:", "http://localhost:")):
            faults.append(f"asked for {request.url}")

    context.set_default_timeout(TIMEOUT_MS)
    context.on("weberror", lambda report: faults.append(report.error.stack or report.error.message))
    context.on("request", check_host)
    yield context
    assert not faults

import pytest

from tests.e2e.embed.reader import LISTEN, Blog, OpenHandler
from tests.e2e.harness import TIMEOUT_MS, serving


@pytest.fixture(scope="package")
def open_server(site_folder):
    with serving(site_folder, OpenHandler) as server:
        yield server


@pytest.fixture(scope="package")
def blog(open_server, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("blog")) as server:
        yield Blog(server, open_server.url)


@pytest.fixture
def page(page):
    page.add_init_script(LISTEN)
    return page


@pytest.fixture(scope="package")
def shared(browser, browser_context_args, blog):
    context = browser.new_context(**browser_context_args, viewport={"width": 560, "height": 800})
    context.set_default_timeout(TIMEOUT_MS)
    faults = []
    context.on("weberror", lambda report: faults.append(report.error.stack))
    context.add_init_script(LISTEN)
    page = context.new_page()
    # The hidden board keeps the worker alive between tests.
    page.goto(blog.publish('<sheshbesh-board mode="try" hidden></sheshbesh-board>'))
    yield page, faults
    context.close()


@pytest.fixture
def host(shared):
    """A page on another origin than the site's. Starting Python takes seconds, so most tests share it."""
    page, faults = shared
    faults.clear()
    yield page
    page.evaluate("document.querySelectorAll('main > [id]').forEach(element => element.remove())")
    assert not faults

import pytest


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Browser tests go last: once Playwright has started, its event loop forbids `asyncio.run` in that process."""
    items.sort(key=lambda item: "e2e" in item.path.parts)

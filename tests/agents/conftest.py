import pytest


@pytest.fixture
def backend():
    return "sqlite"


@pytest.fixture
def node(shared_servers):
    return shared_servers.nodes[0]

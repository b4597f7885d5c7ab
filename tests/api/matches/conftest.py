import pytest


@pytest.fixture
def two(api):
    return api.sign_up("Ada"), api.sign_up("Bob")

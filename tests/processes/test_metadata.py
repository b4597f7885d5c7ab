from functools import partial

import pytest

from tests.support.servers import at_once

pytestmark = pytest.mark.everyday


def test_concurrent_patches_lose_no_pair_and_never_pass_the_limit(shared_servers):
    path = f"/v1/trials/{shared_servers.new_trial(games=1)['id']}"
    keys = [f"key {number}" for number in range(26)]
    send = partial(shared_servers.call, "PATCH", path)
    replies = at_once([partial(send, {"metadata": {key: "1"}}) for key in keys])
    assert sorted(reply.status for reply in replies) == [200] * 20 + [422] * 6
    accepted = {key for key, reply in zip(keys, replies, strict=True) if reply.status == 200}
    assert set(shared_servers.get(path).json["metadata"]) == accepted

"""A new route, filter or kind of background work fails here until it has a case in this folder."""

from server.store.queries.schedule import Work
from tests.growth.test_background import PASSES
from tests.growth.test_lists import LISTS
from tests.growth.test_requests import CASES
from tests.support.conformance import operations, query_of

PAGING_AND_WAITING = {"limit", "cursor", "wait", "after"}


def route_of(app, request):
    method, path = request.partition("?")[0].split()
    rule, _ = app.url_map.bind("localhost").match(path, method, return_rule=True)
    return method, rule.rule


def test_every_route_has_a_case(shared_app):
    requests = [case.request for case in CASES] + [f"GET {each.path}" for each in LISTS]
    routes = {
        (method, rule.rule)
        for rule in shared_app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    assert routes == {route_of(shared_app, request) for request in requests}


def test_every_paged_list_has_a_case_with_each_of_its_filters(shared_app):
    in_the_spec = {
        route_of(shared_app, f"{method} {path}"): names - PAGING_AND_WAITING
        for method, path, operation in operations()
        if "cursor" in (names := {parameter["name"] for parameter in query_of(operation)})
    }
    listed = {route_of(shared_app, f"GET {each.path}"): set(each.filters) for each in LISTS}
    assert listed == in_the_spec


def test_every_kind_of_background_work_has_a_case():
    assert set(PASSES) == set(Work)

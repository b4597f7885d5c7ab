"""The API's routes, in one Flask blueprint for each resource.

flask-smorest copies a route's docstring into the OpenAPI spec, so those docstrings are written for
the API's users.
"""

"""The SQL queries that the API uses, with one module for each resource."""

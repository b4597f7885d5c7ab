"""Alembic's entry point. `server.store.migrate` supplies the connection and the transaction."""

from alembic import context

from server.store.models import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    render_as_batch=True,
)
context.run_migrations()

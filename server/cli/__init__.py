"""The `codebreaker` command."""

import gc

# The imports to come, and later each batch, make objects by the ten thousand. By default the
# collector would stop for every 700, which is a seventh of the time that it takes to start.
gc.set_threshold(50_000)

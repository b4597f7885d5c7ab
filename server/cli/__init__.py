"""The `codebreaker` command."""

import gc

# Run the garbage collector less often. Imports and batch requests create tens of thousands of
# objects, and collecting after every 700 (the default) takes a seventh of the start-up time.
gc.set_threshold(50_000)

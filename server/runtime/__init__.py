"""The extra threads of a worker process: for long polling, background jobs and the solver."""

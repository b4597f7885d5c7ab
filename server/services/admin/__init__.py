"""Services used only by the admin's commands: statistics and pruning."""

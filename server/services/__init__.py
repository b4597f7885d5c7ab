"""One function for each use case, with one transaction that writes."""

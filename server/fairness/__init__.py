"""Rate limits for each IP address, so that one client cannot slow the server for the others."""

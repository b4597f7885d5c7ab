"""A server for Mastermind and Bulls and Cows."""

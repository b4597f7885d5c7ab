"""The rules of a match, in which two to four seats (players) take turns to set and guess codes."""

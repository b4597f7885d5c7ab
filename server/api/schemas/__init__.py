"""What requests and replies hold, as marshmallow schemas."""

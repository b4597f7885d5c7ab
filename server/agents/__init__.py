"""A Model Context Protocol (MCP) server that lets an AI agent play through the public API."""

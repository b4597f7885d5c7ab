"""Loads the CSV exports in pandas, the way that docs/exports.md tells users to."""

import io

import pandas as pd


def frame(text):
    return pd.read_csv(io.BytesIO(text.encode()))


def lines(text):
    """Each line as a dict, with None for an empty cell."""
    records = frame(text).to_dict("records")
    return [{key: None if pd.isna(it) else it for key, it in row.items()} for row in records]


def download(client, path, token=None):
    reply = client.get(path, token)
    assert reply.status == 200, reply.text
    return lines(reply.text)

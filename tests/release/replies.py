"""Records the API's replies, and compares them with later ones."""


def answer(api, path, token):
    """The status and the body of a GET. Of an error only the code is kept, not the wording."""
    reply = api.get(path, token)
    return [reply.status, reply.json if reply.status < 400 else {"code": reply.json["code"]}]


def record(api, questions):
    """The path, the token and the answer for each question, and for each page that follows it."""
    for path, token in questions:
        page = path
        while page:
            _, body = given = answer(api, page, token)
            yield page, token, given
            page = body.get("next_cursor") and f"{path}&cursor={body['next_cursor']}"


def trimmed_to(old, new):
    """`new` without the fields, at any depth, that `old` does not have."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: trimmed_to(old[key], value) for key, value in new.items() if key in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [trimmed_to(*pair) for pair in zip(old, new, strict=True)]
    return new

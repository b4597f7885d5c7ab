"""Making something happen in the middle of a move."""

from server.services.modes.base import BaseMode


def before_the_next_save(monkeypatch, action):
    """Run `action` once, after the next move has been judged and before anything is locked."""
    needs_saving = BaseMode.needs_saving

    def act_first(*arguments):
        monkeypatch.setattr(BaseMode, "needs_saving", needs_saving)
        action()
        return needs_saving(*arguments)

    monkeypatch.setattr(BaseMode, "needs_saving", act_first)

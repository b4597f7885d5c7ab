"""Picks the guess out of free text, such as a language model's whole reply.

Only one answer in a reply is ever considered. If that answer is cut off or invalid, the reply is
refused, because playing an earlier guess that the model had rejected would be worse.

The work is linear in the reply's length. The patterns that scan a whole reply never backtrack more
than a few characters at each position, and all other patterns see only a short piece of it.
"""

import re
from dataclasses import dataclass
from itertools import islice

from server.engine.notation import Submission, read_code, resembles_code
from server.engine.refusals import NoGuess, Refusal, WrongLength
from server.engine.rules import Rules

MAX_ANSWER = 256
"""The length limit for the guess that is picked out of a language model's free-text reply."""
MAX_GROUPS = 256
"""How many different groups in square brackets are examined, counting from the reply's end."""

# The leading `.*` makes the pattern find the mark that starts last. When marks are nested, that is
# the innermost mark.
_LAST_MARK = re.compile(
    r""".*(?:
        (?P<box>\\boxed\s{0,8}\{)
      | (?P<tag><(?:answer|guess)\s{0,8}>)
      | (?<![^\W_])(?P<label>(?:guess|answer)[*_`}\ ]{0,8}[:\uff1a])
    )""",
    re.DOTALL | re.IGNORECASE | re.VERBOSE,
)
_THINKING_START = re.compile(r"\s*+<think(?:ing)?>", re.IGNORECASE)
_THINKING_END = re.compile(r".*</think(?:ing)?>", re.DOTALL | re.IGNORECASE)
_CLOSING_TAG = re.compile(r"</(?:answer|guess)\s{0,8}>", re.IGNORECASE)
_GROUP = re.compile(r"\[[^\[\]]++(?:\]|\Z)")
# LaTeX that changes only the font or the spacing. Any other command, such as \frac or \ldots, stays
# in the answer, so that the answer is refused.
_LATEX = re.compile(
    r"\\(?:text(?:bf|it|rm|sf|tt)?|math(?:bf|it|rm|sf|tt)|boldsymbol|displaystyle|left|right|q?quad)"
    r"(?![a-zA-Z])|\\[,;:! ()\[\]]|[$~]"
)
_ESCAPE = re.compile(r"\\(?=[_{}])")
# Stars that open or close Markdown emphasis. A star that stands alone between pegs, as in
# "1 2 * 4", is not emphasis.
_STARS = re.compile(r"(?<=[^\s*])\*++(?!\w)|(?<![\w*])\*++(?=\S)")
_UNDERSCORES_BEFORE_LABEL = re.compile(r"(?<![^\s*])(_{1,3})\**(?:[^\W_]+ )*\Z")
_UNDERSCORED = re.compile(r"(_{1,3})([^\s_](?:[^_]*[^\s_])?)\1[.!]?")
# Labels such as "Guess 3:" and "My guess is:". They are not marks, because models also use them to
# list earlier guesses, so they count only before a code on the reply's last line.
_LOOSE_LABEL = re.compile(r".*\b(?:guess|answer) (?:#?\d{1,2}|is)\**:", re.IGNORECASE)
_NAMED_PEG = re.compile(r"\b(\w++) *+\((\w++)\)")
_ADVICE = 'End the reply with a line such as "Guess: " followed by the code alone.'


@dataclass(frozen=True)
class FreeText(Submission):
    """A reply that a client sent in place of a guess."""

    text: str

    def code_text(self, rules: Rules) -> str:
        return find_answer(self.text, rules)

    def excerpt(self, rules: Rules, limit: int) -> str:
        """Return the answer that was found, or else the reply's end, where an answer belongs."""
        try:
            return find_answer(self.text, rules)
        except Refusal:
            return " ".join(self.text.rsplit(maxsplit=limit)[-limit:])[-limit:]


def find_answer(reply: str, rules: Rules) -> str:
    """Return the part of `reply` that is its guess, for `read_code` to parse.

    The guess is the last marked answer, or else the last pegs in square brackets, or else a code on
    the last line. Raise `NoGuess` if there is none, or `WrongLength` if the answer is far too long.
    """
    reply = _after_thinking(reply)
    mark = _LAST_MARK.match(reply)
    if mark is None:
        return _unmarked(reply, rules)
    rest = reply[mark.end() :]
    if mark["box"]:
        return _marked(_before_closer(rest[: MAX_ANSWER + 1], "{", "}"), rules)
    inside, *after_tag = _CLOSING_TAG.split(rest, maxsplit=1)
    if mark["tag"]:
        return _marked(inside if after_tag else None, rules)
    # A label with nothing else on its line is a heading, and the answer is somewhere below it.
    line = _rest_of_line(mark, inside)
    return _marked(line, rules) if line else _under_heading(inside, rules)


def _after_thinking(reply: str) -> str:
    """Drop a reasoning model's `<think>` block, which holds codes that it only considered.

    The opening tag may be missing, because some chat templates put that tag in the prompt.
    """
    if thinking := _THINKING_END.match(reply):
        reply = reply[thinking.end() :]
    if _THINKING_START.match(reply):
        raise NoGuess(f"The reply's thinking is not closed, so it may be cut off. {_ADVICE}")
    return reply


def _marked(answer: str | None, rules: Rules) -> str:
    """Clean up the text inside a mark. `answer` is None if the mark is never closed."""
    if answer is None:
        raise NoGuess(f"The reply's last answer is not closed, so it may be cut off. {_ADVICE}")
    if len(answer := answer.strip()) > MAX_ANSWER:
        raise WrongLength(f"The reply's last answer is over {MAX_ANSWER} characters. {_ADVICE}")
    if not (answer := _without_markup(answer)):
        raise NoGuess(f"The reply's last answer is empty. {_ADVICE}")
    answer = _with_pegs_named_once(answer, rules)
    # Underscores can also be blank pegs, so they are emphasis only around a whole code.
    emphasis = _UNDERSCORED.fullmatch(answer)
    return emphasis[2] if emphasis and _is_code(emphasis[2], rules) else answer


def _with_pegs_named_once(answer: str, rules: Rules) -> str:
    """Replace a peg that is given by both its number and its name, as in "1 (red)", with one word.

    A game's `instructions` list the pegs in that way, and models copy it. The usual notation would
    read the number and the name as two pegs.
    """

    def shorten(pair: re.Match[str]) -> str:
        words = {pair[1].lower(), pair[2].lower()}
        is_one_peg = len(words) == 2 and any(
            words == {str(look.value), look.name} for look in rules.looks
        )
        return pair[1] if is_one_peg else pair[0]

    return _NAMED_PEG.sub(shorten, answer)


def _rest_of_line(mark: re.Match[str], rest: str) -> str:
    """Return the text after a label, up to the end of the line or of the brackets around both."""
    line = rest.partition("\n")[0].partition("\r")[0].rstrip()
    if len(line) > MAX_ANSWER:
        return line
    start = mark.start("label")
    opened = _UNDERSCORES_BEFORE_LABEL.search(mark.string, max(0, start - 32), start)
    if opened and "_" not in mark["label"]:
        line = _without_closing(opened[1], line.strip("*"))
    line = _without_markup(line).lstrip("} ")
    return (_before_closer(line, "{[(", "}])") or line).rstrip("`* \t")


def _without_closing(underscores: str, line: str) -> str:
    """Remove the underscores that close a label's emphasis, after the colon or after the code."""
    if line.startswith(underscores):
        return line.removeprefix(underscores)
    return line.removesuffix(".").removesuffix(underscores)


def _before_closer(text: str, openers: str, closers: str) -> str | None:
    """Return the text before the first closing bracket that has no opener, or None if none does."""
    depth = 0
    for place, character in enumerate(text):
        depth += (character in openers) - (character in closers)
        if depth < 0:
            return text[:place]
    return None


def _under_heading(text: str, rules: Rules) -> str:
    """Return the answer in the text below a label that has nothing after it on its line.

    A code on the first line may be the answer, or only the start of a list. So if the text also
    has a different answer further down, raise `NoGuess` rather than choose between them.
    """
    below = text.replace("\r", "\n").partition("\n")[2].lstrip()
    first = _code_on_line(below.partition("\n")[0], rules)
    answer = _unmarked(text, rules)
    if first and read_code(first, rules) != read_code(answer, rules):
        raise NoGuess(f"The reply has more than one code below its last label. {_ADVICE}")
    return answer


def _unmarked(reply: str, rules: Rules) -> str:
    """Return the last pegs in square brackets, or else the last line if that line is a code."""
    for group in islice(dict.fromkeys(reversed(_GROUP.findall(reply))), MAX_GROUPS):
        inside = group.strip("[]").removesuffix("\\").strip()
        if resembles_code(_without_markup(inside[:MAX_ANSWER]), rules):
            return _marked(inside if group.endswith("]") else None, rules)
    # The end of a code fence or of a LaTeX block does not count as a line.
    lines = reply.rstrip().rstrip("`$ \t\r\n").replace("\r", "\n")
    line = lines.rpartition("\n")[2]
    label = _LOOSE_LABEL.match(line[:MAX_ANSWER])
    if answer := _code_on_line(line[label.end() :] if label else line, rules):
        return answer
    raise NoGuess(f"The reply has no marked answer, and does not end with a code. {_ADVICE}")


def _code_on_line(line: str, rules: Rules) -> str | None:
    """Return the line without its markup if the line is a code of this game, or else None."""
    line = line.lstrip("#> ")
    if len(line) > MAX_ANSWER or not _without_markup(line):
        return None
    answer = _marked(line, rules)
    return answer if _is_code(answer, rules) else None


def _without_markup(text: str) -> str:
    """Replace LaTeX's formatting and Markdown's stars with spaces, so that no pegs are joined."""
    plain = _STARS.sub(" ", _ESCAPE.sub("", _LATEX.sub(" ", text)))
    return plain.strip().strip("*").strip()


def _is_code(text: str, rules: Rules) -> bool:
    try:
        read_code(text, rules)
    except Refusal:
        return False
    return True

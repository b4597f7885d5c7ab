"""Picking the guess out of a language model's reply."""

import random
import re

import pytest

from server.engine.notation import read_code
from server.engine.refusals import Refusal
from server.engine.replies import MAX_GROUPS, FreeText
from server.engine.variants import VARIANTS, set_up

CLASSIC, EASY = set_up("classic"), set_up("easy")
REASONING = (
    "## Step 1\n\nRow 1 was **1 1 2 2** [see above], which scored [1 black, 0 white].\n"
    "That leaves $\\frac{256}{1296}$ of the codes, such as `5 5 6 6` and \\{3, 4\\}.\n"
    "- 6 6 5 5\n\n```python\nleft = [c for c in codes if fits(c)]\n```\n"
) * 40
MARKED = [
    r"\boxed{CODE}",
    r"$\boxed{\text{CODE}}$.",
    r"So it is \( \boxed {\mathbf{CODE}} \), I think.",
    "\\[\n\\boxed{[CODE]}\n\\]",
    r"\boxed{\left( CODE \right)}",
    "<answer>CODE</answer>",
    "<ANSWER>\n  CODE\n</Answer> Good luck!",
    "<answer>\n```\nCODE\n```\n</answer>",
    "<guess>**CODE**</guess>",
    "Guess: CODE",
    "GUESS:CODE",
    "answer : CODE.",
    "My guess: `CODE`",
    "Here is my next guess: [CODE]",
    "**Final Answer:** CODE",
    "**Final answer**: **CODE**.",
    "**Guess: CODE**",
    "### ***Guess:*** *CODE*",
    "__Guess:__ CODE",
    "__My guess__: CODE",
    "_Final answer: CODE_",
    "Guess: __CODE__",
    "`Guess: CODE`",
    "Answer: $CODE$",
    "(Guess: CODE)",
    r"Final answer: $\boxed{CODE}$ as explained",
    r"<answer>\boxed{CODE}</answer>",
    "<answer><guess>CODE</guess></answer>",
    "<answer>Guess: CODE</answer> Good luck!",
    r"\boxed{Guess: CODE} is my move",
    r"\boxed{\text{Guess: } CODE}",
    r"\boxed{\boxed{CODE}}",
]
BRACKETED = ["[CODE]", "I play **[CODE]** now [at last].", "[[CODE]]", r"\[ CODE \]"]
LAST_LINES = ["CODE", "**CODE**.", "`CODE`", "```\nCODE\n```", "$$\nCODE\n$$", "> CODE\n\n  "]
HEADINGS = [
    "**Final Answer:**\n\nCODE",
    "Guess:\n```\nCODE\n```",
    "On to my guess:\nI pick [CODE].",
]
SPELLINGS = ["1234", "1 2 3 4", "1, 2, 3, 4", r"1\,2\,3\,4", "Red blue green yellow", "RBGY"]


def outcome(reply, rules=CLASSIC):
    """Return the code that the reply plays, or its error code."""
    try:
        return read_code(FreeText(reply), rules)
    except Refusal as refusal:
        return refusal.code


@pytest.mark.parametrize("form", MARKED + BRACKETED + LAST_LINES + HEADINGS)
def test_each_form_is_read_alone_and_after_long_reasoning(form):
    for spelling in SPELLINGS:
        answer = form.replace("CODE", spelling)
        for reply in (answer, REASONING + answer, (REASONING + answer).replace("\n", "\r\n")):
            assert outcome(reply) == (1, 2, 3, 4), answer


@pytest.mark.parametrize("form", MARKED)
def test_a_mark_beats_later_brackets_and_a_later_last_line(form):
    reply = f"{form.replace('CODE', '1 2 3 4')}\n{REASONING}[5 5 5 5]\n6666"
    assert outcome(reply) == outcome(reply.replace("\n", "\r\n")) == (1, 2, 3, 4)


@pytest.mark.parametrize("form", ["Guess: CODE.", "<answer>CODE</answer>", "I play [CODE]", "CODE"])
def test_a_peg_that_is_given_by_number_and_name_counts_once(form):
    bold = "**1** (red), **2** (blue), **3** (green), **4** (yellow)"
    for code in (bold, bold.replace("*", ""), "Red (1) blue(2) 3 (Green) 4"):
        assert outcome(form.replace("CODE", code)) == (1, 2, 3, 4)
    assert outcome(form.replace("CODE", "1 (red), 2 (blue)")) in ("wrong_length", "no_guess")


def test_a_name_that_contradicts_its_number_is_not_dropped():
    assert outcome("Guess: 1 (blue), 2 (blue), 3 (green), 4 (yellow)") == "wrong_length"


def test_brackets_beat_a_later_last_line():
    assert outcome(f"[5 5 5 5] or [1 2 3 4]\n{REASONING}6666") == (1, 2, 3, 4)


@pytest.mark.parametrize(
    ("reply", "code"),
    [
        ("Guess: _ 1 2 3", (None, 1, 2, 3)),
        ("Guess:_123", (None, 1, 2, 3)),
        ("Guess: _12_", (None, 1, 2, None)),
        ("__Guess:__ 1 2 3 _", (1, 2, 3, None)),
        ("Guess: _1234_", (1, 2, 3, 4)),
        (r"\boxed{1\ \_\ 2\ 3}", (1, None, 2, 3)),
        ("I try [1, null, 2, 3]", (1, None, 2, 3)),
    ],
)
def test_a_blank_is_told_apart_from_emphasis(reply, code):
    assert outcome(reply, EASY) == code


@pytest.mark.parametrize(
    "reply",
    [
        "",
        " \r\n",
        "I would try 1234 next.",
        "1234\nGood luck!",
        "123",
        "Misanswer: 1234",
        REASONING,
    ],
    ids=lambda reply: reply[:24],
)
def test_a_reply_without_an_answer_has_no_guess(reply):
    assert outcome(reply) == "no_guess"


@pytest.mark.parametrize(
    ("last", "error"),
    [
        (r"\boxed{1 2 3 4", "no_guess"),
        (r"\boxed{\text{1 2 3 4}", "no_guess"),
        ("<answer>1 2 3 4", "no_guess"),
        (r"\boxed{}", "no_guess"),
        ("<guess> </guess>", "no_guess"),
        ("**Guess:**", "no_guess"),
        ("Guess: 1234 or 1235", "wrong_length"),
        ("Guess: 1 2 * 3 4", "unknown_peg"),
        (r"\boxed{\frac{1 2}{3 4}}", "unknown_peg"),
        (r"\boxed{1 2 3 4 \ldots}", "unknown_peg"),
        ("Guess: 12*34", "unknown_peg"),
        ("Guess: 12$34", "wrong_length"),
        (f"<answer>{'1 ' * 200}</answer>", "wrong_length"),
        (f"Guess: {'1 ' * 200}", "wrong_length"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_last_mark_is_refused_despite_earlier_answers(last, error):
    assert outcome(f"[6 6 6 6]\n\\boxed{{5555}}\nNo, wait.\n{last}") == error


@pytest.mark.parametrize(
    ("last", "error"),
    [
        ("[1 2 3]", "wrong_length"),
        (f"[{'1 ' * 200}]", "wrong_length"),
        ("[1 2 3 9]", "unknown_peg"),
        ("[pink pink red red]", "unknown_peg"),
        ("[red red blue cyan]", "unknown_peg"),
        ("[1 2", "no_guess"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_last_group_is_refused_despite_earlier_groups(last, error):
    assert outcome(f"[5 5 5 5]. No, wait: {last}") == error


@pytest.mark.parametrize("draft", ["Guess: 5555", r"\boxed{5555}", "[5 5 5 5]", "5555"])
def test_a_code_in_a_thinking_block_is_never_played(draft):
    for thinking in ("<think>\nX\n</think>", "X\n</think>\n", "<Thinking>\nX\n</Thinking>"):
        reply = thinking.replace("X", draft)
        assert outcome(f"{reply}1 2 3 4") == outcome(f"{reply}I play [1234]") == (1, 2, 3, 4)
        assert outcome(reply) == outcome(f"{reply}I will play 1234 now.") == "no_guess"
    assert outcome(f"\n<think>\n{draft}") == "no_guess"


@pytest.mark.parametrize("later", ["If that fails, I will try [5 5 6 6].", "And then:\n5566"])
def test_a_code_under_a_heading_is_not_overruled_by_a_later_code(later):
    assert outcome(f"**Guess:**\n\n1 2 3 4\n\n{later}") == "no_guess"
    assert outcome(f"**Guess:**\n\n5 5 6 6\n\n{later}") == (5, 5, 6, 6)


@pytest.mark.parametrize(
    "form", ["Guess 3: CODE", "**Guess #3:** CODE", "### Guess 3: **CODE**", "My guess is: CODE."]
)
def test_a_numbered_or_wordy_label_counts_only_on_the_last_line(form):
    line = form.replace("CODE", "1 2 3 4")
    assert outcome(f"Guess 2: 5 5 5 5\n{line}") == (1, 2, 3, 4)
    assert outcome(f"{line}\nSo I play [6 6 6 6].") == (6, 6, 6, 6)
    assert outcome(f"{line}\nThat scored nothing.") == outcome(f"{line} or 1235") == "no_guess"


def test_only_the_last_groups_are_examined():
    notes = [f"[note {number}]" for number in range(MAX_GROUPS)]
    assert outcome("[1 2 3 4]" + "".join(notes[1:]) * 2) == (1, 2, 3, 4)
    assert outcome("[1 2 3 4]" + "".join(notes)) == "no_guess"


def test_the_last_answer_decides_whatever_came_before():
    rng, played = random.Random(1), 0
    for _ in range(1500):
        rules = rng.choice(list(VARIANTS.values())).rules
        forms = rng.choice([MARKED, BRACKETED])
        earlier = [" ".join(map(str, rng.choices(rules.values, k=rules.pegs))) for _ in range(3)]
        size = rules.pegs + rng.choice([-1, 0, 0, 1])
        last = " ".join(map(str, rng.choices([*rules.values, 11], k=size)))
        lines = [rng.choice(forms).replace("CODE", code) for code in (*earlier, last)]
        reply = rng.choice(["\n", "\r\n", "\nHmm, no.\n"]).join(lines)
        if size == rules.pegs and "11" not in last:
            played += 1
            assert outcome(reply, rules) == read_code(last, rules), reply
        else:
            assert outcome(reply, rules) in ("wrong_length", "unknown_peg"), reply
    assert 300 < played < 1200


def test_a_reply_cut_off_inside_its_last_answer_plays_nothing():
    for opener, rest in [("\\boxed{", "1 2 3 4"), ("<answer>", "1234</answer"), ("Guess:", " 123")]:
        for length in range(len(rest) + 1):
            assert isinstance(outcome(f"Guess: 5555\n{opener}{rest[:length]}"), str)


def test_a_code_that_is_played_is_always_written_in_the_reply():
    pieces = [
        *["\\boxed{", "}", "{", "<answer>", "</answer>", "<guess>", "</guess>", "Guess:", "[", "]"],
        *["\n", "\r\n", " ", "**", "$", "\\,", "\\text{", "\\frac", "^", "/", " then ", "\ud800"],
        *["1", "2", "12", "34", "5 6", "1 2 3", "6543", "2 2 4 4", "[3456]", "Answer: 1625\n"],
    ]
    between = r"(?:[\s{}\[\]*$]|\\,|\\text)*"
    rng, played = random.Random(2), 0
    for _ in range(10_000):
        reply = "".join(rng.choices(pieces, k=rng.randint(1, 12)))
        if isinstance(code := outcome(reply), tuple):
            played += 1
            assert re.search(between.join(map(str, code)), reply), reply
    assert played > 1000

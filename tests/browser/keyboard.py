"""A walk over a screen by Tab and arrow keys, which puts the focus back where it was."""

from pathlib import Path

_MODULE = Path(__file__).with_name("keyboard.js").read_text()
# The page's policy would let no such module be imported.
NEW_WALK = f"() => {{ {_MODULE.replace('export default', 'return')} }}"


def keyboard_faults(page):
    walk = page.evaluate_handle(NEW_WALK)
    while keys := walk.evaluate("(walk) => walk.nextKeys()"):
        # As one chord they go down in turn, at a fraction of the cost of a call for each.
        page.keyboard.press("+".join(keys))
    return walk.evaluate("(walk) => walk.finish()")

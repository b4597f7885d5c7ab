"""Checks that a screen is accessible: to axe-core, without sideways scrolling, and by keyboard."""

import pytest

from tests.browser.keyboard import keyboard_faults
from tests.support.servers import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
# No rule that is on needs the style sheets' text, and a finding is named by its markup.
_FINDINGS = """async (runOnly) => {
  const cheaply = { resultTypes: ["violations"], preload: { assets: ["media"] }, selectors: false };
  const { violations } = await axe.run({ ...cheaply, ...(runOnly && { runOnly }) });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""


def axe_findings(page, rules=None):
    """List what axe-core finds wrong on the page, under the named rules or under all of them."""
    if not AXE.exists():
        pytest.skip("needs axe-core: run npm ci")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    return page.evaluate(_FINDINGS, rules)


def expect_accessible(tab):
    """Check the screen that the tab shows now."""
    faults = axe_findings(tab.page) + ["scrolls sideways"] * tab.scrolls_sideways()
    faults += keyboard_faults(tab.page)
    assert not faults, "\n".join(faults)

// The server puts this script inside the HTML, so it runs before any other file has arrived, and
// even if none does. For the same reason it imports nothing.

// Home is the screen that most visits start on, so ask at once for everything that it needs.
if (["", "#/"].includes(location.hash)) {
  const server = location.origin + location.pathname.replace(/\/$/, "");
  // After any failure, screens/home.js asks again in the ordinary way.
  window.earlyVariants = fetch(`${server}/v1/variants`, { signal: AbortSignal.timeout(3000) })
    .then((response) => response.json())
    .then(({ variants }) => variants)
    .catch(() => null);
  document.head.append(document.querySelector("#home-preloads").content);
}

// Reload the page when its modules cannot be loaded, because of an outage or an upgrade.
(() => {
  const PROBE_TIMEOUT_MS = 8000;
  const PROBE_EVERY_MS = 4000;
  /** If the page fails again this soon after a reload, another reload would only start a loop. */
  const JUST_RELOADED_MS = 60_000;
  let isRecovering = false;

  function wasJustReloaded() {
    const [navigation] = performance.getEntriesByType("navigation");
    return navigation?.type === "reload" && performance.now() < JUST_RELOADED_MS;
  }

  async function serverAnswers() {
    const options = { cache: "no-store", signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) };
    const response = await fetch(location.href, options).catch(() => null);
    return Boolean(response?.ok);
  }

  function showTrouble(message) {
    const main = document.querySelector("main");
    const panel = document.querySelector("#not-loaded").content.cloneNode(true);
    panel.querySelector("p").textContent = message;
    panel.querySelector("button").addEventListener("click", async () => {
      if (await serverAnswers()) location.reload();
      else recover();
    });
    main.replaceChildren(panel);
    main.inert = false;
    main.ariaBusy = "false";
    main.querySelector("h1").focus();
  }

  /** Never reloads during an outage, which would leave the browser's own error page. */
  async function recover() {
    if (isRecovering) return;
    isRecovering = true;
    if (!(await serverAnswers())) {
      showTrouble("The server cannot be reached. The page will open when it is back.");
      do await new Promise((resolve) => setTimeout(resolve, PROBE_EVERY_MS));
      while (!(await serverAnswers()));
    } else if (wasJustReloaded()) {
      showTrouble("Part of the page did not arrive. The server may be in the middle of an update.");
      isRecovering = false;
      return;
    }
    location.reload();
  }

  // A script's `error` event does not bubble, so it has to be captured.
  addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && recover(), true);
  addEventListener("reloadneeded", recover);
})();

// The server's objections to times and names, reworded for a form. The server's own messages name
// API fields and give times in UTC.

const TIME_WORDS = {
  opens_at:
    "That opening time cannot be used. It must be within 30 days from now, and between " +
    "1 minute and 30 days before the close. It cannot change once the contest has opened.",
  closes_at:
    "That closing time cannot be used. It must be in the future, and between 1 minute and " +
    "30 days after the opening.",
};
const SHOWN_CHARACTERS = 30;

function wordsFor([field, messages], body) {
  const [name, place] = field.split(".");
  if (!name.startsWith("ticket")) return TIME_WORDS[name];
  if (!place) return `Those tickets cannot be made. ${messages.join(" ")}`;
  const typed = [...body.ticket_names[place - 1]];
  const shown = typed.slice(0, SHOWN_CHARACTERS).join("") + (typed[SHOWN_CHARACTERS] ? "…" : "");
  return `Name ${place} on the list, “${shown}”, cannot be used. ${messages.join(" ")}`;
}

/** Calls `send(body)`. If the server objects to a time or a name, rewords its error. */
export async function sendExplained(body, send) {
  try {
    return await send(body);
  } catch (error) {
    const objections = Object.entries(error.problem?.errors ?? {});
    const words = objections.map((each) => wordsFor(each, body)).find(Boolean);
    if (words) error.problem.detail = words;
    throw error;
  }
}

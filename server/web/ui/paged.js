// A list that comes from the server a page at a time.

import { button } from "./controls.js";

/**
 * Adds the first page to `list`, and resolves to the button that adds the next.
 * `read(cursor)` gives a page's `items` and the next `cursor`, and `line` draws an item.
 */
export async function paged(list, read, line) {
  let cursor = null;

  async function addPage() {
    const page = await read(cursor);
    list.append(...page.items.map(line));
    cursor = page.cursor;
    more.hidden = !cursor;
  }

  const more = button("Show more", addPage);
  await addPage();
  return more;
}

// The challenges whose code was chosen here, and which their maker therefore cannot enter.

import { shelf } from "./storage.js";

const chosen = shelf("chosen", () => true);

export const markChosen = (id) => chosen.put({ id });
export const wasChosenHere = (id) => Boolean(chosen.find(id));

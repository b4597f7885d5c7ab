// The kinds of request that the routes are made of.

import { call } from "./http.js";

export const get = (path, token) => call("GET", path, { token });
export const postOnce = (path, body, token) => call("POST", path, { body, token });
export const post = (path, body, token) => call("POST", path, { body, token, repeatable: true });

/** Fields with no value are left out. */
export function withQuery(path, query) {
  return `${path}?${new URLSearchParams(Object.entries(query).filter(([, value]) => value))}`;
}

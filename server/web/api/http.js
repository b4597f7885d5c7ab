// Requests, their two ways of failing, and when to send one again.

import { dropKey, dropKeysUpTo, keyFor } from "./keys.js";

/** On another site, put the server's address here, with no slash at its end. */
const SERVER = new URL("../../..", import.meta.url).href.slice(0, -1);
const SILENT_SECONDS = 3;
const TIMEOUT_SECONDS = 8;
const RESEND_AFTER_SECONDS = [0.4, 1.2];
/** A longer `Retry-After` is told to the player, who should not be left with a frozen page. */
const PATIENCE_SECONDS = 5;
const PASSING = ["rate_limited", "unavailable", "request_in_progress"];

/** The server said no. Branch on `code`; the message is its `detail`, written for people. */
export class Refusal extends Error {
  constructor(problem, { path, retryAfter, token }) {
    super(problem.detail);
    this.code = problem.code;
    this.problem = problem;
    this.path = path;
    this.retryAfter = retryAfter;
    this.token = token;
  }
}

/** No reply came, so the request may or may not have been carried out. */
export class NoReply extends Error {
  constructor(cause) {
    super("The server cannot be reached.", { cause });
    this.timedOut = cause?.name === "TimeoutError";
  }
}

export function willPass(error) {
  return error instanceof NoReply || PASSING.includes(error.code);
}

/**
 * Sends "silent" when a reply is overdue, "failed" at a failure that will pass, and "answered" when
 * the server replies with nothing else overdue.
 */
export const connection = new EventTarget();
const announce = (type) => connection.dispatchEvent(new Event(type));
const overdue = new Set();

let clockError = 0;

/** The server's time, which deadlines are in. A device's own clock may be minutes off. */
export const serverNow = () => Date.now() - clockError;

function noteTime(response) {
  // The header has whole seconds, so it cannot improve on a clock that is nearly right.
  const error = Date.now() - Date.parse(response.headers.get("Date")) - 500;
  clockError = Math.abs(error) > 2000 ? error : 0;
}

export function pause(seconds, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const stop = () => reject(signal.reason);
    signal?.addEventListener("abort", stop, { once: true });
    setTimeout(() => {
      signal?.removeEventListener("abort", stop);
      resolve();
    }, seconds * 1000);
  });
}

/** Announces a silence after so long, unless the function that it returns has been called. */
function expectReply(seconds) {
  const late = AbortSignal.timeout(seconds * 1000);
  late.onabort = () => {
    overdue.add(late);
    announce("silent");
  };
  return () => {
    late.onabort = null;
    overdue.delete(late);
  };
}

function bodyOf(response, asFile) {
  if (response.status === 204) return null;
  return asFile && response.ok ? response.blob() : response.json();
}

/**
 * `wait` is how long the server was asked to hold its reply, and `timeout` starts after that. With
 * `asFile`, a successful reply is read as a Blob instead of as JSON.
 */
async function exchange(method, path, options) {
  const { body, token, key, signal, wait = 0, timeout = TIMEOUT_SECONDS } = options;
  const tooLate = AbortSignal.timeout((wait + timeout) * 1000);
  const stopExpecting = expectReply(wait + SILENT_SECONDS);
  const headers = {};
  if (body) headers["Content-Type"] = "application/json";
  if (token) headers.Authorization = `Bearer ${token}`;
  if (key) headers["Idempotency-Key"] = key;
  try {
    const response = await fetch(`${SERVER}/v1${path}`, {
      method,
      headers,
      body: body && JSON.stringify(body),
      signal: signal ? AbortSignal.any([signal, tooLate]) : tooLate,
      // Or the browser would hold a request back behind a hung one for the same address.
      cache: "no-store",
    });
    noteTime(response);
    return { response, data: await bodyOf(response, options.asFile) };
  } catch (cause) {
    signal?.throwIfAborted();
    throw new NoReply(tooLate.reason ?? cause);
  } finally {
    stopExpecting();
  }
}

async function replyTo(method, path, options) {
  const { response, data } = await exchange(method, path, options);
  const retryAfter = Number(response.headers.get("Retry-After")) || 0;
  if (response.ok) return { data, retryAfter };
  // An error that is not a problem document came from a proxy, which cannot say what was done.
  if (!data?.code) throw new NoReply();
  throw new Refusal(data, { path, retryAfter, token: options.token });
}

/**
 * One try. A POST carries an idempotency key, which is the same until that request is answered, so
 * neither a retry nor a second tap does anything twice. A failure has that `key`. A caller that
 * keeps a key of its own gives it in `options`.
 */
export async function send(method, path, options = {}) {
  const key = method === "POST" ? (options.key ?? keyFor(SERVER + path, options.body)) : null;
  try {
    const reply = await replyTo(method, path, { ...options, key });
    if (key) dropKeysUpTo(key);
    if (overdue.size === 0) announce("answered");
    return reply;
  } catch (error) {
    if (willPass(error)) announce("failed");
    else if (key && error.problem?.status < 500) dropKey(key);
    throw key ? Object.assign(error, { key }) : error;
  }
}

/** Up to three quick tries for a `repeatable` request: one that does no harm if done twice. */
export async function call(method, path, { repeatable = method === "GET", ...options } = {}) {
  for (const seconds of repeatable ? RESEND_AFTER_SECONDS : []) {
    try {
      return (await send(method, path, options)).data;
    } catch (error) {
      if (!willPass(error) || error.timedOut || error.retryAfter > PATIENCE_SECONDS) throw error;
      await pause(error.retryAfter || seconds, options.signal);
    }
  }
  return (await send(method, path, options)).data;
}

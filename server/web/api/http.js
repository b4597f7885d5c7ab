// Requests, their two ways of failing, and when to send one again.

/** To use these modules on another site, put the server's address here, with no slash at its end. */
const SERVER = new URL("../..", import.meta.url).href.slice(0, -1);
/** Longer than the longest `wait`. */
const TIMEOUT_SECONDS = 35;
const RESEND_AFTER_SECONDS = [0.4, 1.2];
/** A longer `Retry-After` is told to the player, who should not be left with a frozen page. */
const PATIENCE_SECONDS = 5;

/** The server said no. Branch on `code`; the message is its `detail`, written for people. */
export class Refusal extends Error {
  constructor(problem, { retryAfter, token }) {
    super(problem.detail);
    this.code = problem.code;
    this.problem = problem;
    this.retryAfter = retryAfter;
    this.token = token;
  }
}

/** No reply came, so the request may or may not have been carried out. */
export class NoReply extends Error {}

export function willPass(error) {
  return error instanceof NoReply || ["rate_limited", "unavailable"].includes(error.code);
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

async function exchange(method, path, { body, token, signal }) {
  const timeout = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  const headers = {};
  if (body) headers["Content-Type"] = "application/json";
  if (token) headers.Authorization = `Bearer ${token}`;
  try {
    const response = await fetch(`${SERVER}/v1${path}`, {
      method,
      headers,
      body: body && JSON.stringify(body),
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    return { response, data: response.status === 204 ? null : await response.json() };
  } catch (cause) {
    signal?.throwIfAborted();
    throw new NoReply("The server cannot be reached.", { cause });
  }
}

/** One try. */
export async function send(method, path, options = {}) {
  const { response, data } = await exchange(method, path, options);
  const retryAfter = Number(response.headers.get("Retry-After")) || 0;
  if (response.ok) return { data, retryAfter };
  // An error that is not a problem document came from a proxy, which cannot say what was done.
  if (!data?.code) throw new NoReply("The server cannot be reached.");
  throw new Refusal(data, { retryAfter, token: options.token });
}

/** Up to three tries for a request that is `repeatable`: one that does no harm if done twice. */
export async function call(method, path, { repeatable = method === "GET", ...options } = {}) {
  for (const seconds of repeatable ? RESEND_AFTER_SECONDS : []) {
    try {
      return (await send(method, path, options)).data;
    } catch (error) {
      if (!willPass(error) || error.retryAfter > PATIENCE_SECONDS) throw error;
      await pause(error.retryAfter || seconds, options.signal);
    }
  }
  return (await send(method, path, options)).data;
}

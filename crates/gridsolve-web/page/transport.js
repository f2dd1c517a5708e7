// The one way from the page to the engine: the routes of `gridsolve serve`.

import { RequestError } from "./request-error.js";

const offline = () => new RequestError({ code: "offline", message: "the server does not answer" });

/**
 * A route's reply, or a search's result. Aborting `signal` closes the connection, and that is what cancels a search.
 * @param {string} route @param {string | Blob} body
 * @param {{query?: Record<string, string>, signal?: AbortSignal, onProgress?: (event: any) => void}} [options]
 * @returns {Promise<any>}
 */
export async function request(route, body, { query = {}, signal, onProgress } = {}) {
  const address = `/api/v1/${route}?${new URLSearchParams(query)}`.replace(/\?$/, "");
  const response = await fetch(address, { method: "POST", body, signal }).catch(() => undefined);
  if (!response?.body) throw offline();
  const isSearch = response.headers.get("content-type") === "application/x-ndjson";
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let unread = ""; ;) {
    const chunk = await reader.read().catch(() => undefined);
    if (!chunk || chunk.done || signal?.aborted) throw offline();
    const lines = (unread + chunk.value).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines.map((text) => JSON.parse(text))) {
      if (line.error) throw new RequestError(line.error);
      if (!isSearch) return line;
      if (line.result) return line.result;
      onProgress?.(line);
    }
  }
}

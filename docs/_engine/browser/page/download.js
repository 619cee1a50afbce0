// Downloads a file of this site. It tries twice, and gives up on a connection that has stalled.

const STALL_MS = 15_000;
const RETRY_MS = 500;

/** The file is no longer on the server: a deploy deletes those that an open page still names. */
export class GoneError extends Error {}

/** Its message says what did not download, such as "Python", and its cause says why. */
export class DownloadError extends Error {}

/** The downloads in progress. @type {Set<AbortController>} */
const active = new Set();
/** Addresses that have failed, so that the browser's cache may hold the failure. */
const failed = new Set();
let watchdog = 0;

/** One timer serves all downloads, since a server may keep one waiting while it sends another. */
function restartWatchdog() {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    for (const controller of active) controller.abort();
  }, STALL_MS);
}

/** @type {typeof download} */
async function attempt(address, size, onProgress) {
  const controller = new AbortController();
  active.add(controller);
  restartWatchdog();
  try {
    const cache = failed.has(address) ? "reload" : "default";
    const response = await fetch(address, { signal: controller.signal, cache });
    if (response.status === 404) throw new GoneError(address);
    if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    let received = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      restartWatchdog();
      chunks.push(next.value);
      received += next.value.length;
      onProgress?.(received);
    }
    // A hotel's login page may answer in a file's place, and stay in the browser's cache.
    const type = response.headers.get("Content-Type") ?? "";
    if (type.startsWith("text/html") || received !== (size ?? received))
      throw new Error(`${address}: this is another file`);
    return new Blob(chunks, { type });
  } catch (error) {
    failed.add(address);
    throw error;
  } finally {
    active.delete(controller);
  }
}

/**
 * @param {string} address
 * @param {number} [size] in bytes, if it is known
 * @param {(bytes: number) => void} [onProgress] told how much has arrived so far
 * @returns {Promise<Blob>}
 */
export async function download(address, size, onProgress) {
  try {
    return await attempt(address, size, onProgress);
  } catch (error) {
    if (error instanceof GoneError) throw error;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return attempt(address, size, onProgress);
  }
}

// The reader's edits on this page, kept for this tab. Those made to a link's code are kept apart.
// A link is ?code=1.<{"edits": {name: code}}>.<checksum>#code
import { fromLink, linkTo, need } from "../kit/links.js";
import { save, saved } from "../kit/saved.js";

const VERSION = 1;
/** @typedef {{ code: string, foreign: boolean }} Edit `foreign` if it began in a link */
/** @type {Map<string, Edit>} by the snippet's name */
const edits = new Map();

/** @param {Record<string, string>} codes by the snippet's name */
export const linkFor = (codes) => linkTo("code", { edits: codes }, location.pathname);

/** Throws if the link is damaged. */
function readLink() {
  const setup = fromLink("code");
  if (setup === undefined) return new Map();
  need(setup.edits?.constructor === Object && Object.keys(setup.edits).length > 0);
  for (const [name, code] of Object.entries(setup.edits))
    need(/^[a-z\d][\w-]*$/.test(name) && typeof code === "string");
  return new Map(Object.entries(setup.edits));
}

/** @returns {[string, Edit][]} what is stored for the present address */
function stored() {
  const left = saved("code");
  if (left?.version !== VERSION) return [];
  return Object.entries(left.edits ?? {}).filter(([, edit]) => typeof edit?.code === "string");
}

/**
 * @param {string} name
 * @param {Edit} [edit] none, if the code is the original again
 */
export function keep(name, edit) {
  if (edit) edits.set(name, edit);
  else edits.delete(name);
  save("code", { version: VERSION, edits: Object.fromEntries(edits) });
}

/** What the address brings, and over it what was left before a reload. */
export function recall() {
  let damaged = false;
  try {
    for (const [name, code] of readLink()) edits.set(name, { code, foreign: true });
  } catch {
    damaged = true;
  }
  for (const [name, edit] of stored()) edits.set(name, edit);
  return { edits: new Map(edits), damaged };
}

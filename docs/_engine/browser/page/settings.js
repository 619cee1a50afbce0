// What the build tells the scripts: the palette, and the hashed name of each file.

/** @typedef {Record<string, number>} Sizes in bytes, by each file's path */
/**
 * @typedef {object} Settings
 * @property {Record<string, string>} files
 * @property {Record<string, string[]>} chunks the files that each script imports
 * @property {string} search the search index
 * @property {{ module: string, pyodide: Sizes, ours: Sizes, packages: Record<string, Sizes> }} python
 * @property {Record<string, [string, string]>} palette each colour's light and dark value
 */

/** @type {Settings} */
export const settings = JSON.parse(document.getElementById("settings")?.textContent ?? "{}");

/**
 * The address of a file, given from the folder of the bundles.
 * @param {string} path
 */
export const beside = (path) => new URL(path, import.meta.url).href;

/** @param {string} name "plotly", "worker", "engine", or a game such as "prisoners/boxes" */
export const fileFor = (name) => beside(settings.files[name]);

// Downloads Python and the package from this site, then does each job that it is sent.
// numpy and Plotly follow when some code imports them.
import { DownloadError, download, GoneError } from "../page/download.js";

/** @typedef {import("../page/settings.js").Settings["python"]} Files */
/** @typedef {Awaited<ReturnType<typeof start>>} Python */

const NO_NUMPY =
  "This needs numpy, which was not available when this copy of the site was built.\n" +
  "Copy the code, and run it in your own Python.\n";
const STACK_OVERFLOW =
  "The recursion went too deep for the browser’s stack, so Python had to stop.\n" +
  "Through functools.cache or lru_cache, that takes only a few hundred calls.\n" +
  "Keep the results in a dict instead, or call the function on the small cases first.\n";

/** @param {string} path */
const address = (path) => new URL(path, import.meta.url).href;

/**
 * @param {string} what
 * @param {Record<string, number>} sizes of the files, by path
 * @returns {Promise<Map<string, Blob>>} the files, by address
 */
async function downloadAll(what, sizes) {
  /** @param {number[]} numbers */
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const paths = Object.keys(sizes);
  const received = paths.map(() => 0);
  const report = () => {
    const share = sum(received) / sum(Object.values(sizes));
    postMessage({ type: "progress", share, text: `Downloading ${what}…` });
  };
  report();
  const downloads = paths.map((path, i) =>
    download(address(path), sizes[path], (bytes) => {
      received[i] = bytes;
      report();
    }),
  );
  const files = await Promise.all(downloads).catch((cause) => {
    throw new DownloadError(what, { cause });
  });
  postMessage({ type: "progress", share: 1, text: `Starting ${what}…` });
  return new Map(paths.map((path, i) => [address(path), files[i]]));
}

/**
 * If its wasm does not compile, Pyodide logs that and waits for ever.
 * @returns {Promise<never>}
 */
function compileFailure() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const instance = instantiate(...given);
      instance.catch(reject);
      return instance;
    };
  });
}

/**
 * Pyodide's own downloads show no progress and hang if they fail, so it is handed ours.
 * @param {string} module the address of its script
 * @param {Map<string, Blob>} files
 */
async function loadFrom(module, files) {
  const realFetch = self.fetch;
  self.fetch = async (request) => {
    const type = String(request).endsWith(".wasm") ? "application/wasm" : "";
    return new Response(files.get(String(request)), { headers: { "Content-Type": type } });
  };
  const { loadPyodide } = await import(module);
  const indexURL = new URL(".", module).href;
  const pyodide = await Promise.race([compileFailure(), loadPyodide({ indexURL })]);
  self.fetch = realFetch;
  return pyodide;
}

/** @param {Files} files */
async function start({ module, pyodide: itsFiles, ours, packages }) {
  const files = await downloadAll("Python", { ...itsFiles, ...ours });
  const pyodide = await loadFrom(address(module), files);
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  const installed = new Set();

  /** @param {Blob | undefined} archive */
  async function unpack(archive) {
    pyodide.unpackArchive(await archive?.arrayBuffer(), "zip", { extractDir });
    pyodide.pyimport("importlib").invalidate_caches();
  }

  /**
   * @param {string} name "numpy" or "plotly"
   * @returns {Promise<boolean>} false if it is here already, or if the site was built without it
   */
  async function install(name) {
    const wanted = Object.entries(packages[name] ?? {}).filter(([path]) => !installed.has(path));
    if (!wanted.length) return false;
    const title = name === "plotly" ? "Plotly" : name;
    for (const archive of (await downloadAll(title, Object.fromEntries(wanted))).values())
      await unpack(archive);
    for (const [path] of wanted) installed.add(path);
    pyodide.pyimport(name);
    return true;
  }

  for (const path of Object.keys(ours)) await unpack(files.get(address(path)));
  files.clear();
  pyodide.pyimport("_runner.packages").watch_imports();
  return { prompt: pyodide.pyimport("_runner.prompt"), install };
}

/** @type {(type: string, text: string) => void} */
const send = (type, text) => postMessage({ type, text });

/**
 * @param {Python} python
 * @param {import("./client.js").Job} job
 */
async function perform({ prompt, install }, job) {
  if (job.judge) {
    const source = await download(job.judge).catch((cause) => {
      throw new DownloadError("The judge", { cause });
    });
    job.judge = await source.text();
  }
  const request = JSON.stringify(job);
  for (const name of JSON.parse(prompt.imports(request))) await install(name);
  while (true) {
    send("progress", "Running…");
    const { worked, missing } = JSON.parse(prompt.run(request, send));
    if (!missing.length) return worked;
    send("clear", "");
    if (!(await install(missing[0]))) {
      send("error", NO_NUMPY);
      return false;
    }
  }
}

/** @type {Promise<Python> | undefined} */
let starting;

/** @param {MessageEvent<{ files: Files, job?: import("./client.js").Job }>} message */
self.onmessage = async ({ data: { files, job } }) => {
  /** @type {Python | undefined} */
  let python;
  try {
    starting ??= start(files);
    python = await starting;
    if (job) postMessage({ type: "done", result: await perform(python, job) });
  } catch (error) {
    if (error instanceof DownloadError) {
      postMessage({ type: "failed", what: error.message, gone: error.cause instanceof GoneError });
    } else if (/call stack size|too much recursion/.test(String(error))) {
      send("error", STACK_OVERFLOW);
      send("failed", "Ended with an error.");
    } else {
      send("failed", `Python ${python ? "crashed" : "did not start"}. Press Run to try again.`);
    }
  }
};

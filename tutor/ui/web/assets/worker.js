// @ts-check
// Pyodide with the tutor in it, either holding the visit or doing its searches. See site/worker_visit.py.

/** @import { PyodideAPI } from "pyodide" */

const LIBRARY = "/site";
// Each site on a host has a record of its own, under the name of its folder.
const RECORD = `/record${new URL(".", location.href).pathname}`;

/** @type {Promise<(message: any) => unknown> | undefined} */
let listening;

// The first message says what to be. The others are taken in turn.
addEventListener("message", ({ data }) => {
  const next = listening?.then(async (take) => {
    await take(data);
    return take;
  });
  listening = next ?? start(data);
  listening.catch(() => postMessage({ failed: true }));
});

/** @param {{role: string, runtime: string, packed: boolean, course: string}} setup */
async function start({ role, runtime, packed, course }) {
  if (packed) unpackWhileFetching();
  const indexURL = new URL(runtime, location.href).href;
  const [pyodide, archive] = await Promise.all([
    import(`${indexURL}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL })),
    fetch("tutor.zip").then((response) => response.arrayBuffer()),
  ]);
  pyodide.unpackArchive(archive, "zip", { extractDir: LIBRARY });
  pyodide.pyimport("sys").path.append(LIBRARY);
  const take = await (role === "visit" ? holdVisit(pyodide, course) : doSearches(pyodide));
  postMessage({ loaded: true });
  return take;
}

// Pyodide fetches its largest file by itself, and waits for ever if that fails.
function unpackWhileFetching() {
  const plainFetch = fetch;
  globalThis.fetch = async (address, options) => {
    if (!String(address).endsWith(".wasm")) return plainFetch(address, options);
    const response = await plainFetch(`${address}.packed`, options).catch(() => {});
    if (!response?.ok) postMessage({ failed: true });
    const unpacked = response?.body?.pipeThrough(new DecompressionStream("gzip"));
    return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
  };
}

/**
 * @param {PyodideAPI} pyodide
 * @param {string} course
 */
async function holdVisit(pyodide, course) {
  const withRecord = keptRecord(pyodide.FS);
  const { WorkerVisit } = pyodide.pyimport("tutor.ui.web.site.worker_visit");
  const visit = WorkerVisit(RECORD, course && `${LIBRARY}/${course}`);
  return (/** @type {{request?: string, job: number, result: string}} */ { request, job, result }) =>
    withRecord(() => postMessage({ screen: request ? visit.answer(request) : visit.complete(job, result) }));
}

/** @param {PyodideAPI} pyodide */
function doSearches(pyodide) {
  pyodide.pyimport("tutor.coach.hints"); // while nobody waits yet
  const { search } = pyodide.pyimport("tutor.ui.web.site.searching");
  const report = (/** @type {number | undefined} */ share) => share && postMessage({ share });
  return (/** @type {{search: string}} */ message) => postMessage({ result: search(message.search, report) });
}

/**
 * The record's file is read from the browser's storage before each turn and written back after it, under a
 * lock, so that two tabs lose nothing of each other's.
 * @param {any} files Emscripten's
 */
function keptRecord(files) {
  let kept = true;
  files.mkdirTree(RECORD);
  files.mount(files.filesystems.IDBFS, {}, RECORD);

  /** @param {boolean} reading */
  async function synchronise(reading) {
    if (!kept) return;
    kept = !(await new Promise((resolve) => files.syncfs(reading, resolve)).catch(() => true));
    if (!kept) postMessage({ trouble: "no-storage" });
  }

  return (/** @type {() => void} */ turn) => {
    const between = async () => {
      await synchronise(true);
      turn();
      await synchronise(false);
    };
    return navigator.locks && kept ? navigator.locks.request(RECORD, between) : between();
  };
}

// @ts-check
// Pyodide with the tutor in it, either holding the visit or doing its searches. See site/worker_visit.py.

import { Storage } from "./storage.js";

/** @import { PyodideAPI } from "pyodide" */

const LIBRARY = "/site";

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
  const storage = role === "visit" && new Storage((news) => postMessage({ storage: news }));
  const [pyodide, archive] = await Promise.all([
    loadRuntime(new URL(runtime, location.href).href, packed),
    fetch("tutor.zip").then((response) => response.arrayBuffer()),
  ]);
  if (role === "visit") postMessage({ fetched: true });
  pyodide.unpackArchive(archive, "zip", { extractDir: LIBRARY });
  pyodide.registerJsModule("host", { fetch: fetchAtOnce });
  pyodide.pyimport("sys").path.append(LIBRARY);
  const take = await (storage ? holdVisit(pyodide, course, storage) : doSearches(pyodide));
  postMessage({ loaded: true });
  return take;
}

/** @type {(file: string) => ArrayBuffer | undefined} For Python, which cannot wait for a promise. */
function fetchAtOnce(file) {
  const request = new XMLHttpRequest();
  request.open("GET", file, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return;
  }
  return request.status === 200 ? request.response : undefined;
}

/**
 * @param {string} indexURL
 * @param {boolean} packed
 * @returns {Promise<PyodideAPI>}
 */
async function loadRuntime(indexURL, packed) {
  const [{ loadPyodide }, createPyodideModule] = await Promise.all([
    import(`${indexURL}pyodide.${packed ? "js" : "mjs"}`),
    packed ? unpackRuntime(indexURL) : undefined,
  ]);
  return loadPyodide({ indexURL, createPyodideModule });
}

/** @param {string} folder Pyodide fetches its WebAssembly by itself, so that is put in its way. */
async function unpackRuntime(folder) {
  /** @type {(name: string, type: string) => Promise<Blob>} */
  const unpack = async (name, type) => {
    const { body } = await fetch(`${folder}${name}.packed`);
    const unpacked = body?.pipeThrough(new DecompressionStream("gzip"));
    return new Response(unpacked, { headers: { "Content-Type": type } }).blob();
  };
  const [wasm, script] = await Promise.all([
    unpack("pyodide.asm.wasm", "application/wasm"),
    unpack("pyodide.asm.mjs", "text/javascript"),
  ]);
  const plainFetch = fetch;
  globalThis.fetch = async (address, options) =>
    String(address).endsWith(".wasm") ? new Response(wasm) : plainFetch(address, options);
  return (await import(URL.createObjectURL(script))).default;
}

/**
 * @param {PyodideAPI} pyodide
 * @param {string} course
 * @param {Storage} storage
 */
async function holdVisit(pyodide, course, storage) {
  const record = pyodide.pyimport("tutor.ui.web.site.journal").JournalledRecord();
  await storage.fill(record, (path, bytes) =>
    pyodide.FS.writeFile(path, bytes, /** @type {any} */ ({ canOwn: true })),
  );
  const { WorkerVisit } = pyodide.pyimport("tutor.ui.web.site.worker_visit");
  const visit = WorkerVisit(record, course && `${LIBRARY}/${course}`);
  return async (/** @type {{request?: string, job: number, result: string}} */ { request, job, result }) => {
    const screen = await storage.turn(() => (request ? visit.answer(request) : visit.complete(job, result)));
    postMessage({ screen });
  };
}

/** @param {PyodideAPI} pyodide */
function doSearches(pyodide) {
  pyodide.pyimport("tutor.coach.hints"); // while nobody waits yet
  const { search } = pyodide.pyimport("tutor.ui.web.site.searching");
  const report = (/** @type {number | undefined} */ share) => share && postMessage({ share });
  return (/** @type {{search: string}} */ message) => postMessage({ result: search(message.search, report) });
}

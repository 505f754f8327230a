// Hosts Pyodide, and runs each request in slices so that it can be cancelled.
/** @import {Files} from "../core/types.js" */
/** @import {PyodideAPI} from "pyodide" */

const PROGRESS_EVERY_MS = 100;

/** @type {Set<number>} */
const wanted = new Set();
/** @type {Promise<{pyodide: PyodideAPI, Job: any}>} */
let started;

/** @param {unknown} error */
function crash(error) {
  console.error(error);
  const lines = String(error).trim().split("\n");
  postMessage({ crash: lines.findLast((line) => /^\w+Error\b/.test(line)) ?? lines.at(-1) });
}

self.onmessage = ({ data }) => {
  if (data.files) {
    started = start(data.files, data.base);
    started.then(() => postMessage({ ready: true }), crash);
  } else if (data.cancel) {
    wanted.delete(data.cancel);
  } else {
    wanted.add(data.id);
    answer(data).catch(crash);
  }
};

/**
 * Starts every download at once. Pyodide would hang on a missing file, so each is checked here.
 * @param {Files} files
 * @param {string} base
 */
function download(files, base) {
  const total = Object.values(files).reduce((sum, file) => sum + file.bytes, 0);
  let received = 0;
  let reportAt = 0;

  /** @param {Response} response */
  async function count(response) {
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      received += chunk.value.length;
      if (performance.now() > reportAt || received === total) {
        reportAt = performance.now() + PROGRESS_EVERY_MS;
        postMessage({ loaded: received / total });
      }
    }
  }

  /** @type {Map<string, Promise<Response>>} */
  const responses = new Map();
  for (const { url } of Object.values(files)) {
    const address = new URL(url, base).href;
    const checked = fetch(address).then((response) => {
      const type = response.headers.get("Content-Type") ?? "";
      if (!response.ok) throw `${url}: HTTP ${response.status}`;
      if (url.endsWith(".wasm") && type !== "application/wasm") throw `${url}: ${type}`;
      count(response.clone()).catch(crash);
      return response;
    });
    checked.catch(crash);
    responses.set(address, checked);
  }
  const plainFetch = fetch;
  self.fetch = (address, options) => responses.get(String(address)) ?? plainFetch(address, options);
}

/** @type {(indexURL: string, stdLibURL: string) => Promise<PyodideAPI>} */
async function loadPython(indexURL, stdLibURL) {
  // Pyodide itself would ask for this a round trip later.
  import(`${indexURL}pyodide.asm.mjs`).catch(crash);
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  return loadPyodide({ indexURL, stdLibURL });
}

/**
 * @param {Files} files
 * @param {string} base
 */
async function start(files, base) {
  download(files, base);
  const indexURL = new URL(".", new URL(files.wasm.url, base)).href;
  const pyodide = await loadPython(indexURL, new URL(files.stdlib.url, base).href);
  for (const { url } of [files.wheel, files.bytecode]) {
    pyodide.unpackArchive(await (await fetch(new URL(url, base))).arrayBuffer(), "zip");
  }
  Object.assign(self, { pyodide }); // For the browser's console, and for tests.
  return { pyodide, Job: pyodide.pyimport("mazeway.web").Job };
}

/** Lets waiting messages in. A timer would be slowed down in a background tab. */
function nextTurn() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** @param {{id: number, name: string, args: object}} request */
async function answer({ id, name, args }) {
  const { Job } = await started;
  await nextTurn();
  if (!wanted.has(id)) return;

  /** @type {ArrayBufferView[]} */
  const sent = [];
  const json = JSON.stringify(args, (_, value) =>
    ArrayBuffer.isView(value) ? { $buffer: sent.push(value) - 1 } : value,
  );
  const job = Job.from_page(name, json, sent);
  try {
    let reportAt = performance.now() + PROGRESS_EVERY_MS;
    while (!job.advance()) {
      if (performance.now() > reportAt) {
        reportAt = performance.now() + PROGRESS_EVERY_MS;
        postMessage({ id, progress: job.progress });
      }
      await nextTurn();
      if (!wanted.has(id)) return;
    }
    const proxy = job.buffers;
    /** @type {Uint8Array<ArrayBuffer>[]} */
    const arrays = proxy.toJs();
    proxy.destroy();
    const reply = JSON.parse(job.answer, (_, value) => arrays[value?.$buffer] ?? value);
    postMessage({ id, ...reply }, [...new Set(arrays.map((array) => array.buffer))]);
  } finally {
    wanted.delete(id);
    job.close();
    job.destroy();
  }
}

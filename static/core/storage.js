/** What the page keeps in the browser. A browser may refuse storage; the page then works without. */

/** @typedef {{address: string, picture: Blob | null, saved: number}} Work */

const LARGE_MAZES_KEPT = 5;

/** @param {string} name */
export function setting(name) {
  try {
    return localStorage.getItem(`mazeway:${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function keepSetting(name, value) {
  try {
    localStorage.setItem(`mazeway:${name}`, value);
  } catch {
    // Storage is full or switched off.
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @param {IDBTransactionMode} mode */
async function shelf(mode) {
  if (!database) {
    const opening = indexedDB.open("mazeway", 1);
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore("work").createIndex("saved", "saved");
    database = outcome(opening);
  }
  return (await database).transaction("work", mode).objectStore("work");
}

/**
 * @param {string} key
 * @returns {Promise<Work | undefined>}
 */
export function storedWork(key) {
  return shelf("readonly")
    .then((store) => outcome(store.get(key)))
    .catch(() => undefined);
}

/**
 * Keeps work under a key, drops the oldest, and says whether that succeeded.
 * @param {string} key
 * @param {Omit<Work, "saved">} work
 */
export async function storeWork(key, work) {
  try {
    const store = await shelf("readwrite");
    store.put({ ...work, saved: Date.now() }, key);
    const keys = await outcome(store.index("saved").getAllKeys());
    for (const old of keys.slice(0, -LARGE_MAZES_KEPT)) store.delete(old);
    return await new Promise((resolve) => {
      store.transaction.oncomplete = () => resolve(true);
      store.transaction.onabort = () => resolve(false);
    });
  } catch {
    return false;
  }
}

// Files of allele frequencies. One lasts as long as the page, or stays in the browser's storage when the user asks.
export interface Table {
  file: File;
  isKept: boolean;
}

const storeName = 'frequencies';

function settled<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error!);
  });
}

/** Resolves only once a change is stored, since a lack of room shows at the end. */
async function inStore<Result>(mode: IDBTransactionMode, use: (store: IDBObjectStore) => IDBRequest<Result>): Promise<Result> {
  const opening = indexedDB.open('phenoweave-frequencies');
  opening.onupgradeneeded = () => opening.result.createObjectStore(storeName);
  const database = await settled(opening);
  const transaction = database.transaction(storeName, mode);
  const request = use(transaction.objectStore(storeName));
  database.close();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error ?? new Error('the browser refused it'));
  });
}

export async function keptTables(): Promise<Table[]> {
  const files = (await inStore('readonly', (store) => store.getAll())) as File[];
  return files.map((file) => ({ file, isKept: true }));
}

export async function keepTable(file: File): Promise<void> {
  await inStore('readwrite', (store) => store.put(file, file.name));
}

export async function forgetTable(file: File): Promise<void> {
  await inStore('readwrite', (store) => store.delete(file.name));
}

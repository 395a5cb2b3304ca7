window.timeJob = async () => {
  await when(() => one('dialog progress'));
  return timed(() => when(() => !one('dialog progress')));
};

const untilBacklog = async (accountId, isReached) => {
  const library = await settled(indexedDB.open('library-' + accountId));
  const pending = () => settled(library.transaction('unindexed').objectStore('unindexed').getAllKeys(null, 1));
  while (!isReached(await pending())) await pause(50);
  library.close();
};

window.timeIndexing = accountId => timed(() => untilBacklog(accountId, ids => !ids.length));

// From the opening of the panel.
window.timeRebuilding = async accountId => {
  await untilBacklog(accountId, ids => ids.length);
  await timeIndexing(accountId);
  return performance.now();
};

// From the input event until the first rows, with their snippets, are laid out.
window.timeSearch = async (text, start = performance.now()) => {
  const before = one('.results');
  const shown = when(() => one('.results') !== before);
  Object.assign(one('.search-box'), {value: text}).dispatchEvent(new Event('input'));
  await shown;
  layOut();
  const ms = performance.now() - start;
  if (!one('.results mark')) throw new Error('Nothing was found for ' + text);
  await pause(150);
  return ms;
};

// The word arrives as the view opens, so no part of the index is read while the user types.
window.timeFirstSearch = async word => {
  await pause(100);
  const start = performance.now();
  one('header [aria-label="Search"]').click();
  const rowsMs = await timeSearch(word, start);
  return {idsMs: markMs('search-hits') - start, rowsMs};
};

window.timeFirstKey = async word => {
  await pause(100);
  const headStart = pause(HEAD_START_MS);
  one('header [aria-label="Search"]').click();
  await headStart;
  return timeSearch(word);
};

// From the account being put on show until its first rows.
window.timeMigration = async accountId => {
  const shown = new Set();
  const timing = await timed(() => {
    chrome.runtime.sendMessage({type: 'show-account', accountId, name: 'Invented patron'});
    return when(() => (shown.add(one('.migration progress')?.value), one('.post')));
  });
  return {...timing, steps: [...shown].filter(Boolean).length};
};

// Stores one file in IndexedDB, reads it back and saves it. Gives the time at which the reading began.
window.saveStoredFile = async bytes => {
  const opening = indexedDB.open('baseline');
  opening.onupgradeneeded = () => opening.result.createObjectStore('files');
  const database = await settled(opening);
  const files = mode => database.transaction('files', mode).objectStore('files');
  const part = new Blob([new Uint8Array(1 << 22).map(() => Math.random() * 256)]);
  const whole = new Blob([...Array(Math.floor(bytes / part.size)).fill(part), part.slice(0, bytes % part.size)]);
  await whole.slice(-1).arrayBuffer(); // Until then the browser may still be putting it together.
  const key = await settled(files('readonly').count());
  await settled(files('readwrite').put(whole, key));
  await settled(files('readonly').count());
  await pause(2000);
  const startMs = Date.now();
  const href = URL.createObjectURL(await settled(files('readonly').get(key)));
  Object.assign(document.createElement('a'), {href, download: 'plain.bin'}).click();
  return startMs;
};

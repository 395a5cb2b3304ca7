const find = selector => document.querySelector(selector);
const openSearch = () => find('header [aria-label="Search"]').click();

window.timeJob = async () => {
  await when(() => find('dialog progress'));
  return timed(() => when(() => !find('dialog progress')));
};

window.timeIndexing = async accountId => {
  const library = await settled(indexedDB.open('library-' + accountId));
  const pending = () => settled(library.transaction('unindexed').objectStore('unindexed').getAllKeys(null, 1));
  return timed(async () => {
    while ((await pending()).length) await pause(50);
    library.close();
  });
};

// From the input event until the first rows, with their snippets, are in the page.
window.timeSearch = async (text, start = performance.now()) => {
  const before = find('.results');
  const shown = when(() => find('.results') !== before);
  Object.assign(find('.search-box'), {value: text}).dispatchEvent(new Event('input'));
  await shown;
  const ms = performance.now() - start;
  if (!find('.results mark')) throw new Error('Nothing was found for ' + text);
  await pause(200);
  return ms;
};

window.timeOpenAndSearch = text => {
  const start = performance.now();
  openSearch();
  return timeSearch(text, start);
};

// The pause is the time that a quick hand takes to reach the first key.
window.timeSearchAfterPause = async text => {
  openSearch();
  await pause(200);
  return timeSearch(text);
};

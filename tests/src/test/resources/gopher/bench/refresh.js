// Times are epoch milliseconds, to compare with the sandbox's log on the same machine.
window.timeRefresh = async title => {
  const offered = when(() => document.querySelector('.new-posts')?.checkVisibility());
  const clickedMs = Date.now();
  document.querySelector('button[aria-label=Refresh]').click();
  await offered;
  const listed = when(() => document.querySelector('.post')?.textContent.includes(title));
  document.querySelector('.new-posts').click();
  await listed;
  await painted();
  const paintedMs = Date.now();
  const [{result: fetchedMs}] = await besideRunner(() => globalThis.fetchedMs);
  return {clickedMs, leftMs: fetchedMs.find(ms => ms >= clickedMs), paintedMs};
};

window.besideRunner = async func => {
  const [tab] = await chrome.tabs.query({url: 'https://www.patreon.com/*'});
  return chrome.scripting.executeScript({target: {tabId: tab.id}, func});
};

window.watchRunner = () => besideRunner(() => {
  const send = fetch.bind(globalThis);
  globalThis.fetchedMs = [];
  globalThis.fetch = (...request) => (globalThis.fetchedMs.push(Date.now()), send(...request));
});

window.pagesStoredMs = [];
new BroadcastChannel('changes').onmessage = ({data}) =>
  data.topic === 'library' && data.postIds.length === 100 && pagesStoredMs.push(Date.now());

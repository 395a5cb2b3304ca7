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
  return {clickedMs, paintedMs: Date.now()};
};

window.pagesStoredMs = [];
new BroadcastChannel('changes').onmessage = ({data}) =>
  data.topic === 'library' && data.postIds.length === 100 && pagesStoredMs.push(Date.now());

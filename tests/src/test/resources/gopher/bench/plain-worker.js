// The baseline for the worker's start-up: the least that a limiter's worker could do.
chrome.runtime.onMessage.addListener((message, sender, respond) => {
  chrome.storage.session.get("count").then(async ({ count = 0 }) => {
    await chrome.storage.session.set({ count: count + 1 });
    respond({ status: "done", count });
  });
  return true;
});

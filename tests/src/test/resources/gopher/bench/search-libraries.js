const shelf = async (mode, use) => {
  const opening = indexedDB.open('saved-indexes');
  opening.onupgradeneeded = () => opening.result.createObjectStore('indexes');
  const transaction = (await settled(opening)).transaction('indexes', mode);
  const request = use(transaction.objectStore('indexes'));
  await new Promise(resolve => transaction.oncomplete = resolve);
  return request.result;
};
const keep = (key, value) => shelf('readwrite', store => store.put(value, key));
const kept = key => shelf('readonly', store => store.get(key));

// "Normalize" folds case and accents and nothing else, and one score slot is the smallest index.
const flex = tokenize => new FlexSearch.Index({tokenize, encoder: 'Normalize', resolution: 1, commit: false});
const flexUse = {
  add: (index, id, text) => index.add(id, text),
  edit: (index, id, text) => index.update(id, text),
  search: (index, word) => index.search(word, {limit: 1000}),
};
const mounted = async tokenize => {
  const index = flex(tokenize);
  await index.mount(new FlexSearch.IndexedDB(tokenize));
  return index;
};
const inIndexedDb = tokenize =>
  ({...flexUse, create: () => mounted(tokenize), load: () => mounted(tokenize), save: index => index.commit()});

const setups = {
  'MiniSearch': {
    create: () => new MiniSearch({fields: ['text']}),
    add: (index, id, text) => index.add({id, text}),
    edit: (index, id, text) => index.replace({id, text}),
    save: index => keep('mini', JSON.stringify(index)),
    load: async () => MiniSearch.loadJSON(await kept('mini'), {fields: ['text']}),
    search: (index, word) => index.search(word, {prefix: true}),
  },
  'FlexSearch in memory, whole words': {
    ...flexUse,
    create: () => flex('strict'),
    save: async index => {
      const parts = [];
      await index.export((key, data) => void parts.push([key, data]));
      await keep('flex', parts);
    },
    load: async () => {
      const index = flex('strict');
      (await kept('flex')).forEach(([key, data]) => index.import(key, data));
      return index;
    },
  },
  'FlexSearch in IndexedDB, whole words': inIndexedDb('strict'),
  'FlexSearch in IndexedDB, prefixes': inIndexedDb('forward'),
};

const texts = async (accountId, count) => {
  const library = await settled(indexedDB.open('library-' + accountId));
  const contents = await settled(library.transaction('contents').objectStore('contents').getAll(null, count));
  library.close();
  return contents.map(content => JSON.parse(content.document).content.map(block => block.content[0].text).join('\n'));
};

// One save at the end is their best case. Gopher commits as it goes.
window.timeBuild = async (name, accountId) => {
  const setup = setups[name], all = await texts(accountId);
  return timed(async () => {
    const index = await setup.create();
    for (const [number, text] of all.entries()) {
      setup.add(index, number + 1, text);
      if (number % 200 === 0) await pause(0);
    }
    await setup.save(index);
  });
};

window.timeFirstSearch = async (name, word) => {
  const setup = setups[name];
  return (await timed(async () => {
    if (!(await setup.search(await setup.load(), word)).length) throw new Error('Nothing was found for ' + word);
  })).ms;
};

window.timeEdit = async (name, accountId) => {
  const setup = setups[name], index = await setup.load(), [text] = await texts(accountId, 1);
  return timed(async () => {
    await setup.edit(index, 2, text);
    await setup.save(index);
  });
};

// Loaded into the demo's processes, to make the payment service's ledger read as empty.
const { fetch } = globalThis;

globalThis.fetch = async (url, init) =>
  String(url).endsWith('/payments') && init?.method !== 'POST'
    ? Response.json([])
    : fetch(url, init);

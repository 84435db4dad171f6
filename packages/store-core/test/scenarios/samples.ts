export function change(id, revision = 1, row = {}) {
  return {
    operation: { id, revision, status: 'STARTED', runId: null, state: 'state', ...row },
    events: [{ sequence: revision, text: 'event' }],
    checkpoint: { workflow: 'w', text: id },
  };
}

export function newRun(runId, fields = {}) {
  return { runId, runner: 'r', inputDigest: 'd', entries: ['first'], leaseMs: 1000, ...fields };
}

export const range = (length) => Array.from({ length }, (_, index) => index);

/** Where an entry of the journal is. */
export type Place =
  | { readonly entry: 'operation'; readonly operationId: string }
  | { readonly entry: 'event'; readonly operationId: string; readonly sequence: number }
  | { readonly entry: 'checkpoint'; readonly workflow: string; readonly sequence: number }
  | { readonly entry: 'halt'; readonly sequence: number };

/** An entry that is not as it was written. */
export type Finding = Place & {
  readonly problem: 'edited' | 'missing' | 'reordered';
  readonly message: string;
};

const PREDICATES = { edited: 'was edited', missing: 'is missing', reordered: 'is out of order' };

export function finding(problem: Finding['problem'], place: Place, detail?: string): Finding {
  const message = `${subjectOf(place)} ${PREDICATES[problem]}${detail ? `: ${detail}` : ''}.`;
  return { problem, ...place, message };
}

function subjectOf(place: Place): string {
  switch (place.entry) {
    case 'operation':
      return `Operation ${JSON.stringify(place.operationId)}`;
    case 'event':
      return `Event ${place.sequence} of operation ${JSON.stringify(place.operationId)}`;
    case 'checkpoint':
      return `Checkpoint ${place.sequence} of workflow ${JSON.stringify(place.workflow)}`;
    case 'halt':
      return `Entry ${place.sequence} of the halt log`;
  }
}

/** Damaged text is a finding, not an error, so it parses as nothing. */
export function parseOrNothing(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

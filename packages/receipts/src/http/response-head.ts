import type { Secrets } from '../secrets/secrets.js';
import { replaceSpans } from '../secrets/spans.js';
import { isCredential } from '../secrets/well-known.js';
import type { CrossingDetail } from '../trace/trace.js';

/** All of a response but its body. It is the first result of a fetch. */
export interface ResponseHead extends Pick<
  CrossingDetail,
  'url' | 'statusText' | 'headers' | 'redirected' | 'type'
> {
  readonly status: number;
}

export function headOf(response: Response): ResponseHead {
  const { status, statusText, url, redirected, type } = response;
  const headers = [...response.headers];
  return { status, statusText, url, headers, type, ...(redirected && { redirected }) };
}

export function maskHead(head: ResponseHead, secrets: Secrets): ResponseHead {
  const mask = (text = ''): string => replaceSpans(text, secrets.spansIn(text, 'received'));
  const headers = (head.headers ?? [])
    .map(([name, value]) => {
      const isSecret = value !== '' && isCredential(name);
      return [name, isSecret ? secrets.maskField(name, value, 'received') : value] as const;
    })
    .map(([name, value]) => [name, mask(value)] as const);
  return { ...head, statusText: mask(head.statusText), url: mask(head.url), headers };
}

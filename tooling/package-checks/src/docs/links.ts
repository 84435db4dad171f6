import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { ROOT } from '../workspace.js';
import type { Page } from './pages.js';

/** The relative links of `page` that lead to no file, or to no heading of one of `pages`. */
export function brokenLinks(page: Page, pages: readonly Page[]): string[] {
  return page.links.filter((link) => {
    if (URL.canParse(link)) return false;
    const [file = '', anchor] = link.split('#').map(decodeURIComponent);
    const path = file === '' ? page.path : posix.join(posix.dirname(page.path), file);
    const target = pages.find((other) => other.path === path);
    if (target === undefined) return !existsSync(join(ROOT, path));
    return anchor !== undefined && !target.anchors.includes(anchor);
  });
}

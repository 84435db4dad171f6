import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import GithubSlugger from 'github-slugger';
import { marked, type MarkedToken } from 'marked';
import { ROOT } from '../workspace.js';

/** A block of TypeScript that must run. */
export interface Sample {
  /** Its `title`, by which later blocks import it; else a name made of its line. */
  readonly file: string;
  readonly isTitled: boolean;
  /** Whether it imports vitest, and so runs under it. */
  readonly isTest: boolean;
  /** The line of the page on which the code starts. */
  readonly line: number;
  readonly code: string;
}

/** What a Markdown file holds that can be checked. */
export interface Page {
  /** From the root of the checkout. */
  readonly path: string;
  readonly samples: readonly Sample[];
  readonly links: readonly string[];
  readonly anchors: readonly string[];
}

/** Every page of the manual, committed or not. */
export function readPages(): Page[] {
  const list = ['ls-files', '--cached', '--others', '--exclude-standard'];
  const pages = ['*.md', ':!.changeset', ':!*CHANGELOG.md'];
  const { stdout } = execaSync('git', [...list, ...pages], { cwd: ROOT, lines: true });
  return stdout.map((path) => parsePage(path, readFileSync(join(ROOT, path), 'utf8')));
}

/** Finds the samples, links and anchors in the `text` of a page. */
export function parsePage(path: string, text: string): Page {
  const samples: Sample[] = [];
  const links: string[] = [];
  const anchors: string[] = [];
  const slugger = new GithubSlugger();
  const fences = text
    .split('\n')
    .flatMap((line, at) => (isSample(/```(.*)/.exec(line)?.[1]) ? [at + 2] : []));

  void marked.walkTokens(marked.lexer(text), (walked) => {
    const token = walked as MarkedToken;
    if (token.type === 'link' || token.type === 'image') links.push(token.href);
    if (token.type === 'heading') anchors.push(slugger.slug(token.text));
    if (token.type === 'html') {
      links.push(...(token.text.match(/(?<=\b(?:src|srcset|href)=")[^"]+/g) ?? []));
    }
    if (token.type === 'code' && isSample(token.lang)) {
      const line = fences[samples.length] ?? 0;
      const title = /title="([^"]+)"/.exec(token.lang ?? '')?.[1];
      const isTest = token.text.includes("from 'vitest'");
      const file = title ?? `line-${line}${isTest ? '.test' : ''}.ts`;
      samples.push({ file, isTitled: title !== undefined, isTest, line, code: token.text });
    }
  });
  return { path, samples, links, anchors };
}

function isSample(info = ''): boolean {
  return /^(ts|typescript)(\s|$)/.test(info) && !info.split(/\s+/).includes('fragment');
}

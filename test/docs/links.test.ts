import { existsSync, readdirSync, readFileSync } from 'node:fs';

const ROOT = new URL('../../', import.meta.url);
const inDocs = readdirSync(new URL('docs', ROOT), { recursive: true }).map(
  (name) => `docs/${name}`,
);
const PAGES = [
  'README.md',
  'CHANGELOG.md',
  'bench/README.md',
  ...inDocs.filter((name) => name.endsWith('.md')),
];

const proseOf = (url) => readFileSync(url, 'utf8').replace(/^ *```.*?^ *```/gms, '');

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(url) {
  return [...proseOf(url).matchAll(/^#+ (.+)$/gm)].map(
    ([, heading]) =>
      `#${heading
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-')}`,
  );
}

function resolves(link, page) {
  const target = new URL(link, page);
  if (target.protocol !== 'file:') return true;
  if (!existsSync(target)) return false;
  return !target.hash || anchorsOf(target).includes(decodeURIComponent(target.hash));
}

it.each(PAGES)('finds the target of every relative link in %s', (name) => {
  const page = new URL(name, ROOT);
  const prose = proseOf(page).replace(/`[^`]*`/g, '');
  const links = [...prose.matchAll(/(?:\]\(|(?:src|href)=")([^)"\s]+)/g)].map(([, link]) => link);
  expect(links.filter((link) => !resolves(link, page))).toEqual([]);
});

it('tells a broken link or anchor from a sound one', () => {
  const links = ['docs/api.md#limits', 'docs/api.md#no-such-heading', 'docs/no-such-page.md'];
  expect(links.map((link) => resolves(link, ROOT))).toEqual([true, false, false]);
});

import type { Draft } from '../reader.js';
import { articleOf } from './article.js';
import { type DomNode, parseHtml, squeeze } from './dom.js';

/** What a site puts around its pages, where the markup says so. */
const CHROME = [
  'nav, aside, footer, dialog, body > header:not(:has(h1))',
  '[role=navigation], [role=banner], [role=contentinfo], [role=complementary], [role=search], [role=dialog]',
  '.sidebar, #sidebar, .footer, #footer, .menu, #menu, .breadcrumb, .breadcrumbs, .comments, #comments',
  '.ad, .ads, .advertisement, .cookie, .cookie-banner, #cookie-banner, .noprint, .mw-editsection',
].join(', ');
/** A page with fewer links to others is a plain document, such as a chapter, and all of it is main text. */
const MIN_SITE_LINKS = 5;
const MAIN_SHARE = 0.7;
const SITE_LINK = 'a[href]:not([href*="#"])';

/** Keeps only the page's one `main`, and then its one `article`, where that holds most of the text. */
function narrow(page: DomNode): void {
  const length = (node: DomNode): number => articleOf([node]).text.length;
  for (const selector of ['main, [role=main]', 'article']) {
    const [only, ...others] = page.querySelectorAll(selector);
    if (only && others.length === 0 && length(only) > MAIN_SHARE * length(page))
      page.querySelector('body')?.replaceChildren(only);
  }
}

async function mainText(page: DomNode, title: string): Promise<Draft> {
  const plain = page.querySelectorAll(SITE_LINK).length < MIN_SITE_LINKS;
  if (!plain) narrow(page);
  const whole = articleOf([page], title);
  if (plain) return whole;
  const { Readability } = await import('@mozilla/readability');
  const options = { keepClasses: true, serializer: (node: unknown) => node as DomNode };
  const main = articleOf([new Readability(page, options).parse()?.content ?? page], title);
  // Readability looks for paragraphs, and may keep the chat above a recipe but not the recipe.
  return main.text === '' || (whole.kind === 'howto' && whole.steps && !main.steps) ? whole : main;
}

export async function readHtml(html: string, label: string): Promise<Draft> {
  const page = parseHtml(html, label);
  const tabTitle = squeeze(page.querySelector('title')?.textContent ?? '');
  const link = page.querySelector('link[rel=canonical]')?.getAttribute('href') ?? '';
  for (const element of page.querySelectorAll(CHROME)) if (!element.querySelector('main, h1')) element.remove();
  // The tab's title often adds the name of the site to the heading.
  const headings = page.querySelectorAll('h1').map(({ textContent }) => squeeze(textContent));
  const title = headings.find((heading) => heading && tabTitle.includes(heading)) ?? (headings[0] || tabTitle);
  return { ...(await mainText(page, title)), ...(/^https?:/.test(link) && { link }) };
}

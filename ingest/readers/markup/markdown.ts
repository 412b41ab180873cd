import MarkdownIt from 'markdown-it';
import { isProse } from '../columns.js';
import type { Draft } from '../reader.js';
import { articleOf } from './article.js';
import { parseHtml } from './dom.js';

/** YAML or TOML. It opens with a key or a comment, unlike the text after a rule. */
const FRONT_MATTER = /^\s*(---|\+\+\+)[ \t]*\n(?=#|[\w"'-]+ *[:=])([\s\S]*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/;
const TITLE = /^title *[:=] *(["']?)(.+)\1/im;

/** What note-taking programs add to CommonMark: the marks of footnotes, the boxes of tasks, and [[page|links]]. */
const NOTE_MARK = /\[\^[\w-]{1,40}\]:?|(?<=^[ \t]{0,20}(?:[-*+]|\d{1,3}[.)]) )\[[ xX]\] |!\[\[[^\]\n]{1,200}\]\]/gm;
const WIKI_LINK = /\[\[(?:[^\]|\n]{1,200}\|)?([^\]\n]{1,200})\]\]/g;

const markdown = new MarkdownIt({ html: true });
// Code is left out, but people also indent their paragraphs.
markdown.renderer.rules.code_block = (tokens, index) => {
  const { content } = tokens[index];
  return isProse(content) && /[.!?]["”]?\s*$/.test(content) ? `<pre>${markdown.renderInline(content)}</pre>` : '';
};

export function readMarkdown(source: string, label: string): Draft {
  // Pasted text has no-break spaces, after which Markdown would see no list item or heading.
  const text = source.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  const matter = FRONT_MATTER.exec(text);
  const html = markdown.render(text.slice(matter?.[0].length).replace(NOTE_MARK, '').replace(WIKI_LINK, '$1'));
  return articleOf([parseHtml(html, label)], matter ? TITLE.exec(matter[2])?.[2] : undefined);
}

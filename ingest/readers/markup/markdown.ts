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

/** What Pandoc, Obsidian and the makers of sites add, with what stands in its place. */
const EXTENSIONS: [RegExp, string][] = [
  // The fences and labels of boxes: ":::tip", "!!! note", "> [!WARNING]".
  [/^[ \t]{0,20}(?::{3,}.*|(?:!!!|\?\?\?\+?) \w+(?: [\w ]{0,40})?(?:".*")?|\[TOC\]|\[\[_?toc_?\]\])[ \t]*$/gim, '\n'],
  [/^([ \t]{0,20}>[> \t]{0,20})\[!\w{1,20}\][+-]?(.*)$/gm, '$1$2\n$1'],
  // Citations and notes: "[see @lee2020, p. 3]", "^[A note.]", "%%a comment%%".
  [/ ?\[(?:[^[\]\n@]{0,80}[ ;])?-?@[\w{][^[\]]{0,300}\](?![([])| ?\^\[[^[\]]{1,500}\]|%%[^%]{1,500}%%/g, ''],
  // Attributes, the ids of blocks, and the tags of templates: "{#intro .wide}", "^a1b2", "{{< figure >}}", "{% note %}".
  [/\[([^[\]\n]{1,200})\](?=\{[#.])/g, '$1'],
  [/ ?\{:? ?[#.][a-z][^{}\n]{0,200}\}| \^[a-z\d-]{4,20}$|\{\{[<%][^{}]{1,500}[>%]\}\}|\{%[^{}]{1,500}%\}/gim, ''],
  [/^import .{1,200} from ['"].{1,200}['"];?$/gm, ''],
  // Roles, emoji, highlights and powers: "{term}`owl`", ":smile:", "==this==", "10^3^".
  [/\{[a-z:]{1,20}\}(?=`)|(?<!\S):[a-z][a-z_\d]{1,30}:(?![\w`])/g, ''],
  [/(?<![=\w])==(?=[^\s=])([^=\n]{1,500})==/g, '$1'],
  [/\^([\w,−-]{1,10})\^/g, '<sup>$1</sup>'],
  [NOTE_MARK, ''],
  [WIKI_LINK, '$1'],
];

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
  const body = text.slice(matter?.[0].length);
  const html = markdown.render(EXTENSIONS.reduce((rest, [pattern, plain]) => rest.replace(pattern, plain), body));
  return articleOf([parseHtml(html, label)], matter ? TITLE.exec(matter[2])?.[2] : undefined);
}

import type { VNode } from 'preact';
import { type Address, amended, go } from '../core/address.js';
import { useDraft } from '../core/history.js';
import { Field, Form, LanguageChoice } from '../parts/form.js';
import { Examples, Heading, Tabs } from '../parts/page.js';
import { Discourse } from './discourse.js';
import { TEXTS } from './examples.js';
import { Relations } from './relations.js';
import { Words } from './words.js';

const LAYERS = [
  { show: null, title: 'Senses', Layer: Words },
  { show: 'relations', title: 'Relations', Layer: Relations },
  { show: 'discourse', title: 'Discourse', Layer: Discourse },
];

export function TextView({ params }: Address): VNode {
  const [text, lang] = [params.get('text') ?? '', params.get('lang')];
  const drafts = { text: useDraft('text', text), lang: useDraft('lang', lang ?? '') };
  const { title, Layer } = LAYERS.find(({ show }) => show === params.get('show')) ?? LAYERS[0];
  const typed = { text: drafts.text[0], lang: drafts.lang[0], open: null };
  const tabs = Object.fromEntries(LAYERS.map((layer) => [layer.title, amended({ ...typed, show: layer.show })]));
  return (
    <>
      <Heading title="Text pad">
        <p class="muted">
          See how Tacit reads: senses, open relations and discourse in English, and relations in German.
        </p>
      </Heading>
      <div class="stack">
        <Form class="stack" onSubmit={() => go(amended(typed))}>
          <Field label="Text" draft={drafts.text} rows={4} />
          <div class="inline-form">
            <LanguageChoice draft={drafts.lang} />
            <button type="submit">Analyse</button>
            <Examples of={TEXTS} />
          </div>
        </Form>
        {text && (
          <>
            <Tabs label="Layers" of={tabs} chosen={title} />
            <Layer text={text} lang={lang} open={params.get('open')} />
          </>
        )}
      </div>
    </>
  );
}

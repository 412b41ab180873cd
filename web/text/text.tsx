import type { VNode } from 'preact';
import { type Address, amended, go, useDraft } from '../core/address.js';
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
  const drafts = { text: useDraft(text), lang: useDraft(lang ?? '') };
  const { title, Layer } = LAYERS.find(({ show }) => show === params.get('show')) ?? LAYERS[0];
  const tabs = Object.fromEntries(LAYERS.map((layer) => [layer.title, amended({ show: layer.show, open: null })]));
  return (
    <>
      <Heading title="Text pad">
        <p class="muted">
          See how Tacit reads: senses, open relations and discourse in English, and relations in German.
        </p>
      </Heading>
      <div class="stack">
        <Form class="stack" onSubmit={() => go(amended({ text: drafts.text[0], lang: drafts.lang[0], open: null }))}>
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

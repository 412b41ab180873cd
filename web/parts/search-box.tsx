import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { addressOf, go } from '../core/address.js';
import { useQuery } from '../core/graphql.js';
import { formOf } from '../core/utterance.js';
import { type GlossedTerm, termAddress } from '../facts/model.js';
import { SEARCH, TermSummary } from '../facts/terms.js';
import { Form } from './form.js';
import { Icon } from './icon.js';

const SUGGESTIONS = 7;
const PAUSE_MILLISECONDS = 100;
const NONE = -1;
const LAST_OPTIONS = {
  name: { view: 'topics', label: 'Topic graph of' },
  question: { view: 'search', label: 'Ask' },
  statement: { view: 'search', label: 'Judge' },
};

/** The text as it stood when typing last paused. */
function usePaused(text: string): string {
  const [paused, setPaused] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(text), PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [text]);
  return paused;
}

function useSuggestions(text: string): { address: string; content: VNode }[] {
  const paused = usePaused(text);
  const { data } = useQuery<{ search: GlossedTerm[] }>(
    SEARCH,
    paused.trim() ? { text: paused, first: SUGGESTIONS } : null,
  );
  if (!text.trim()) return [];
  const { view, label } = LAST_OPTIONS[formOf(text)];
  const last = (
    <span class="muted">
      {label} “{text.trim()}”
    </span>
  );
  return [
    ...(data?.search ?? []).map((term) => ({ address: termAddress(term), content: <TermSummary term={term} /> })),
    { address: addressOf(view, { q: text.trim() }), content: last },
  ];
}

/** A combobox, as in the ARIA Authoring Practices. The key `/` reaches it from anywhere. */
export function SearchBox(): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [isOpen, setOpen] = useState(false);
  const [activeAddress, setActiveAddress] = useState<string>();
  const options = useSuggestions(isOpen ? text : '');
  const active = options.findIndex(({ address }) => address === activeAddress);

  useEffect(() => {
    const focusOnSlash = (event: KeyboardEvent): void => {
      if (event.key !== '/' || (event.target as Element).matches('input, textarea, select')) return;
      event.preventDefault();
      input.current?.focus();
    };
    addEventListener('keydown', focusOnSlash);
    return () => removeEventListener('keydown', focusOnSlash);
  }, []);

  const choose = (address: string): void => {
    setText('');
    input.current?.blur();
    go(address);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'ArrowDown') setActiveAddress(options[active + 1]?.address);
    else if (event.key === 'ArrowUp')
      setActiveAddress(options[(active === NONE ? options.length : active) - 1]?.address);
    else if (event.key !== 'Escape' || options.length === 0) return;
    setOpen(event.key !== 'Escape');
    event.preventDefault();
  };

  return (
    <Form class="search" onSubmit={() => choose(options[active]?.address ?? addressOf('search', { q: text.trim() }))}>
      <Icon name="search" />
      <input
        ref={input}
        type="text"
        name="search"
        role="combobox"
        aria-label="Search"
        aria-autocomplete="list"
        aria-controls="suggestions"
        aria-expanded={options.length > 0}
        aria-activedescendant={active === NONE ? undefined : `suggestion-${active}`}
        placeholder="A name, question or claim"
        autocomplete="off"
        autocapitalize="off"
        enterkeyhint="search"
        spellcheck={false}
        value={text}
        onInput={(event) => {
          setText(event.currentTarget.value);
          setActiveAddress(undefined);
          setOpen(true);
        }}
        onFocus={() => setOpen(true)}
        onBlur={() => setOpen(false)}
        onKeyDown={onKeyDown}
      />
      <kbd>/</kbd>
      <div id="suggestions" role="listbox" aria-label="Suggestions" hidden={options.length === 0}>
        {options.map(({ address, content }, place) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the box keeps the focus, and takes the keys
          <div
            key={address}
            id={`suggestion-${place}`}
            role="option"
            tabIndex={-1}
            aria-selected={place === active}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => choose(address)}
          >
            {content}
          </div>
        ))}
      </div>
    </Form>
  );
}

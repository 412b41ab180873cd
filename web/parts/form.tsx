import type { ComponentChildren, VNode } from 'preact';
import { number } from '../core/format.js';

interface FormProps {
  class: string;
  onSubmit: () => void;
  children: ComponentChildren;
}

/** A form that stays on the page. Ctrl+Enter sends it from a text area too. */
export function Form({ class: className, onSubmit, children }: FormProps): VNode {
  return (
    <form
      class={className}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        event.currentTarget.requestSubmit();
      }}
    >
      {children}
    </form>
  );
}

/** A longer text might not fit in an address. `maxlength` would cut a pasted one without a word. */
const LONGEST_TEXT = 100_000;

interface FieldProps {
  label: string;
  /** The text, and how to change it. */
  draft: [string, (text: string) => void];
  /** Makes it a text area. */
  rows?: number;
  placeholder?: string;
  optional?: boolean;
  /** The id of a list of suggestions. */
  list?: string;
  /** Sets it in a fixed width, with its lines numbered. */
  code?: boolean;
}

function LineNumbers({ text }: { text: string }): VNode {
  const numbers = text.split('\n').map((_, place) => place + 1);
  return <pre class="code gutter" aria-hidden="true" data-numbers={numbers.join('\n')} />;
}

export function Field({ label, draft: [value, setValue], rows, placeholder, optional, list, code }: FieldProps): VNode {
  const shared = {
    value,
    placeholder,
    name: label,
    required: !optional,
    class: code ? 'code' : undefined,
    spellcheck: false,
    autocapitalize: code || !rows ? ('off' as const) : undefined,
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }) =>
      setValue(currentTarget.value),
    onScroll: ({ currentTarget }: { currentTarget: HTMLElement }) =>
      currentTarget.parentElement?.querySelector('.gutter')?.scrollTo(0, currentTarget.scrollTop),
    ref: (control: HTMLInputElement | HTMLTextAreaElement | null) =>
      control?.setCustomValidity(value.length > LONGEST_TEXT ? `Give at most ${number(LONGEST_TEXT)} characters.` : ''),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is a control
    <label class="field">
      <span>{label}</span>
      {rows ? <textarea rows={rows} {...shared} /> : <input type="text" list={list} autocomplete="off" {...shared} />}
      {code && <LineNumbers text={value} />}
    </label>
  );
}

export function LanguageChoice({ draft: [chosen, choose] }: Pick<FieldProps, 'draft'>): VNode {
  return (
    <label class="field choice">
      <span>Language</span>
      <select name="language" value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
        <option value="">Detect</option>
        <option value="en">English</option>
        <option value="de">German</option>
      </select>
    </label>
  );
}

import type { ComponentChildren, VNode } from 'preact';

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
  code?: boolean;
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
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => setValue(currentTarget.value),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is a control
    <label class="field">
      <span>{label}</span>
      {rows ? <textarea rows={rows} {...shared} /> : <input type="text" list={list} autocomplete="off" {...shared} />}
    </label>
  );
}

interface ChoiceProps {
  label: string;
  draft: [string, (value: string) => void];
  /** Labels by value. */
  of: Record<string, string>;
}

export function Choice({ label, draft: [chosen, choose], of }: ChoiceProps): VNode {
  return (
    <label class="field choice">
      <span>{label}</span>
      <select name={label} value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
        {Object.entries(of).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

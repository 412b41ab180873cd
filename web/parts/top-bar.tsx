import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { addressOf } from '../core/address.js';
import { useStored } from '../core/stored.js';
import { IconButton } from './icon.js';
import { SearchBox } from './search-box.js';

const TOOLS = { compare: 'Compare', topics: 'Topics', story: 'Story', text: 'Text', console: 'GraphQL' };

/** The theme is the system's until the user chooses the other, and again when they choose it back. */
function ThemeButton(): VNode {
  const [theme, setTheme] = useStored('theme', '');
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = theme;
  }, [theme]);
  const toggle = (): void => {
    const other = matchMedia('(prefers-color-scheme: dark)').matches ? 'light' : 'dark';
    setTheme(() => (theme === other ? '' : other));
  };
  return <IconButton icon="theme" label="Switch between light and dark" onClick={toggle} />;
}

export function TopBar({ view }: { view: string }): VNode {
  return (
    <header class="top-bar">
      <button type="button" class="skip" onClick={() => document.querySelector('main')?.focus()}>
        Skip to the content
      </button>
      <a class="brand" href={addressOf('')} aria-label="Tacit">
        <img src="explorer/icon.svg" alt="" width={28} height={28} />
        <span>Tacit</span>
      </a>
      <SearchBox />
      <nav aria-label="Tools">
        {Object.entries(TOOLS).map(([name, label]) => (
          <a key={name} href={addressOf(name)} aria-current={view.split('/')[0] === name ? 'page' : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <ThemeButton />
    </header>
  );
}

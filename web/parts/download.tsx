import type { VNode } from 'preact';

export function DownloadButton({ name, value }: { name: string; value: unknown }): VNode {
  const download = (): void => {
    const href = URL.createObjectURL(new Blob([`${JSON.stringify(value, null, 2)}\n`], { type: 'application/json' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    URL.revokeObjectURL(href);
  };
  return (
    <button type="button" onClick={download}>
      Download JSON
    </button>
  );
}

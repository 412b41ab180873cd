import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clock, count, webLink } from '../core/format.js';
import { OutsideLink } from '../parts/outside-link.js';
import { Card } from '../parts/page.js';

export interface Visual {
  source: string;
  document: string;
  image: string | null;
  plays: { from: number; to: number } | null;
}

function Picture({ name, link, source }: { name: string; link: string; source: string }): VNode {
  const [hasFailed, setFailed] = useState(false);
  return (
    <figure>
      {hasFailed ? (
        <p class="missing">Did not load</p>
      ) : (
        <img src={link} alt={name} referrerpolicy="no-referrer" onError={() => setFailed(true)} />
      )}
      <figcaption>
        <OutsideLink link={link}>{source}</OutsideLink>
      </figcaption>
    </figure>
  );
}

/** Pictures live on other hosts. Consent to load them is not part of the address, so no link can give it. */
export function Pictures({ name, visuals }: { name: string; visuals: readonly Visual[] }): VNode | null {
  const [isWanted, setWanted] = useState(false);
  const pictures = visuals.flatMap(({ image, source }) => {
    const link = webLink(image);
    return link ? [{ link, source }] : [];
  });
  const scenes = visuals.flatMap(({ document, source, plays }) =>
    plays ? [`${document} (${source}), ${clock(plays.from)} to ${clock(plays.to)}`] : [],
  );
  if (pictures.length + scenes.length === 0) return null;
  const hosts = new Set(pictures.map(({ link }) => new URL(link).host));
  return (
    <Card title="Pictures and scenes">
      {isWanted && (
        <div class="pictures">
          {pictures.map((picture) => (
            <Picture key={picture.link} name={name} {...picture} />
          ))}
        </div>
      )}
      {pictures.length > 0 && (
        <p class="actions">
          <button type="button" onClick={() => setWanted(!isWanted)}>
            {isWanted ? 'Hide' : 'Show'} {count(pictures.length, 'picture')}
          </button>
          <span class="small muted">From {[...hosts].join(', ')}</span>
        </p>
      )}
      {scenes.map((scene) => (
        <p key={scene} class="small">
          {scene}
        </p>
      ))}
    </Card>
  );
}

import type { FunctionComponent, VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { ConsoleView } from './console/console.js';
import { type Address, addressOf, parseAddress } from './core/address.js';
import { useVisit } from './core/history.js';
import { Heading } from './parts/page.js';
import { Empty, Failure } from './parts/states.js';
import { TopBar } from './parts/top-bar.js';
import { StoryView } from './story/story.js';
import { TextView } from './text/text.js';
import { ComparisonView } from './topics/comparison.js';
import { DocumentView } from './topics/document.js';
import { TopicsView } from './topics/topics.js';
import { ActivityView } from './views/activity.js';
import { CompareView } from './views/compare.js';
import { HomeView } from './views/home.js';
import { SearchView } from './views/search.js';
import { ThingView } from './views/thing.js';

const VIEWS = new Map<string, FunctionComponent<Address>>([
  ['', HomeView],
  ['search', SearchView],
  ['thing', ThingView],
  ['activity', ActivityView],
  ['compare', CompareView],
  ['compare/order', CompareView],
  ['topics', TopicsView],
  ['topics/compare', ComparisonView],
  ['topics/document', DocumentView],
  ['story', StoryView],
  ['text', TextView],
  ['console', ConsoleView],
]);

function NotFound(): VNode {
  return (
    <>
      <Heading title="No such page" />
      <Empty title="The explorer has no view at this address">
        <a href={addressOf('')}>Go to the first page</a>
      </Empty>
    </>
  );
}

function View(address: Address): VNode {
  const [error, retry] = useErrorBoundary();
  const Chosen = VIEWS.get(address.view) ?? NotFound;
  return error ? <Failure message={String(error)} retry={retry} /> : <Chosen {...address} />;
}

export function App(): VNode {
  const { hash, isNew } = useVisit();
  const address = parseAddress(hash);
  const main = useRef<HTMLElement>(null);
  const page = `${address.view} ${address.params.get('name')}`;
  const pageBefore = useRef(page);

  // A new page starts at its top. One that is gone back to keeps the place that the browser restores.
  useLayoutEffect(() => {
    if (page !== pageBefore.current) {
      if (isNew) scrollTo(0, 0);
      main.current?.focus({ preventScroll: true });
    }
    pageBefore.current = page;
  });

  return (
    <>
      <TopBar view={address.view} />
      <main ref={main} tabIndex={-1}>
        <View key={address.view} {...address} />
      </main>
    </>
  );
}

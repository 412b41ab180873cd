import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { amended } from '../core/address.js';
import { useQuery } from '../core/graphql.js';
import { Field } from '../parts/form.js';
import { Card } from '../parts/page.js';
import { Empty, Loaded } from '../parts/states.js';

interface TypeReference {
  kind: string;
  name: string | null;
  ofType?: TypeReference;
}

/** A field, an argument, or a value of an enum. */
interface Member {
  name: string;
  description: string | null;
  type?: TypeReference;
  args?: Member[];
}

type NamedType = Member & Record<'fields' | 'inputFields' | 'enumValues', Member[] | null>;

const ROOT = 'Query';

const QUERY = `query ($name: String!) {
  type: __type(name: $name) {
    name description
    fields { name description type { ...type } args { name description type { ...type } } }
    inputFields { name description type { ...type } }
    enumValues { name description }
  }
}
fragment type on __Type {
  kind name ofType { kind name ofType { kind name ofType { kind name ofType { kind name ofType { kind name } } } } }
}`;

function TypeName({ type: { kind, name, ofType } }: { type: TypeReference }): VNode {
  if (!ofType)
    return kind === 'SCALAR' ? <span class="muted">{name}</span> : <a href={amended({ type: name })}>{name}</a>;
  const inner = <TypeName type={ofType} />;
  return kind === 'LIST' ? <>[{inner}]</> : <>{inner}!</>;
}

/** Descriptions are Markdown, of which the schema uses only code spans. */
function Description({ text }: { text: string | null }): VNode | null {
  if (!text) return null;
  return (
    <p class="small muted">
      {text.split('`').map((piece, place) => (place % 2 ? <code key={place}>{piece}</code> : piece))}
    </p>
  );
}

function Members({ of }: { of: readonly Member[] }): VNode {
  return (
    <ul class="members">
      {of.map(({ name, description, type, args }) => (
        <li key={name}>
          <code>
            <strong>{name}</strong>
            {type && (
              <>
                : <TypeName type={type} />
              </>
            )}
          </code>
          <Description text={description} />
          {args?.length ? <Members of={args} /> : null}
        </li>
      ))}
    </ul>
  );
}

function TypeHelp({ name, description, fields, inputFields, enumValues }: NamedType): VNode {
  const filter = useState('');
  const wanted = filter[0].trim().toLowerCase();
  const members = (fields ?? inputFields ?? enumValues ?? []).filter((member) =>
    `${member.name} ${member.description}`.toLowerCase().includes(wanted),
  );
  return (
    <div class="stack">
      <div>
        <h3 class="code">{name}</h3>
        <Description text={description} />
      </div>
      <Field label="Find a field" draft={filter} optional />
      {members.length > 0 ? <Members of={members} /> : <Empty title="No field matches" />}
    </div>
  );
}

/** The server's own description of one type at a time. */
export function SchemaHelp({ params }: { params: URLSearchParams }): VNode {
  const name = params.get('type') ?? ROOT;
  const request = useQuery<{ type: NamedType | null }>(QUERY, { name });
  return (
    <Card title="Schema">
      {name !== ROOT && (
        <p class="small">
          <a href={amended({ type: null })}>← {ROOT}</a>
        </p>
      )}
      <Loaded request={request}>
        {({ type }) => (type ? <TypeHelp key={type.name} {...type} /> : <Empty title="The schema has no such type" />)}
      </Loaded>
    </Card>
  );
}

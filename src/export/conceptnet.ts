import { DATASET, edgeMaker } from './edges.js';
import type { Writer } from './writer.js';

/** ConceptNet's assertions file. The keys are sorted, and `tacit` keeps the id of the fact, which says what was lost. */
export const conceptnet: Writer = {
  extension: 'conceptnet.tsv',
  mediaType: 'text/tab-separated-values; charset=utf-8',
  start: (kb) => {
    const toEdge = edgeMaker(kb);
    return {
      print(fact) {
        const { uri, rel, start, end, license, sources, surfaceText, weight } = toEdge(fact);
        const details = JSON.stringify({
          dataset: DATASET,
          license,
          sources: sources.map((contributor) => ({ contributor })),
          surfaceEnd: end.name,
          surfaceStart: start.name,
          surfaceText,
          tacit: fact.id,
          weight,
        });
        return `${uri}\t${rel}\t${start.uri}\t${end.uri}\t${details}\n`;
      },
    };
  },
};

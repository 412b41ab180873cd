import { perObject } from '../store/recent.js';
import { DATASET, edgeMaker } from './edges.js';
import { jsonText, type Writer } from './writer.js';

const contributors = perObject((uris: string[]) => JSON.stringify(uris.map((contributor) => ({ contributor }))));

/** ConceptNet's assertions file. The keys are sorted, and `tacit` keeps the id of the fact, which says what was lost. */
export const conceptnet: Writer = {
  extension: 'conceptnet.tsv',
  mediaType: 'text/tab-separated-values; charset=utf-8',
  start: (kb) => {
    const toEdge = edgeMaker(kb);
    return {
      print(fact) {
        const { uri, rel, start, end, license, sources, surfaceText, weight } = toEdge(fact);
        const grounds = `"dataset":"${DATASET}","license":"${license}","sources":${contributors(sources)}`;
        const ends = `"surfaceEnd":${jsonText(end.name)},"surfaceStart":${jsonText(start.name)}`;
        const details = `{${grounds},${ends},"surfaceText":${jsonText(surfaceText)},"tacit":${jsonText(fact.id)},"weight":${weight}}`;
        return `${uri}\t${rel}\t${start.uri}\t${end.uri}\t${details}\n`;
      },
    };
  },
};

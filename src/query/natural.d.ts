declare module 'natural/lib/natural/distance/jaro-winkler_distance.js' {
  export default function jaroWinklerDistance(a: string, b: string): number;
}

declare module 'natural/lib/natural/distance/levenshtein_distance.js' {
  const distances: { DamerauLevenshteinDistance(source: string, target: string, options: object): number };
  export default distances;
}

declare module 'natural/lib/natural/phonetics/metaphone.js' {
  export default class Metaphone {
    compare(a: string, b: string): boolean;
  }
}

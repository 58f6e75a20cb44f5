// `holdings.js` is written at each build, by `publish/search_script.py`. The rest are in `vendor/`.
interface Entry {
  id: string;
  game: string;
  names: string;
  text: string;
  caption: string;
  years: (number | null)[];
  places: string[];
  within: string[];
  facets: Record<string, string[]>;
}

interface Place {
  name: string;
  point: [latitude: number, longitude: number] | null;
  polygons: number[][][][] | null;
}

declare const HOLDINGS: {
  plainLetters: Record<string, string>;
  unclassified: string;
  entries: Entry[];
  descriptions: Record<string, string>;
  questions: { ask: string; answers: [id: string, says: string, records: string[]][] }[];
  sources: Record<string, string>;
  places: Record<string, Place>;
};
declare const WORLD: any;
declare const d3: any;
declare const topojson: any;

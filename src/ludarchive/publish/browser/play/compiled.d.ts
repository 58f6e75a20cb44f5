// `kernel.js` is written at each build, by `publish/kernel_script.py`.
declare const KERNEL: {
  wasm: string;
  address: number;
  bytes: number;
  tableWords: number;
  at: Record<string, number>;
  jobs: Record<string, number>;
  methods: Record<string, number>;
  events: Record<number, string>;
  holders: Record<number, string>;
  forms: Record<number, string>;
  lots: string[];
  roundARing: string;
  tasks: Record<number, string>;
  counts: Record<string, number>;
  kinds: Record<string, number>;
  advance: Record<"number" | "way" | "ways" | "together", number>;
  results: Record<number, string>;
  reasons: Record<number, string>;
  maxEvents: number;
  notFound: number;
  scale: number;
  briefly: number;
  together: number[];
  king: number;
  closed: number;
};

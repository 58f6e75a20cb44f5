// Runs the compiled rules. It moves numbers in and out of the kernel's memory, and knows no rule.

/**
 * @typedef {[offset: number, words: number[]]} Patch
 * @typedef {{ code: number, origin: number, target: number, name: string }} Move
 * @typedef {{ event: string, site: number, amount: number }} Happening
 * @typedef {{ cells: number[], holders: number[], mover: number, taken: number[], hand: number[] }} Setup
 * @typedef {{ methods: number[], budgets: number[], games: number, seed: number, maxMoves: number }} Match
 * @typedef {{ total: number, squares: number }} Sums
 * @typedef {{ results: number[], moves: Sums, branching: Sums, coverage: Sums, checksum: number }} Totals
 * @typedef {ReturnType<Kernel["position"]>} Position
 */

/** This class is also sent to workers as text, so it may use nothing from outside itself. */
export class Kernel {
  /** @param {WebAssembly.Module} module @param {typeof KERNEL} layout */
  constructor(module, layout) {
    const memory = new WebAssembly.Memory({
      initial: Math.ceil((layout.address + layout.bytes) / 65536),
    });
    /** @type {Record<string, () => WebAssembly.ImportValue>} */
    const supply = {
      memory: () => memory,
      global: () => new WebAssembly.Global({ value: "i32", mutable: true }, layout.address),
      table: () => new WebAssembly.Table({ initial: 0, element: "anyfunc" }),
      function: () => () => {
        throw new Error("The kernel took a path that should be unreachable.");
      },
    };
    const wanted = WebAssembly.Module.imports(module);
    const env = Object.fromEntries(wanted.map(({ name, kind }) => [name, supply[kind]()]));
    const { exports } = new WebAssembly.Instance(module, { env });
    this.entry = /** @type {(memory: number, job: number, given: number) => number} */ (
      exports.run
    );
    this.layout = layout;
    this.words = new Int32Array(memory.buffer, layout.address);
    this.longs = new BigInt64Array(memory.buffer, layout.address);
    /** @type {string[]} */
    this.sites = [];
  }

  /** @param {string} job */
  run(job, given = 0) {
    return this.entry(this.layout.address, this.layout.jobs[job], given);
  }

  /** @param {string} field @param {number} length */
  list(field, length) {
    const start = this.layout.at[field];
    return [...this.words.subarray(start, start + length)];
  }

  /** @param {string} field */
  get(field) {
    return this.words[this.layout.at[field]];
  }

  /** @param {string} field */
  long(field) {
    return this.longs[this.layout.at[field] / 2];
  }

  /** @param {string} field @param {ArrayLike<number>} values */
  set(field, values) {
    this.words.set(values, this.layout.at[field]);
  }

  /** @param {{ patches: Patch[], board: { sites: string[] } }} rules */
  load({ patches, board }, slot = 0) {
    const table = this.layout.at.tables + slot * this.layout.tableWords;
    this.words.fill(0, table, table + this.layout.tableWords);
    for (const [offset, values] of patches) this.words.set(values, table + offset);
    this.run("prepare", slot);
    this.sites = board.sites;
  }

  /** @param {Setup} [setup] A board set up by hand, in place of the usual start. */
  start(setup) {
    if (setup) {
      this.run("clear");
      this.set("state.cells", setup.cells);
      this.set("state.holder", setup.holders);
      this.set("state.taken", setup.taken);
      this.set("state.hand", setup.hand);
      this.set("state.mover", [setup.mover]);
      this.set("state.ply", [2]);
    }
    this.run(setup ? "resume" : "start");
    return this.position(false);
  }

  /** @param {Position} position @param {Move} move */
  play(position, move) {
    this.set("state", position.state);
    this.run("play", move.code);
    return this.position(true);
  }

  /** @param {Int32Array} state @param {number} method @param {number} budget @param {number} seed */
  choose(state, method, budget, seed) {
    this.set("state", state);
    this.set("match.methods", [method]);
    this.set("match.budgets", [budget]);
    this.set("match.seed", [seed]);
    return this.run("choose");
  }

  /** @param {Match} match @param {number} first @param {number} games @returns {Totals} */
  playGames(match, first, games) {
    this.set("match.methods", match.methods);
    this.set("match.budgets", match.budgets);
    this.set("match.seed", [match.seed]);
    this.set("match.max_moves", [match.maxMoves]);
    this.set("match.first_game", [first]);
    this.set("match.games", [games]);
    this.words.fill(0, this.layout.at.totals, this.layout.at["totals.visited"]);
    this.run("match");
    const [moves, branching, coverage] = ["moves", "branching", "coverage"].map((name) => ({
      total: Number(this.long(`totals.${name}.total`)),
      squares: Number(this.long(`totals.${name}.squares`)),
    }));
    const results = this.list("totals.results", 5);
    return { results, moves, branching, coverage, checksum: this.get("totals.checksum") };
  }

  /** Seek a game after which the two tables part. @param {number} budget */
  part(budget) {
    this.set("search.budget", [budget]);
    this.run("part");
    const length = this.get("search.length");
    const found = length !== this.layout.notFound;
    return {
      moves: found ? this.list("search.line", length).map((code) => this.move(code).name) : null,
      proved: found ? length === this.get("search.cleared") : this.get("search.exhausted") !== 0,
      searched: this.get("search.cleared"),
      sampled: this.get("search.samples"),
    };
  }

  /** @param {number} code @returns {Move} */
  move(code) {
    const origin = (code >> 8) & 255;
    const target = code & 255;
    const name = this.layout.forms[code >> 16]
      .replace("{origin}", this.sites[origin])
      .replace("{target}", this.sites[target]);
    return { code, origin, target, name };
  }

  /** @param {boolean} moved Whether a move led here, whose events are then read too. */
  position(moved) {
    const kept = moved ? Math.min(this.get("desk.log.count"), this.layout.maxEvents) : 0;
    const log = this.list("desk.log.events", 3 * kept);
    /** @type {Happening[]} */
    const events = Array.from({ length: kept }, (_, index) => ({
      event: this.layout.events[log[3 * index]],
      site: log[3 * index + 1],
      amount: log[3 * index + 2],
    }));
    const result = this.get("state.result");
    const reason = this.layout.reasons[this.get("state.termination")];
    return {
      state: this.words.slice(this.layout.at.state, this.layout.at.state + this.layout.stateWords),
      cells: this.list("state.cells", this.sites.length),
      holders: this.list("state.holder", this.sites.length),
      round: this.get("state.round") + 1,
      mover: this.get("state.mover"),
      taken: this.list("state.taken", 2),
      hand: this.list("state.hand", 2),
      legal: this.list("state.moves", this.get("state.move_count")).map((code) => this.move(code)),
      outcome: result ? `${this.layout.results[result]}: ${reason}.` : "",
      used: moved ? this.long("state.used") : 0n,
      laps: moved ? this.get("desk.log.laps") : 0,
      cycle: moved ? this.get("desk.log.cycle") : 0,
      events,
    };
  }
}

export function compileKernel() {
  return WebAssembly.compile(Uint8Array.from(atob(KERNEL.wasm), (each) => each.charCodeAt(0)));
}

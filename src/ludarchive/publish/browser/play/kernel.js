// Runs the compiled rules. It moves numbers in and out of the kernel's memory, and knows no rule.

/**
 * @typedef {[offset: number, words: number[]]} Patch
 * @typedef {{ code: number, origin: number, target: number, name: string, task: string }} Move
 * @typedef {{ event: string, site: number, amount: number }} Happening
 * @typedef {Record<string, number[]>} Setup Lists in the state, by their paths.
 * @typedef {{ patches: Patch[], board: { sites: string[], throws?: { name: string }[] }, names: Record<string, string[]> }} Table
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
    this.entry = /** @type {(job: number, given: number) => number} */ (exports.run);
    this.layout = layout;
    this.words = new Int32Array(memory.buffer, layout.address);
    this.longs = new BigInt64Array(memory.buffer, layout.address);
    /** @type {string[]} */
    this.sites = [];
    /** @type {Table["names"]} */
    this.names = {};
    /** @type {Table["board"]["throws"]} */
    this.throws = undefined;
  }

  /** @param {string} job */
  run(job, given = 0) {
    return this.entry(this.layout.jobs[job], given);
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

  /** @param {Table} rules */
  load({ patches, board, names }, slot = 0) {
    const table = this.layout.at.tables + slot * this.layout.tableWords;
    this.words.fill(0, table, table + this.layout.tableWords);
    for (const [offset, values] of patches) this.words.set(values, table + offset);
    this.run("prepare", slot);
    this.sites = board.sites;
    this.names = names;
    this.throws = board.throws;
  }

  /**
   * Do something unless it proves to be long work, and then give nothing.
   * @template T
   * @param {() => T} job
   */
  briefly(job) {
    this.set("work.log.allowance", [this.layout.briefly, 0]);
    const done = job();
    const stopped = this.get("work.log.stop");
    this.set("work.log.stop", [0]);
    this.set("work.log.allowance", [0, 0]);
    return stopped ? undefined : done;
  }

  /** @param {Setup} [setup] A board set up by hand, in place of the usual start. */
  start(setup) {
    if (setup) {
      this.run("clear");
      for (const [path, numbers] of Object.entries(setup)) this.set(`state.${path}`, numbers);
    }
    this.run(setup ? "resume" : "start");
    return this.position(false);
  }

  /** @param {Int32Array} state @param {number} move */
  play(state, move) {
    this.set("state", state);
    this.run("play", move);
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

  /** The throw that some luck holds in store for the mover. @param {Int32Array} state @param {number} luck */
  cast(state, luck) {
    this.set("state", state);
    this.set("match.seed", [luck]);
    return this.run("throw");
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
    const line = this.list("search.line", found ? length : 0);
    return {
      moves: found ? this.namesOf(line) : null,
      proved: found ? length === this.get("search.cleared") : this.get("search.exhausted") !== 0,
      searched: this.get("search.cleared"),
      sampled: this.get("search.samples"),
    };
  }

  /** The names of a game's moves, which are played to learn them. @param {number[]} line */
  namesOf(line) {
    let position = this.start();
    return line.map((code) => {
      const name = position.legal.find((move) => move.code === code)?.name ?? "";
      position = this.play(position.state, code);
      return name;
    });
  }

  /** The legal moves, named as `play/` names them. @returns {Move[]} */
  legal() {
    const codes = this.list("state.moves", this.get("state.move_count"));
    const moves = codes.map((code) => this.move(code, false));
    const names = moves.map(({ name }) => name);
    const twice = new Set(names.sort().filter((name, index) => name === names[index - 1]));
    return moves.map((move) => (twice.has(move.name) ? this.move(move.code, true) : move));
  }

  /** @param {number} kind @param {number} detail @param {boolean} fully Whether to tell it from a like move. */
  formOf(kind, detail, fully) {
    const { kinds, forms, roundARing, advance } = this.layout;
    if (kind === kinds.throw) return this.throws?.[detail].name ?? this.layout.lots[detail];
    if (kind !== kinds.advance) return fully ? roundARing : forms[kind];
    const way = (detail >> advance.way) % advance.ways;
    const parts = [
      "{origin}-{target}",
      detail & advance.together && "all",
      way && `way-${way + 1}`,
      fully && `with-${detail & advance.number}`,
    ];
    return parts.filter(Boolean).join("-");
  }

  /** A move that names no site has -1 for its own. @param {number} code @param {boolean} fully */
  move(code, fully) {
    const [detail, origin, target] = [18, 9, 0].map((shift) => (code >> shift) & 511);
    const form = this.formOf(code >> 27, detail, fully);
    /** @type {Record<string, string | number>} */
    const parts = {
      origin: this.sites[origin]?.replace(/^(south|north)-/, ""),
      target: this.sites[target]?.replace(/^(south|north)-/, ""),
      via: this.sites[detail],
      number: detail,
      clause: this.names.clause[detail],
    };
    const name = form.replace(/\{(\w+)\}/g, (_, part) => String(parts[part]));
    const sites = form.includes("{target}") ? { origin, target } : { origin: -1, target: -1 };
    const task = this.layout.lots.includes(name) ? "draw lots" : this.layout.tasks[code >> 27];
    return { code, ...sites, name, task: task ?? "" };
  }

  /** Some of the numbers that clauses can test. @param {string} count */
  counts(count, length = 1) {
    const first = this.layout.counts[count];
    return this.list("state.counts", first + length).slice(first);
  }

  /** The bits of the terms and of the clauses together. @param {string} field */
  bits(field) {
    const at = this.layout.at[field] / 2;
    return this.longs[at] | (this.longs[at + 1] << 64n);
  }

  /** @param {boolean} moved Whether a move led here, whose events are then read too. */
  position(moved) {
    const kept = moved ? Math.min(this.get("work.log.count"), this.layout.maxEvents) : 0;
    const log = this.list("work.log.events", 3 * kept);
    /** @type {Happening[]} */
    const events = Array.from({ length: kept }, (_, index) => ({
      event: this.layout.events[log[3 * index]],
      site: log[3 * index + 1],
      amount: log[3 * index + 2],
    }));
    const result = this.get("state.result");
    const clause = this.names.clause[this.get("state.decider")]?.replaceAll("-", " ");
    const reason = this.layout.reasons[this.get("state.termination")]?.replace("{clause}", clause);
    const end = this.layout.at["state.moves"] + this.get("state.move_count");
    return {
      state: this.words.slice(this.layout.at.state, end),
      cells: this.list("state.cells", this.sites.length),
      holders: this.list("state.sowing.holder", this.sites.length),
      under: this.list("state.pieces.under", this.sites.length),
      marks: this.list("state.marks", this.sites.length),
      round: this.counts("round")[0],
      mover: this.get("state.mover"),
      taken: this.counts("taken", 2),
      hand: this.counts("hand", 2),
      off: this.counts("off", 2),
      kept: this.counts("kept", 2),
      throwing: this.get("state.throwing") !== 0 && !result,
      numbers: this.list("state.race.numbers", this.get("state.race.number_count")).sort(
        (a, b) => b - a,
      ),
      handful: this.counts("handful")[0],
      together: !result && this.layout.together.includes(this.get("state.sowing.together")),
      tallies: this.counts("tally", 4 * this.names.tally.length),
      legal: this.legal(),
      /** The rules on which a choice in mid-turn rests. */
      asking: this.get("state.waiting") ? this.bits("state.binding") : 0n,
      outcome: result ? `${this.layout.results[result]}: ${reason}.` : "",
      used: moved ? this.bits("state.used") : 0n,
      laps: moved ? this.get("work.log.laps") : 0,
      cycle: moved ? this.get("work.log.cycle") : 0,
      events,
    };
  }
}

export function compileKernel() {
  return WebAssembly.compile(Uint8Array.from(atob(KERNEL.wasm), (each) => each.charCodeAt(0)));
}

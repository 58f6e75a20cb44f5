// Long jobs run on a kernel of their own in a worker, so that the page never stalls.

import { Kernel } from "./kernel.js";

/** @import { Rules } from "./answers.js" */

/**
 * What the worker runs. It is sent as text, since a page opened from a file can load no worker.
 * @param {typeof Kernel} Kernel
 */
function serveJobs(Kernel) {
  /** @type {any} */
  let kernel;
  onmessage = ({ data: { module, layout, tables, method, given } }) => {
    kernel ??= new Kernel(module, layout);
    for (const [slot, rules] of tables.entries()) kernel.load(rules, slot);
    postMessage(kernel[method](...given));
  };
}

export class Thinker {
  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.module = module;
    this.source = URL.createObjectURL(new Blob([`(${serveJobs})(${Kernel});`]));
    /** @type {Worker | undefined} */
    this.worker = undefined;
    this.busy = false;
  }

  /**
   * Call a method of the worker's kernel. If `stop` is called first, the answer never comes.
   * @template {"start" | "play" | "choose" | "playGames" | "part"} M
   * @param {Rules[]} rules
   * @param {M} method
   * @param {Parameters<Kernel[M]>} given
   * @returns {Promise<ReturnType<Kernel[M]>>}
   */
  ask(rules, method, ...given) {
    this.stop();
    const worker = (this.worker ??= new Worker(this.source));
    const tables = rules.map(({ patches, board, names }) => ({ patches, board, names }));
    this.busy = true;
    worker.postMessage({
      module: this.module,
      layout: { ...KERNEL, wasm: "" },
      tables,
      method,
      given,
    });
    return new Promise((resolve, reject) => {
      worker.onerror = reject;
      worker.onmessage = ({ data }) => {
        this.busy = false;
        resolve(data);
      };
    });
  }

  stop() {
    if (!this.busy || !this.worker) return;
    this.worker.onmessage = null;
    this.worker.terminate();
    this.worker = undefined;
    this.busy = false;
  }
}

// The script of a game's page. Tests and benchmarks reach its exports as `ludarchive`.

import "./cite.js";
import "./play/page.js";

export { Rules } from "./play/answers.js";
export { Kernel, compileKernel } from "./play/kernel.js";
export { Thinker } from "./play/thinker.js";

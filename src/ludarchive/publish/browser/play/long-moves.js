// Showing a move of very many laps in a few seconds, and a move that never ends.

import { count, pause } from "../dom.js";

/** @import { Position } from "./kernel.js" */
/** @import { Replay } from "./replay.js" */

const LONG = 150; // events; a move with more is hurried
const UNHURRIED = 12; // events at its start, which show how it goes
const FRAMES = 60; // for all the rest
const FRAME = 40; // milliseconds

/**
 * A wait for each event of a move, such that the whole takes a few seconds at most.
 * @param {Position} position @param {number} pace
 * @returns {(milliseconds: number) => Promise<void>}
 */
export function pacing({ events }, pace) {
  const stride = Math.ceil(events.length / FRAMES);
  let waits = 0;
  return async (milliseconds) => {
    if (events.length <= LONG || ++waits <= UNHURRIED) await pause(milliseconds * pace);
    else if (waits % stride === 0) await pause(FRAME * pace);
  };
}

/**
 * The position to show, and what to say of it. An endless move has no last position, so it is shown
 * at its first return to where it began, if it makes one.
 * @param {Replay} replay
 * @returns {{ position: Position, note: string }}
 */
export function restingPlace({ before, position, rules }) {
  if (!before || !position.cycle) return { position, note: "" };
  const laps = count(position.cycle, "lap");
  const events = returningEvents(before, position);
  if (!events) {
    const note = `The board shows a moment of the move that comes again every ${laps}.`;
    return { position, note };
  }
  const hole = rules.board.sites[events[0].site];
  return {
    position: { ...position, cells: before.cells, events },
    note:
      `This is the position before the move, and also the position ${laps} later: every hole ` +
      `holds what it held, and ${hole} is to be lifted again.`,
  };
}

/** The events of one cycle, if they only sow and leave all as it was. @param {Position} before @param {Position} after */
function returningEvents(before, { events, cycle }) {
  const lifts = events.filter(({ event }) => event === "lift");
  if (!lifts[cycle] || lifts[cycle].site !== lifts[0].site) return undefined;
  const once = events.slice(events.indexOf(lifts[0]), events.indexOf(lifts[cycle]));
  const cells = [...before.cells];
  for (const { event, site, amount } of once) {
    if (event !== "lift" && event !== "drop") return undefined;
    cells[site] += event === "lift" ? -amount : amount;
  }
  return String(cells) === String(before.cells) ? once : undefined;
}

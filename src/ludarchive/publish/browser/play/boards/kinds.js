// The board that plays on each kind of layout.

import { PiecesBoard } from "./pieces.js";
import { RaceBoard } from "./race.js";
import { SowingBoard } from "./sowing.js";

export const BOARDS = { holes: SowingBoard, points: PiecesBoard, course: RaceBoard };

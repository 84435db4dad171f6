import { ARENA, WORLD_RULES } from './rules.js';
import type { Point, World } from './types.js';

// Residents stand on a lattice of cells a little larger than themselves, and hold both cells while
// they walk from one to the next. So boxes never overlap, and a crowd cannot jam or shut a child out.
const COLUMNS = Math.floor(ARENA.width / ARENA.residentSize);
const ROWS = Math.floor(ARENA.height / ARENA.residentSize);
const CELL_WIDTH = Math.floor(ARENA.width / COLUMNS);
const CELL_HEIGHT = Math.floor(ARENA.height / ROWS);
const LEFT = Math.floor((ARENA.width - (COLUMNS - 1) * CELL_WIDTH) / 2);
const TOP = Math.floor((ARENA.height - (ROWS - 1) * CELL_HEIGHT) / 2);

/** A place to stand, by its centre. */
export interface Cell extends Point {
  /** The cells that share a side with it. */
  readonly neighbours: Cell[];
}

const CELLS: readonly Cell[] = /* @__PURE__ */ layOut();

/** With no more walking at once than this, there is a free cell for every possible resident. */
export const MAX_WALKERS = COLUMNS * ROWS - WORLD_RULES.maxResidents;

export function distance(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** Whether two places are within one cell of each other, corners included. */
export function areAdjacent(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) <= CELL_WIDTH && Math.abs(a.y - b.y) <= CELL_HEIGHT;
}

/** The cell that a resident stands on, or the two that it walks between. */
export function cellsUnder(place: Point): Cell[] {
  return CELLS.filter(
    (cell) => Math.abs(cell.x - place.x) < CELL_WIDTH && Math.abs(cell.y - place.y) < CELL_HEIGHT,
  );
}

/** The cells that no resident holds. */
export function freeCells(world: World): Set<Cell> {
  const free = new Set(CELLS);
  for (const cell of world.residents.flatMap(cellsUnder)) free.delete(cell);
  return free;
}

function layOut(): Cell[] {
  const cells = Array.from({ length: COLUMNS * ROWS }, (_, index): Cell => {
    const [column, row] = [index % COLUMNS, Math.floor(index / COLUMNS)];
    return { x: LEFT + column * CELL_WIDTH, y: TOP + row * CELL_HEIGHT, neighbours: [] };
  });
  for (const cell of cells) {
    const inLine = cells.filter((other) => (other.x === cell.x) !== (other.y === cell.y));
    cell.neighbours.push(...inLine.filter((other) => areAdjacent(cell, other)));
  }
  return cells;
}

import { ARENA, WORLD_RULES, type Artifact, type Resident, type World } from '@counterfoil/runtime';
import { GROUND, phaseAt, Portrait, ROLE_COLORS } from '@counterfoil/runtime/render';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useAnimation } from '../bodies/use-animation.js';
import { formatCount } from '../display/format.js';
import type { Ranch } from './ranch.js';

/** Canvas pixels to a unit of the arena. */
const SCALE = 2;
/** Larger than a resident's box, since a body fills little of it; under 120, so cheap to draw. */
const BODY_PX = ARENA.residentSize * SCALE * 1.24;
/** Room round the arena for the names of those at its edge. */
const MARGIN_PX = 32;
const SIZE = {
  width: ARENA.width * SCALE + 2 * MARGIN_PX,
  height: ARENA.height * SCALE + 2 * MARGIN_PX,
};
/** How much of the way to its place a body glides each frame, which hides the steps of the clock. */
const GLIDE = 0.15;

interface Point {
  readonly x: number;
  readonly y: number;
}

const portraits = new WeakMap<Artifact, Portrait>();

export function Arena({ ranch, isMoving }: { ranch: Ranch; isMoving: boolean }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const places = useRef(new Map<string, Point>());
  const { world } = ranch;
  useAnimation((seconds) => {
    const context = canvas.current?.getContext('2d', { alpha: false });
    if (!context) return;
    places.current = new Map(
      world.residents.map((resident) => [
        resident.id,
        glide(isMoving ? places.current.get(resident.id) : undefined, resident),
      ]),
    );
    context.fillStyle = GROUND;
    context.fillRect(0, 0, SIZE.width, SIZE.height);
    paintLattice(context);
    paintBonds(context, world, places.current);
    for (const resident of world.residents) {
      const place = places.current.get(resident.id);
      if (place) paintResident(context, ranch, resident, place, seconds);
    }
  }, isMoving);
  return (
    <section class="stage" aria-label="Arena">
      <canvas
        ref={canvas}
        role="img"
        aria-label="The arena. Its residents are listed beside it."
        {...SIZE}
      />
      <p class="row key">
        <span>
          <i class="dot" style={{ background: ROLE_COLORS.action }} /> pairing
        </span>
        <span>
          <i class="dot" style={{ background: ROLE_COLORS.decision }} /> proposal
        </span>
        <span>
          {formatCount(world.residents.length, 'resident')} · tick {formatCount(world.tick)}
        </span>
      </p>
    </section>
  );
}

function glide(from: Point | undefined, resident: Resident): Point {
  const [x, y] = [resident.x * SCALE + MARGIN_PX, resident.y * SCALE + MARGIN_PX];
  return from ? { x: from.x + (x - from.x) * GLIDE, y: from.y + (y - from.y) * GLIDE } : { x, y };
}

/** Faint marks on the ground, against which movement shows. */
function paintLattice(context: CanvasRenderingContext2D): void {
  context.fillStyle = '#1d2a3f';
  for (let x = MARGIN_PX; x < SIZE.width; x += 32 * SCALE) {
    for (let y = MARGIN_PX; y < SIZE.height; y += 32 * SCALE)
      context.fillRect(x - 1, y - 1, 2.5, 2.5);
  }
}

/** An arc over each couple. A pair's fills in as it nears a proposal. */
function paintBonds(
  context: CanvasRenderingContext2D,
  world: World,
  places: ReadonlyMap<string, Point>,
): void {
  context.save();
  context.lineWidth = 2.5;
  context.lineCap = 'round';
  for (const bond of [...world.pairs, ...world.proposals]) {
    const [a, b] = bond.parentResidents.map((id) => places.get(id));
    if (!a || !b) continue;
    const isPair = 'togetherTicks' in bond;
    context.strokeStyle = isPair ? ROLE_COLORS.action : ROLE_COLORS.decision;
    context.globalAlpha = 0.6;
    context.setLineDash(
      isPair ? [1 + (9 * bond.togetherTicks) / WORLD_RULES.courtshipTicks, 8] : [],
    );
    context.beginPath();
    context.moveTo(a.x, a.y);
    context.quadraticCurveTo((a.x + b.x) / 2, (a.y + b.y) / 2 - BODY_PX / 2, b.x, b.y);
    context.stroke();
  }
  context.restore();
}

function paintResident(
  context: CanvasRenderingContext2D,
  ranch: Ranch,
  resident: Resident,
  { x, y }: Point,
  seconds: number,
): void {
  const { name, artifact } = ranch.program(resident.artifactId);
  const portrait =
    portraits.get(artifact) ?? new Portrait(artifact, { width: BODY_PX, height: BODY_PX });
  portraits.set(artifact, portrait);
  context.save();
  context.translate(x, y);
  context.globalAlpha = resident.resting ? 0.5 : 1;
  context.font = '500 15px Inter, system-ui, sans-serif';
  context.textAlign = 'center';
  context.fillStyle = '#b7c4d6';
  context.fillText(name, 0, BODY_PX / 2 + 10, ARENA.residentSize * SCALE);
  if (resident.nurseryUntil > ranch.world.tick) context.scale(0.7, 0.7);
  context.translate(-BODY_PX / 2, -BODY_PX / 2);
  portrait.paint(context, { phase: phaseAt(artifact.design, seconds) });
  context.restore();
}

import { useRef, useState } from "preact/hooks";
import type { Place } from "../engine/protocol";
import { type Box, isColumn, type Laid, type Layout } from "./layout";

export interface Drag {
  head: Laid;
  dx: number;
  dy: number;
}

/** A card follows a press that strays further than this. */
const SLACK = 7;
/** A press that never strays further than this is still a tap. No other pile is so near. */
const WOBBLE = 16;

function overlap(one: Box, other: Box): number {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** The places that a dragged card touches, the most covered first. A column counts all the way down. */
export function placesUnder({ head, dx, dy }: Drag, layout: Layout): Place[] {
  const card = { ...head, x: head.x + dx, y: head.y + dy };
  const covered = (place: Place) => {
    const base = layout.bases.get(place);
    return base ? overlap(card, isColumn(place) ? { ...base, height: layout.height } : base) : 0;
  };
  const touched = [...layout.landings.keys()].filter((place) => covered(place) > 0);
  return touched.sort((one, other) => covered(other) - covered(one));
}

/** Browsers differ on how far a finger may wobble and still click, so this clicks for it. */
function tap({ currentTarget, clientX, clientY }: PointerEvent) {
  const click = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
  currentTarget?.dispatchEvent(new MouseEvent("click", click));
}

/** Whether the browser is to have a finger that moves so, as the card's style lets it. */
function mayScroll({ currentTarget }: TouchEvent, { dx, dy }: Drag): boolean {
  const { touchAction } = getComputedStyle(currentTarget as Element);
  return touchAction !== "none" && Math.abs(dy) >= Math.abs(dx);
}

/** Follows a card that is dragged by mouse, finger or pen. */
export function useDrag(onDrop: (drag: Drag) => void) {
  const [drag, setDrag] = useState<Drag | null>(null);
  const press = useRef<{ head: Laid; x: number; y: number; reach: number } | null>(null);
  /** From the table's corner, so that scrolling in mid-drag leaves the card under the pointer. */
  const pointOf = (event: PointerEvent) => {
    const corner = (event.currentTarget as Element).parentElement?.getBoundingClientRect();
    return { x: event.clientX - (corner?.x ?? 0), y: event.clientY - (corner?.y ?? 0) };
  };
  const follow = (event: PointerEvent): Drag | null => {
    if (!press.current || !event.isPrimary) return null;
    const { x, y } = pointOf(event);
    const [dx, dy] = [x - press.current.x, y - press.current.y];
    press.current.reach = Math.max(press.current.reach, Math.hypot(dx, dy));
    return press.current.reach > SLACK ? { head: press.current.head, dx, dy } : null;
  };
  const swallowsClick = useRef(false);
  const end = () => {
    press.current = null;
    setDrag(null);
  };

  const handlers = (head: Laid, onClick: (event: MouseEvent) => void) => ({
    onPointerDown: (event: PointerEvent) => {
      if (event.button !== 0 || !event.isPrimary) return;
      press.current = { head, ...pointOf(event), reach: 0 };
      swallowsClick.current = false;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove: (event: PointerEvent) => {
      const moved = follow(event);
      if (moved) setDrag(moved);
    },
    // Chromium would take a quick drag for a fling, and spend the next tap on stopping it.
    onTouchMove: (event: TouchEvent) => {
      if (drag && event.cancelable && !mayScroll(event, drag)) event.preventDefault();
    },
    onPointerUp: (event: PointerEvent) => {
      const dropped = follow(event);
      const isWobble = (press.current?.reach ?? 0) <= WOBBLE;
      end();
      if (dropped && isWobble) tap(event);
      else if (dropped) onDrop(dropped);
      swallowsClick.current = dropped !== null;
    },
    onPointerCancel: end,
    onClick: (event: MouseEvent) => {
      const isByKeyboard = event.detail === 0;
      if (isByKeyboard || !swallowsClick.current) onClick(event);
    },
  });
  return { drag, handlers };
}

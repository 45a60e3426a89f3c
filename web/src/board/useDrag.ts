import { useRef, useState } from "preact/hooks";
import type { Place } from "../engine/protocol";
import { type Box, isColumn, type Laid, type Layout } from "./layout";

export interface Drag {
  head: Laid;
  dx: number;
  dy: number;
}

/** A press that strays less than this is a click. */
const SLACK = 7;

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

/** Follows a card that is dragged by mouse, finger or pen. */
export function useDrag(onDrop: (drag: Drag) => void) {
  const [drag, setDrag] = useState<Drag | null>(null);
  const press = useRef<{ head: Laid; x: number; y: number; hasMoved: boolean } | null>(null);
  /** From the table's corner, so that scrolling in mid-drag leaves the card under the pointer. */
  const pointOf = (event: PointerEvent) => {
    const corner = (event.currentTarget as Element).parentElement?.getBoundingClientRect();
    return { x: event.clientX - (corner?.x ?? 0), y: event.clientY - (corner?.y ?? 0) };
  };
  const follow = (event: PointerEvent): Drag | null => {
    if (!press.current || !event.isPrimary) return null;
    const { x, y } = pointOf(event);
    const [dx, dy] = [x - press.current.x, y - press.current.y];
    press.current.hasMoved ||= Math.hypot(dx, dy) > SLACK;
    return press.current.hasMoved ? { head: press.current.head, dx, dy } : null;
  };
  const swallowsClick = useRef(false);
  const end = () => {
    press.current = null;
    setDrag(null);
  };

  const handlers = (head: Laid, onClick: () => void) => ({
    onPointerDown: (event: PointerEvent) => {
      if (event.button !== 0 || !event.isPrimary) return;
      press.current = { head, ...pointOf(event), hasMoved: false };
      swallowsClick.current = false;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove: (event: PointerEvent) => {
      const moved = follow(event);
      if (moved) setDrag(moved);
    },
    onPointerUp: (event: PointerEvent) => {
      const dropped = follow(event);
      end();
      swallowsClick.current = dropped !== null;
      if (dropped) onDrop(dropped);
    },
    onPointerCancel: end,
    onClick: (event: MouseEvent) => {
      const isByKeyboard = event.detail === 0;
      // The second click of a double click would land on whatever the first one uncovered.
      const isEcho = event.detail > 1 && (event as PointerEvent).pointerType === "mouse";
      if (isByKeyboard || !(swallowsClick.current || isEcho)) onClick();
    },
  });
  return { drag, handlers };
}

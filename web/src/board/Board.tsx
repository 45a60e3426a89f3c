// The table. It draws what it is given and reports what was touched; it knows no rule.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Board as Cards, Card, Offer, Place, Step } from "../engine/protocol";
import { classes } from "../parts/classes";
import { useShortcuts } from "../parts/useShortcuts";
import { Arrow } from "./Arrow";
import { Bases } from "./Bases";
import { CardView, described } from "./CardView";
import { distinct, dropped, tapped } from "./intent";
import {
  type Box,
  isCarried,
  isColumn,
  kindOf,
  type Laid,
  type Layout,
  layOut,
  placed,
} from "./layout";
import { neighbour } from "./neighbours";
import { reveal } from "./reveal";
import { Stock } from "./Stock";
import { Targets } from "./Targets";
import { useArrivals } from "./useArrivals";
import { placesUnder, useDrag } from "./useDrag";
import { useSize } from "./useSize";

/** What advice draws over the cards. */
export interface Marks {
  marked?: Card[];
  step?: Step;
  label?: string;
  /** Whether the step is a mistake, and no advice. */
  blames?: boolean;
}

interface Props {
  board: Cards;
  offers: Offer[];
  marks: Marks;
  /** A card that could not move, or null for the stock, and the cards that it waits for. */
  slip: { card: Card | null; needs: Card[] } | null;
  onPlay: (offer: Offer) => void;
  onDeal: () => void;
  onRefused: (card: Card, to: Place | null) => void;
}

export function Board(props: Props) {
  const room = useRef<HTMLDivElement>(null);
  const size = useSize(room);
  const layout = useMemo(() => size && layOut(props.board, size), [props.board, size]);
  return (
    <div class="room" ref={room}>
      {layout && size && <Cloth {...props} layout={layout} scrolls={layout.height > size.height} />}
    </div>
  );
}

function Cloth(props: Props & { layout: Layout; scrolls: boolean }) {
  const { board, layout, offers, marks, slip, onPlay, onDeal, onRefused } = props;
  const cloth = useRef<HTMLDivElement>(null);
  const [choosing, setChoosing] = useState<{ board: Cards; card: Card } | null>(null);
  const [pointed, setPointed] = useState<Card | null>(null);
  const [focused, setFocused] = useState<Card | null>(null);
  const arrivals = useArrivals(board, layout);
  const chosen = choosing?.board === board ? choosing.card : null;
  const offersOf = (card: Card | null) => offers.filter((offer) => card && offer.card === card);
  const element = (card: Card | null | undefined) =>
    cloth.current?.querySelector<HTMLElement>(`button[data-card="${card ?? ""}"]`);

  const { drag, handlers } = useDrag((ended) => {
    const { card, pile } = ended.head;
    const places = placesUnder(ended, layout);
    const offer =
      places[0] === pile && !isColumn(pile) ? undefined : dropped(places, offersOf(card));
    setChoosing(null);
    if (offer) onPlay(offer);
    else if (card && places[0] && places[0] !== pile) onRefused(card, places[0]);
  });
  const activate = (laid: Laid, card: Card, wantsChoice: boolean) => {
    const own = offersOf(card);
    const meant = wantsChoice ? undefined : tapped(laid, own);
    setChoosing(own.length > 0 && !meant && card !== chosen ? { board, card } : null);
    setPointed(null);
    if (meant) onPlay(meant);
    else if (own.length === 0) onRefused(card, null);
  };
  const stopChoosing = () => {
    element(chosen)?.focus({ preventScroll: true });
    setChoosing(null);
  };

  const isLive = (laid: Laid) => laid.up && laid.strip > 0;
  const live = layout.cards.filter(isLive);
  const tabStop =
    live.find((laid) => laid.card === focused) ??
    live.find(({ pile }) => kindOf(pile) !== "home") ??
    live[0];
  const onKeyDown = (event: KeyboardEvent) => {
    const next = tabStop && neighbour(live, tabStop, event.key);
    if (!next) return;
    event.preventDefault();
    element(next.card)?.focus();
  };
  const enter = () => element(tabStop?.card)?.focus();
  useShortcuts({ ArrowLeft: enter, ArrowRight: enter, ArrowUp: enter, ArrowDown: enter });

  const headOf = (card: Card | null | undefined) => live.find((laid) => laid.card === card);
  const show = (destination: Box | undefined, card?: Card | null) => {
    const room = cloth.current?.parentElement;
    if (room && destination) reveal(room, destination, headOf(card));
  };
  // Later ones prevail. Advice takes room from the table, so its marks are shown again at each size.
  useLayoutEffect(
    () => show(live.find(({ key, pile }) => arrivals.has(key) && isColumn(pile))),
    [board],
  );
  useLayoutEffect(() => show(headOf(slip?.needs[0]), slip?.card), [slip]);
  useLayoutEffect(() => {
    show(headOf(marks.marked?.[0]));
    show(marks.step && layout.landings.get(marks.step.to), marks.step?.card);
  }, [marks.step, marks.marked, layout]);

  const draw = (laid: Laid) => {
    const { card } = laid;
    const isDragged = drag !== null && isCarried(laid, drag.head);
    const box = isDragged ? { ...laid, x: laid.x + drag.dx, y: laid.y + drag.dy } : laid;
    const lift = isDragged ? 200 : arrivals.has(laid.key) ? 100 : 1;
    const common = {
      style: { ...placed(box), "--strip": `${laid.strip}px`, zIndex: lift + laid.depth },
      "data-card": card,
      "data-pile": laid.pile,
      class: classes("card", {
        back: !card,
        peeked: card !== null && !laid.up,
        buried: laid.strip === 0,
        dragged: isDragged,
        movable: offersOf(card).length > 0,
        chosen: isCarried(laid, headOf(chosen)),
        hinted: card !== null && card === marks.step?.card,
        marked: card !== null && marks.marked?.includes(card),
        refused: card !== null && card === slip?.card,
        needed: card !== null && slip?.needs.includes(card),
      }),
    };
    if (!card || !laid.up) {
      return (
        <div key={laid.key} {...common} aria-hidden="true">
          <CardView laid={laid} />
        </div>
      );
    }
    return (
      <button
        key={laid.key}
        {...common}
        {...handlers(laid, (event) => activate(laid, card, event.shiftKey))}
        inert={!isLive(laid)}
        aria-label={described(laid, layout)}
        tabIndex={laid === tabStop ? 0 : -1}
        onKeyDown={onKeyDown}
        onFocus={(event) => {
          setFocused(card);
          if (event.currentTarget.matches(":focus-visible")) setPointed(card);
        }}
        onBlur={() => setPointed(null)}
        onPointerEnter={() => setPointed(card)}
        onPointerLeave={() => setPointed(null)}
      >
        <CardView laid={laid} />
      </button>
    );
  };

  const lit = [...offersOf(drag?.head.card ?? (chosen ? null : pointed)), marks.step];
  // A finished run is easily overlooked, so its home glows. A single card's would glow all game long.
  const headsRun = (card: Card | null) =>
    live.some((laid) => laid.card !== card && isCarried(laid, headOf(card)));
  const homing = offers.filter(
    ({ to, card }) => kindOf(to) === "home" && card !== chosen && headsRun(card),
  );
  const boxOf = (place: Place) => {
    const box = layout.landings.get(place);
    return box && placed(box);
  };
  return (
    <div
      ref={cloth}
      class={classes("cloth", { scrolls: props.scrolls, blames: marks.blames })}
      style={{ height: `${layout.height}px` }}
      role="group"
      aria-label="The table"
      tabIndex={-1}
      onClick={(event) => event.target === cloth.current && setChoosing(null)}
    >
      <Bases layout={layout} />
      <Stock {...{ board, layout, onDeal }} deal={offers.find(({ to }) => to === "stock")} />
      {homing.map((offer) => (
        <button
          key={offer.move}
          class="target"
          data-target={offer.to}
          style={boxOf(offer.to)}
          aria-label={offer.text}
          title={offer.text}
          onClick={() => onPlay(offer)}
        />
      ))}
      {/* In a fixed order: an element that moved in the document would neither glide nor keep the focus. */}
      {layout.cards.toSorted((one, other) => (one.key < other.key ? -1 : 1)).map(draw)}
      {lit.map(
        (step) => step && <div class="landing" data-landing={step.to} style={boxOf(step.to)} />,
      )}
      {chosen && (
        <Targets
          layout={layout}
          offers={distinct(offersOf(chosen))}
          onPlay={(offer) => {
            stopChoosing();
            onPlay(offer);
          }}
          onCancel={stopChoosing}
        />
      )}
      {marks.step && !drag && <Arrow layout={layout} step={marks.step} label={marks.label} />}
    </div>
  );
}

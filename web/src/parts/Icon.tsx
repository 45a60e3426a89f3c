const PATHS = {
  plus: "M12 5v14M5 12h14",
  undo: "M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "M15 14l5-5l-5-5M20 9H10a6 6 0 0 0 0 12h3",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  flag: "M5 21V4h14l-3 4.5l3 4.5H5",
  more: "M4 7h16M4 12h16M4 17h16",
  bars: "M5 20v-7M12 20V4M19 20V9",
  search: "M16 16l5 5M18 10.5a7.5 7.5 0 1 1-15 0a7.5 7.5 0 0 1 15 0",
  share: "M12 15V3M8 7l4-4l4 4M5 12v8h14v-8",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5 3.2q-1.5.8-1.5 2.8M12 19v.1",
  close: "M6 6l12 12M18 6L6 18",
  play: "M7 4l13 8l-13 8z",
  pause: "M8 5v14M16 5v14",
  back: "M15 5l-7 7l7 7",
  forward: "M9 5l7 7l-7 7",
  eye: "M2 12q10-14 20 0q-10 14-20 0M14.5 12a2.5 2.5 0 1 1-5 0a2.5 2.5 0 0 1 5 0",
  pen: "M4 20l1-5L16 4l4 4L9 19z",
  list: "M8 6h12M8 12h12M8 18h12M4 6v.1M4 12v.1M4 18v.1",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  restart: "M4 4v5h5M4.5 9a8 8 0 1 1-.3 5",
};

export type IconName = keyof typeof PATHS;

/** The icons of buttons that go a step at a time, and are pressed many times in a row. */
const STEPS: IconName[] = ["undo", "redo", "back", "forward"];

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface Props {
  icon: IconName;
  label: string;
  /** Whether the label is only for screen readers and the tooltip. */
  bare?: boolean;
  off?: boolean;
  shortcut?: string;
  class?: string;
  onClick: () => void;
}

/** A button that is off keeps the focus, which a disabled one would lose. */
export function IconButton({ icon, label, bare, off, shortcut, onClick, ...rest }: Props) {
  return (
    <button
      type="button"
      class={`${bare ? "bare" : ""} ${rest.class ?? ""}`}
      aria-label={label}
      data-repeats={STEPS.includes(icon) || undefined}
      aria-disabled={off}
      aria-keyshortcuts={shortcut}
      title={shortcut ? `${label} (${shortcut})` : label}
      onClick={off ? undefined : onClick}
    >
      <Icon name={icon} />
      {!bare && <span>{label}</span>}
    </button>
  );
}

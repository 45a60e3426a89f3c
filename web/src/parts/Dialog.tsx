import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Icon";

interface Props {
  title: string;
  class?: string;
  /** Selects what takes the focus first. */
  focus?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is mounted. */
export function Dialog({ title, focus, onClose, children, ...rest }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.addEventListener("close", onClose);
    element?.showModal();
    if (focus) element?.querySelector<HTMLElement>(focus)?.focus();
    return () => {
      element?.removeEventListener("close", onClose);
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog ref={dialog} class={rest.class} aria-label={title}>
      <div class="heading">
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" bare onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}

/** A class, with those of the others whose condition holds. */
export function classes(always: string, sometimes: Record<string, boolean | undefined>): string {
  return [always, ...Object.keys(sometimes).filter((name) => sometimes[name])].join(" ");
}

import { useLayoutEffect, useState } from "preact/hooks";
import type { Kept, Outcome, Searches } from "./protocol";
import { search } from "./search";

type Question = "hint" | "verdict" | "review";

/** The answer to a question about a game, or null until it comes. Unmounting cancels the search. */
export function useSearch<Ask extends Question>(ask: Ask, kept: Kept) {
  const [answer, setAnswer] = useState<{ kept: Kept; outcome: Outcome<Searches[Ask][1]> }>();
  useLayoutEffect(() => {
    const control = new AbortController();
    void search(ask, { kept }, control.signal).then((report) => {
      if (report) setAnswer({ kept, outcome: report.outcome });
    });
    return () => control.abort();
  }, [ask, kept]);
  return answer?.kept === kept ? answer.outcome : null;
}

export function found<T>(outcome: Outcome<T> | null): T | null {
  return outcome && "ok" in outcome ? outcome.ok : null;
}

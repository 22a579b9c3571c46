import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { messageOf } from "./api.ts";

interface Options {
  /** Lets a run of keystrokes make one request. */
  pause?: number;
  /** It is asked again when this changes. */
  about?: unknown;
}

/** The last reply, with the `question` that it was to. It stays until the next has come. A null one asks nothing. */
export function useReply<T>(
  question: string | null,
  ask: (signal: AbortSignal) => Promise<T>,
  { pause, about }: Options = {},
) {
  const last = useSignal<{ question?: string; answer?: T; problem?: string }>({});
  useEffect(() => {
    if (question === null) return;
    const asking = new AbortController();
    const timer = setTimeout(async () => {
      const reply = await ask(asking.signal).then((answer) => ({ answer }), (error) => ({ problem: messageOf(error) }));
      if (!asking.signal.aborted) last.value = { question, ...reply };
    }, pause);
    return () => (clearTimeout(timer), asking.abort());
  }, [question, about]);
  return last.value;
}

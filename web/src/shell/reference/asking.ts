import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { anySecret } from "../access.ts";
import { call, messageOf, type Refused } from "../api.ts";
import { useReply } from "../replies.ts";

const LOCKED = "Open your link to a game, or the one that Timescoop showed when it started, and then this page.";

export const fetchReference = <T>(game: string) => call<T>(`/reference/${game}`, { secret: anySecret() });

/** Makes a hook that loads a game's reference and keeps it, so that a second look is immediate. */
export function keptBook<Book>(load: () => Promise<Book>) {
  const loaded = signal<{ book?: Book; problem?: string }>({});
  return function useBook() {
    useEffect(() => {
      if (loaded.value.book) return;
      load().then(
        (book) => loaded.value = { book },
        (error: Refused) => loaded.value = { problem: [401, 403].includes(error.status) ? LOCKED : messageOf(error) },
      );
    }, []);
    return loaded.value;
  };
}

/** Ask a game something that needs no table. */
export const calculate = <T>(game: string, body: unknown, signal?: AbortSignal) =>
  call<T>(`/reference/${game}/odds`, { secret: anySecret(), body, signal });

/** The last answer stays on show until the next has come. A `pause` lets a run of keystrokes make one request. */
export function useCalculation<T>(game: string, body: unknown, pause = 0) {
  const question = JSON.stringify(body);
  const last = useReply(question, (signal) => calculate<T>(game, body, signal), { pause });
  return { ...last, waiting: last.question !== question };
}

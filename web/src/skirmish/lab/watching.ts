import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { messageOf, Refused } from "../../shell/api.ts";
import { asHost } from "../../shell/keeping/shelf.ts";

const EVERY_MS = 1000;

/** Fetches again for as long as the answer `isChanging`, or the server is away. `refresh` fetches at once. */
export function useWatched<T>(path: string, isChanging: (answer: T) => boolean) {
  const answer = useSignal<T | null>(null), problem = useSignal<string | null>(null), turn = useSignal(0);
  useEffect(() => {
    const stop = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    async function look() {
      let again;
      try {
        again = isChanging(answer.value = await asHost<T>(path, { signal: stop.signal }));
        problem.value = null;
      } catch (error) {
        if (stop.signal.aborted) return;
        problem.value = messageOf(error);
        again = error instanceof Refused && !error.status;
      }
      if (again && !stop.signal.aborted) timer = setTimeout(look, EVERY_MS);
    }
    look();
    return () => (stop.abort(), clearTimeout(timer));
  }, [path, turn.value]);
  return { answer: answer.value, problem: problem.value, refresh: () => void turn.value++ };
}

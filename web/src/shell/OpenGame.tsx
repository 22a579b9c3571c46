import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { hosting } from "./access.ts";
import { messageOf } from "./api.ts";
import type { Games } from "./App.tsx";
import { Marked } from "./Dice.tsx";
import { Notice } from "./Notice.tsx";
import { isAwaited, Session } from "./session.ts";
import { Frame } from "./table/Frame.tsx";
import { awaitSeats, followSeats } from "./together/hosting.ts";
import { hasCompany } from "./together/names.ts";

const ENDINGS = {
  "no seat": "This link no longer works",
  "no game": "This game is gone",
  "out of date": "This page is out of date",
};

/** An open game, or why it cannot be opened. */
export function OpenGame({ id, games }: { id: string; games: Games }) {
  const opened = useSignal<Session | null>(null), waiting = useSignal(false), problem = useSignal<string | null>(null);
  useEffect(() => {
    const fail = (why: string) => problem.value = why;
    let open = true, stop = () => {};
    awaitSeats(id, () => open, () => waiting.value = true).then((tokens) => {
      if (!tokens) return;
      opened.value = new Session(id, tokens);
      if (hosting.value) stop = followSeats(opened.value, fail);
    }, (error) => fail(messageOf(error)));
    return () => (open = false, stop(), opened.value?.close());
  }, []);
  useSignalEffect(() => {
    const [first, ...others] = opened.value?.live.value ?? [];
    const due = first && [first, ...others].some(isAwaited) && hasCompany(opened.value!);
    document.title = [due && "Your move", first?.name, "Timescoop"].filter(Boolean).join(" · ");
  });

  const session = opened.value, ending = session?.ending.value;
  // The host's screen fetches the new link by itself.
  const trouble = problem.value ?? (hosting.value && ending === "no seat" ? null : session?.fatal.value);
  if (trouble) {
    return <Shut title={ending && !problem.value ? ENDINGS[ending] : "This game cannot be opened"} why={trouble} />;
  }
  const status = session?.status.value;
  if (!session || !status) {
    const why = session?.connection.trouble.value;
    if (why) return <Shut title="This game cannot be opened just now" why={`${why} Trying again…`} />;
    const cutOff = session?.offline.value ?? waiting.value;
    return <Notice title={cutOff ? "Waiting for Timescoop to answer…" : "Opening the game…"} />;
  }
  const pages = games[status.game] ?? Object.values(games).map(({ tables }) => tables?.[status.game]).find(Boolean);
  if (!pages) {
    return <Shut title="This game has no page" why="Play it through the HTTP API, or give it a folder in web/src." />;
  }
  const { Play, Items, MarkedDie } = pages;
  return (
    <Marked.Provider value={MarkedDie}>
      <Frame session={session} Items={Items}>
        <Play session={session} />
      </Frame>
    </Marked.Provider>
  );
}

const Shut = ({ title, why }: { title: string; why: string }) => (
  <Notice title={title}>
    <p>{why}</p>
    <a class="button primary" href="#/">Home</a>
  </Notice>
);

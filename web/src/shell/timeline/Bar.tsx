import { useEffect } from "preact/hooks";
import { messageOf } from "../api.ts";
import { Pick } from "../fields.tsx";
import { plural } from "../format.ts";
import { Icon, IconButton } from "../Icon.tsx";
import { isAwaited, type Session } from "../session.ts";
import { abandonedAt, chapterAt, type Outline } from "./outline.ts";
import { type Player, playerOf } from "./player.ts";
import { Slider } from "./Slider.tsx";

export function Bar({ session }: { session: Session }) {
  const player = playerOf(session);
  // Line numbers belong to one seat, so the replay ends if this screen is given another.
  useEffect(() => () => player.leave(), [player]);
  return session.replay.value && <Controls session={session} player={player} />;
}

function Controls({ session, player }: { session: Session; player: Player }) {
  const outline = player.past.outline.value, playing = player.playing.value, live = session.live.value;
  const call = live.some(isAwaited) ? "Your move" : live[0].proposal ? "A proposal waits" : null;
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => shortcut(event, player);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [player]);
  useEffect(() => {
    if (player.moment.peek()) player.past.refresh().catch((error) => player.problem.value = messageOf(error));
  }, [live[0].log]);
  return (
    <section class="replay" aria-label="Replay">
      <Caption player={player} />
      {outline && <Slider player={player} outline={outline} />}
      <div class="transport">
        <IconButton name="previous" label="Step back" title="Step back (←)" onClick={() => player.back()} />
        <IconButton
          name={playing ? "pause" : "play"}
          label={playing ? "Pause" : "Play"}
          title={`${playing ? "Pause" : "Play"} (Space)`}
          onClick={() => toggle(player)}
        />
        <IconButton name="next" label="Step forward" title="Step forward (→)" onClick={() => player.forward()} />
        {outline && <Places player={player} outline={outline} />}
      </div>
      <div class="exits">
        <button
          type="button"
          aria-label="Play on from here"
          title="Play on from here"
          onClick={() => (player.pause(), session.sheet.value = { name: "branch" })}
        >
          <Icon name="branch" /> <span class="wordy">Play on from here</span>
        </button>
        <button type="button" class="primary" title="Back to now (Esc)" onClick={() => player.leave()}>
          <span>
            Back to now {call && <small>{call}</small>}
          </span>
        </button>
      </div>
    </section>
  );
}

function Caption({ player }: { player: Player }) {
  const moment = player.moment.value, outline = player.past.outline.value, problem = player.problem.value;
  const told = player.told.value, line = moment?.status.log ?? 0;
  const turning = player.past.review.value?.turning_points.findIndex((each) => each.line === line) ?? -1;
  return (
    <p class="caption" role={player.playing.value ? undefined : "status"}>
      <b>{moment?.chapter}</b> {outline && abandonedAt(outline, line) && <mark>Abandoned line</mark>}{" "}
      {turning >= 0 && <mark>Turning point {turning + 1}</mark>} {problem
        ? <span class="refusal">{problem}</span>
        : told.map(({ text }) => text).join(" ") || (moment ? "The game is about to begin." : "Looking back…")}
    </p>
  );
}

/** Every mark on the slider, for a finger or a keyboard. */
function Places({ player, outline }: { player: Player; outline: Outline }) {
  const points = player.past.review.value?.turning_points ?? [];
  const groups: Record<string, [string, () => void][]> = {
    Chapters: [...outline.chapters, { title: "The latest move", line: outline.length }]
      .map(({ title, line }) => [title, () => player.seek(line)]),
    "Turning points": points.map(({ chapter, since, line }, index) => [
      `${index + 1}. ${chapter}`,
      () => player.watch(since, line),
    ]),
    "Abandoned lines": outline.abandoned.map(({ first, last }) => [
      `${chapterAt(outline, first - 1)?.title ?? "The start"}: ${plural(last - first + 1, "line")}`,
      async () => player.seek((await player.past.moment(first - 1).catch(() => null))?.next ?? last),
    ]),
  };
  function choose(place: string) {
    const [group, index] = place.split("/");
    groups[group][Number(index)][1]();
  }
  return (
    <Pick label="Go to" says="Go to" onPick={choose}>
      {Object.entries(groups).filter(([, places]) => places.length).map(([group, places]) => (
        <optgroup key={group} label={group}>
          {places.map(([label], index) => <option key={index} value={`${group}/${index}`}>{label}</option>)}
        </optgroup>
      ))}
    </Pick>
  );
}

const toggle = (player: Player) => player.playing.value ? player.pause() : player.play();

function shortcut(event: KeyboardEvent, player: Player) {
  const target = event.target as Element, outline = player.past.outline.value, line = player.line.value;
  // The board, the log and any dialog keep their own keys.
  if (event.altKey || event.ctrlKey || event.metaKey || !target.matches("body, .replay :is(input, button)")) return;
  const keys: Record<string, false | (() => void)> = {
    ArrowLeft: () => player.back(),
    ArrowDown: () => player.back(),
    ArrowRight: () => player.forward(),
    ArrowUp: () => player.forward(),
    PageUp: () => player.seek((outline && chapterAt(outline, line - 1)?.line) ?? 0),
    PageDown: () => player.seek(outline?.chapters.find((each) => each.line > line)?.line ?? outline?.length ?? 0),
    Home: () => player.seek(0),
    End: () => player.seek(outline?.length ?? 0),
    Escape: () => player.leave(),
    " ": !target.matches("button") && (() => toggle(player)),
  };
  const act = keys[event.key];
  if (!act) return;
  event.preventDefault();
  act();
}

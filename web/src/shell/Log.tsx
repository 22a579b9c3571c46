import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Line, messageOf } from "./api.ts";
import { Dice, faceWords, Modifiers, origin } from "./Dice.tsx";
import { classes, plural } from "./format.ts";
import { ReferenceLink } from "./Reference.tsx";
import { stillCounting, stretches } from "./rulings/abandoned.ts";
import { LineButtons } from "./rulings/LineButtons.tsx";
import type { Session } from "./session.ts";

const PAGE = 150;
const STEP = 600;
const MOST_UNFOLDED = 3;
const NOTE = "This is a note from the table, and not a rule of the game.";
const REASON = "This is what the computer meant to do, and the largest gain that it saw in it.";

export function Log({ session }: { session: Session }) {
  const held = () => session.replay.value?.lines ?? session.lines.value;
  const lines = held(), last = lines.at(-1)?.n ?? 0;
  const box = useRef<HTMLDivElement>(null), atEnd = useRef(true), fromBottom = useRef<number | null>(null);
  // A reader who has scrolled up keeps their place. At the end, only the latest lines are drawn.
  const pinned = useSignal<number | null>(null);
  const from = Math.min(pinned.value ?? Infinity, stillCounting(lines).at(-PAGE)?.n ?? 0);
  const shown = lines.slice(Math.max(0, from - (lines[0]?.n ?? 0))), first = shown[0]?.n ?? 1;

  useLayoutEffect(() => {
    const element = box.current!;
    const follow = () => atEnd.current && element.scrollTo(0, element.scrollHeight);
    const resizes = new ResizeObserver(follow);
    resizes.observe(element);
    if (atEnd.current) pinned.value = null;
    follow();
    return () => resizes.disconnect();
  }, [last]);
  useLayoutEffect(() => {
    if (fromBottom.current !== null) box.current!.scrollTo(0, box.current!.scrollHeight - fromBottom.current);
    fromBottom.current = null;
  }, [first]);

  function onScroll() {
    const { scrollTop, scrollHeight, clientHeight } = box.current!;
    atEnd.current = scrollHeight - scrollTop - clientHeight < 40;
    if (!atEnd.current) pinned.value ??= first;
  }

  async function earlier() {
    pinned.value = first;
    try {
      if (first === lines[0].n) await (session.replay.value ?? session).earlier();
    } catch (error) {
      session.problem.value = messageOf(error);
      return;
    }
    fromBottom.current = box.current!.scrollHeight - box.current!.scrollTop;
    pinned.value = Math.max(first - STEP, held()[0].n);
  }

  return (
    <div class="log" ref={box} onScroll={onScroll} role="log" aria-live="off" aria-label="What has happened">
      {!lines.length && <p class="quiet">What happens will be listed here. Open any line for its dice and rule.</p>}
      {first > 1 && <button type="button" class="link" onClick={earlier}>Show earlier lines</button>}
      {stretches(shown).flatMap(({ lines, abandoned }) =>
        abandoned && lines.length > MOST_UNFOLDED
          ? [
            <Fold
              key={`to ${lines.at(-1)!.n}`}
              session={session}
              lines={lines}
              cut={first > 1 && lines[0].n === first}
            />,
          ]
          : lines.map((line) => <Entry key={line.n} session={session} line={line} abandoned={abandoned} />)
      )}
    </div>
  );
}

/** A fold that is `cut` may have begun before the lines that are drawn. */
function Fold({ session, lines, cut }: { session: Session; lines: Line[]; cut: boolean }) {
  const open = useSignal(false);
  return (
    <details class="fold" onToggle={(event) => open.value = event.currentTarget.open}>
      <summary>
        <span>{cut && "At least "}{plural(lines.length, "line")} taken back</span>
      </summary>
      {open.value && lines.map((line) => <Entry key={line.n} session={session} line={line} abandoned />)}
    </details>
  );
}

function Entry({ session, line, abandoned }: { session: Session; line: Line; abandoned: boolean }) {
  const open = useSignal(false);
  const { thrown, text, facts } = line;
  const summary = useMemo(() => (
    <summary>
      {abandoned ? <del>{text}</del> : <span>{text}</span>}
      {thrown && <Dice thrown={thrown} />}
    </summary>
  ), [line, abandoned]);
  return (
    <details
      class={classes(thrown && "roll", typeof facts?.kind === "string" && `about-${facts.kind}`)}
      onToggle={(event) => open.value = event.currentTarget.open}
    >
      {summary}
      {open.value && <Why session={session} line={line} abandoned={abandoned} />}
    </details>
  );
}

function Why({ session, line, abandoned }: { session: Session; line: Line; abandoned: boolean }) {
  const rules = session.rules.value, { game } = session.status.peek(), { thrown, rule } = line;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current!.parentElement!.scrollIntoView({ block: "nearest" }), []);
  return (
    <div class="why" ref={box}>
      {abandoned && <p>This was taken back, and no longer counts.</p>}
      {thrown && (
        <p>
          {origin(thrown)} {faceWords(thrown)}
          {thrown.needs && `; needed ${thrown.needs}`}. <Modifiers modifiers={thrown.modifiers} />
        </p>
      )}
      {[...new Set([rule, ...thrown?.modifiers.map((each) => each.rule) ?? []])].map((id) => (
        <p key={id}>
          {rules[id] ?? (id === "reason" ? REASON : NOTE)}{" "}
          {id in rules && (
            <ReferenceLink game={game} path={`rules/${id}`}>
              <code>{id}</code>
            </ReferenceLink>
          )}
        </p>
      ))}
      <LineButtons session={session} line={line} />
    </div>
  );
}

import { classes, percent } from "../../shell/format.ts";
import { Icon } from "../../shell/Icon.tsx";
import { stepAmongButtons } from "../keys.ts";
import { Token } from "../Token.tsx";
import type { Character } from "../types.ts";
import type { Seat } from "./arrange.ts";
import type { Stage } from "./stage.ts";

const Caption = ({ seat, text }: { seat: Seat; text: string }) =>
  seat.caption
    ? <span class="tl-map-caption" aria-hidden="true" style={{ maxWidth: `${seat.caption}px` }}>{text}</span>
    : null;

interface PieceProps {
  stage: Stage;
  character: Character;
  seat: Seat;
  isTabStop: boolean;
}

function Piece({ stage, character, seat, isTabStop }: PieceProps) {
  const { id, name, side, health, conscious } = character;
  const { table, square } = stage, area = stage.area(character.area)!;
  const mark = stage.aiming?.characters.get(id), picked = table.picked.value.includes(id);
  const held = stage.carried.value?.id === id && stage.carried.value.at;
  const [x, y] = held ? [held[0] * square[0], held[1] * square[1]] : seat.at;
  const about = [
    side,
    health !== "unhurt" && health,
    !conscious && health !== "dead" && "unconscious",
    (area.hidden || character.shown === "hidden") && "hidden",
    `in ${stage.label(area.id)}`,
    mark?.chance && percent(mark.chance),
  ];
  return (
    <button
      type="button"
      class={classes(
        "tl-map-piece",
        held && "tl-map-carried",
        stage.mayMove(character) && "tl-map-movable",
        mark && "tl-map-target",
        mark?.chosen && "tl-map-targeted",
      )}
      style={{ ...stage.place({ x, y }), "--size": `${seat.size}px` }}
      data-who={id}
      title={name}
      tabindex={isTabStop ? 0 : -1}
      aria-pressed={picked}
      onClick={() => stage.tapToken(character)}
      onFocus={(event) =>
        event.currentTarget.matches(":focus-visible") && stage.camera.reveal([x / square[0], y / square[1]])}
    >
      <span class="unseen">{name}: {about.filter(Boolean).join(", ")}</span>
      <Token character={character} hidden={area.hidden} />
      <Caption seat={seat} text={name} />
      {mark?.chance && <span class="tl-map-chance" aria-hidden="true">{percent(mark.chance)}</span>}
    </button>
  );
}

/** The things, and the tokens. Those share one tab stop, and the arrow keys go between them. */
export function Pieces({ stage }: { stage: Stage }) {
  const { seats, props, plots } = stage.layout.value, { subject } = stage;
  const underRange = (area: string, { at: [, y], size }: Seat) => {
    const { foot } = plots.get(area)!;
    return subject && subject.area !== area && Math.abs(y + size / 2 - foot.y) < foot.h * 0.8;
  };
  const standing = stage.table.view.value.characters.filter(({ id }) => seats.has(id));
  const stop = standing.find((each) => each === subject) ?? standing.find(({ mine }) => mine) ?? standing[0];

  return (
    <>
      <div>
        {props.map(([{ name, area, hidden, live }, seat], n) => (
          <span
            key={n}
            role="img"
            class={classes("tl-map-thing", hidden && "tl-map-secret", live && "tl-map-live")}
            style={{ ...stage.place({ x: seat.at[0], y: seat.at[1] }), "--size": `${seat.size}px` }}
            aria-label={`${name}${live ? ", live" : hidden ? ", hidden" : ""}`}
          >
            <Icon name={live ? "grenade" : hidden ? "hidden" : "thing"} />
            {!underRange(area, seat) && <Caption seat={seat} text={name} />}
          </span>
        ))}
      </div>
      <div onKeyDown={stepAmongButtons}>
        {standing.map((each) => (
          <Piece key={each.id} stage={stage} character={each} seat={seats.get(each.id)!} isTabStop={each === stop} />
        ))}
      </div>
    </>
  );
}

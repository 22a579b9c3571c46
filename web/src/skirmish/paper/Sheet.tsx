import type { Schemas } from "../../shell/api.ts";
import { capital, plural } from "../../shell/format.ts";
import { List } from "../Briefing.tsx";
import { placed, rings } from "../geometry.ts";
import type { Layout } from "../setup/asking.ts";
import { Table } from "../setup/Table.tsx";
import { Tallies } from "./Card.tsx";

interface Props {
  layout: Layout;
  papers: Schemas["skirmish.Papers"];
}

/** The scenario: its story and rules, and then its map with what to measure. */
export function Sheet({ layout, papers }: Props) {
  const { briefing, map } = layout, [width, depth] = map.size;
  const parts = { "How to win": briefing.scoring, "Special rules": briefing.notes, "The rules in full": papers.rules };
  return (
    <>
      <section class="leaf" aria-label="Scenario sheet">
        <p class="eyebrow">{briefing.setting}</p>
        <h2>{briefing.name}</h2>
        <p>{briefing.story}</p>
        <Plan layout={layout} papers={papers} />
        <p class="small">
          The table is {width / 100}" by{" "}
          {depth / 100}", and north is up. A point such as (12, 30) is 12" from the west edge and 30" from the south.
        </p>
        {briefing.sides.map(({ id, name, goal }, index) => (
          <p key={id} class={`side-${index} starts`}>
            <b>{name}.</b> They start {papers.rosters[index].zone}. {goal}
          </p>
        ))}
      </section>
      <section class="leaf runs-on" aria-label="Rules and measurements">
        {Object.entries(parts).filter(([, lines]) => lines.length).map(([title, lines]) => (
          <div key={title}>
            <h3>{title}</h3>
            <List items={lines} />
          </div>
        ))}
        {papers.pieces.length > 0 && <h3>Measurements</h3>}
        <ol class="measured">
          {papers.pieces.map(({ name, where }, index) => (
            <li key={index}>
              <b>{name}:</b> {where}
            </li>
          ))}
        </ol>
      </section>
    </>
  );
}

function Plan({ layout, papers }: Props) {
  const [width, depth] = layout.map.size,
    unit = Math.max(width, depth) / 62,
    step = Math.max(width, depth) > 7200 ? 1200 : 600;
  const ticks = (length: number) => Array.from({ length: Math.floor(length / step) + 1 }, (_, index) => index * step);
  return (
    <div class="plan" style={{ width: `min(100% - 16mm, ${150 * width / depth}mm)` }}>
      <Table layout={layout} />
      <svg
        viewBox={`0 ${-depth} ${width} ${depth}`}
        font-size={unit * 1.2}
        text-anchor="middle"
        dominant-baseline="central"
        aria-hidden="true"
      >
        <path
          class="ruled"
          d={[...ticks(width).map((x) => `M${x} 0V${-depth}`), ...ticks(depth).map((y) => `M0 ${-y}H${width}`)].join(
            "",
          )}
        />
        {ticks(width).map((x) => <text key={x} x={x} y={unit * 1.2}>{x / 100}"</text>)}
        {ticks(depth).map((y) => <text key={y} x={-unit * 1.6} y={-y}>{y / 100}"</text>)}
        {papers.pieces.map(({ outline }, index) => <path key={index} class="zoned" d={rings(outline)} />)}
        {papers.pieces.map(({ at }, index) => (
          <g key={index} transform={placed(at)}>
            <circle r={unit * 0.85} />
            <text font-size={unit}>{index + 1}</text>
          </g>
        ))}
      </svg>
    </div>
  );
}

/** A page for one side, with a row of boxes for each model. */
export function Roster({ layout, papers, side, secrets }: Props & { side: number; secrets: boolean }) {
  const { name, goal } = layout.briefing.sides[side], { lines, briefing, ...roster } = papers.rosters[side];
  const total = (of: (line: typeof lines[number]) => number) =>
    lines.reduce((sum, line) => sum + line.count * of(line), 0);
  return (
    <section class="leaf mustered" aria-label={`Roster: ${name}`}>
      <p class="eyebrow">{layout.briefing.name}</p>
      <h2>{name}</h2>
      <p>
        <b>{plural(total(() => 1), "model")}, {plural(total(({ card }) => card.points), "point")}.</b> {goal}
      </p>
      {briefing && <p>{briefing}</p>}
      {secrets && roster.secrets.length > 0 && (
        <div class="secret">
          <h3>For this side's eyes only</h3>
          <List items={roster.secrets} />
        </div>
      )}
      {lines.map((line, index) => <Squad key={index} {...line} />)}
    </section>
  );
}

function Squad({ count, starts, card }: Props["papers"]["rosters"][number]["lines"][number]) {
  const { model, points } = card;
  const weapons = model.weapons.map(({ name, range, hit, strength, effects }) =>
    `${name} (${[range, hit, `Str ${strength}`, ...effects.map(({ label }) => label)].join(", ")})`
  );
  return (
    <article>
      <h3>
        {count > 1 && `${count} × `}
        {model.name} <small>{plural(points, "point")}{count > 1 && " each"}{starts && `. ${capital(starts)}`}</small>
      </h3>
      <p>
        {Object.entries(model.stats).map(([stat, value]) => (
          <span key={stat} class="stat">
            {stat} <b>{value}</b>
          </span>
        ))}
      </p>
      <p class="small">{[...weapons, ...model.abilities.map(({ label }) => label)].join(" · ")}</p>
      <p class="tallies">
        {Array.from({ length: count }, (_, each) => (
          <span key={each}>
            <Tallies card={card} label={count > 1 ? `${each + 1}:` : "Hits"} />
          </span>
        ))}
      </p>
    </article>
  );
}

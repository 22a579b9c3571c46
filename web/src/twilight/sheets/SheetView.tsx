import "./sheet.css";
import { capital, classes } from "../../shell/format.ts";
import { listed } from "../../shell/together/names.ts";
import { type Attribute, ATTRIBUTES, type Character, type Of } from "../types.ts";

interface Props {
  sheet: Of<"Sheet">;
  figures: Of<"Figures">;
  /** The one in a campaign that it belongs to. */
  character?: Character;
  onTick?(skill: string, on: boolean): void;
}

export function SheetView({ sheet, figures, character, onTick }: Props) {
  const scores = [
    ...(Object.keys(ATTRIBUTES) as Attribute[]).map((name) => ({ name, short: ATTRIBUTES[name], value: sheet[name] })),
    { name: "initiative", short: "Init", value: sheet.initiative },
  ];
  const note = (title: string, text?: string) => (
    <section aria-label={title} class={classes("tw-note", !text && "blank")}>
      <h3 class="eyebrow">{title}</h3>
      <p class={classes(title === "Wounds" && "harmful")}>{text}</p>
    </section>
  );
  return (
    <div class="tw-sheet">
      {sheet.about && <p class="tw-about">{sheet.about}</p>}
      <dl class="tw-scores">
        {scores.map(({ name, short, value }) => (
          <div key={name}>
            <dt>
              <abbr title={capital(name)}>{short}</abbr>
            </dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <section aria-label="Skills">
        <h3 class="eyebrow">Skills{character && ", ticked when used"}</h3>
        <ul class="tw-skills">
          {figures.skills.map(({ name, own, level }) => {
            const ticked = !!character?.ticks.includes(name),
              native = sheet.native?.some((each) => name === `Language (${each})`);
            return (
              <li key={name} class={classes(!level && "tw-unprinted")}>
                <label>
                  {character && (
                    <input
                      type="checkbox"
                      checked={ticked}
                      disabled={!onTick}
                      onChange={() => onTick?.(name, !ticked)}
                    />
                  )}
                  <span>
                    {name} <small class="quiet">{native ? "native" : level > own && `own ${own}`}</small>{" "}
                    {character?.secret_ticks.includes(name) && (
                      <span class="rp-badge tw-unprinted">used in secret</span>
                    )}
                  </span>
                  <b>{level}</b>
                </label>
              </li>
            );
          })}
        </ul>
        <p class="quiet small">
          Any other skill is 0.{figures.skills.some(({ own, level }) => level > own) &&
            " A branch works at half the best of its cascade."} Swimming endurance is {figures.endurance}.
        </p>
      </section>
      {figures.weapons.length > 0 && (
        <section aria-label="Weapons">
          <h3 class="eyebrow">Weapons</h3>
          {figures.weapons.map(({ name, skill, details }) => (
            <p key={name}>
              <b>{name}</b> {character?.jammed.includes(name) && <span class="rp-badge harmful">Jammed</span>}{" "}
              <span class="quiet small">{[skill, ...details].filter(Boolean).join(" · ")}</span>
            </p>
          ))}
        </section>
      )}
      {character && (
        <section aria-label="Experience">
          <h3 class="eyebrow">Experience</h3>
          <PointsHeld points={character.points} />
        </section>
      )}
      <div class="tw-notes">{note("Gear", sheet.gear)} {note("Wounds", sheet.wounds)} {note("Notes", sheet.notes)}</div>
    </div>
  );
}

export function PointsHeld({ points: { fresh, used, saved, initiative, tied } }: { points: Of<"Points"> }) {
  const pools: [number, string][] = [
    [saved, "for any skill held"],
    [
      fresh,
      used.length
        ? `from the last evening, for ${listed(used, "disjunction")}`
        : "from the last evening, in which no skill was used: free after the next",
    ],
    ...Object.entries(tied).map(([skill, held]): [number, string] => [held, `for ${skill} only`]),
    [initiative, "for Initiative"],
  ];
  const held = pools.filter(([count]) => count);
  return !held.length ? <p class="quiet">No points to spend.</p> : (
    <ul class="tw-points">
      {held.map(([count, use]) => (
        <li key={use}>
          <b>{count}</b> {use}
        </li>
      ))}
    </ul>
  );
}

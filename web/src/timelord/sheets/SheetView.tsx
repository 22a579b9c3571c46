import type { ComponentChildren } from "preact";
import "./sheet.css";
import { capital, classes, plural } from "../../shell/format.ts";
import type { Character, Sheet } from "../types.ts";
import { COMMON, type Figures, useCheck, type WholeSheet } from "./desk.ts";

const SOURCES = {
  book: "From the rulebook",
  recovered: "Recovered from other sources",
  assumed: "Assumed numbers",
};

interface Props {
  sheet: Sheet;
  /** Whose it is in a campaign, where there are Wounds, and house rules may move their limits. */
  character?: Character;
}

export function SheetView({ sheet, character }: Props) {
  const { answer, problem, waiting } = useCheck(sheet);
  if (problem && !waiting) return <p class="refusal" role="alert">{problem}</p>;
  if (!answer?.sheet || !answer.figures) return <div class="tl-sheet tl-sheet-awaited" aria-busy="true" />;
  return <SheetBody sheet={answer.sheet} figures={answer.figures} character={character} />;
}

export function SheetBody({ sheet: given, figures, character }: Props & { figures: Figures }) {
  const sheet = given as WholeSheet, carried = [...sheet.items, ...sheet.kit.map(capital)];
  const notes = Object.entries(sheet.terrain).map(([ground, cost]) => `${capital(ground)}: costs ${cost} to cross`);
  if (!sheet.hands) notes.push("Has no hands");
  if (sheet.regenerations !== null) notes.push(`${plural(sheet.regenerations, "regeneration")} used`);
  if (sheet.becomes) notes.push(`Next body: ${sheet.becomes}`);
  return (
    <div class="tl-sheet">
      <p class="tl-sheet-marks">
        <span class="eyebrow">{sheet.role}</span>
        {sheet.source && <span class="modifier">{SOURCES[sheet.source]}</span>}
      </p>
      {sheet.about && <p class="tl-sheet-about">{sheet.about}</p>}
      <dl class="tl-commons">
        {COMMON.map((ability) => (
          <div key={ability}>
            <dt>{capital(ability)}</dt>
            <dd>
              {sheet[ability]}
              {ability === "move" && figures.move !== sheet.move && <small>{figures.move} in armour</small>}
            </dd>
          </div>
        ))}
      </dl>
      <Wounds
        wounds={character?.wounds}
        light={character?.light ?? figures.light}
        most={character?.most ?? figures.most}
      />
      <div class="tl-sheet-columns">
        <div>
          <Part title="Special abilities" columns={["Sum", "Total"]}>
            {figures.specials.map(({ name, subject, parent, value, total }) => (
              <Row key={name + subject} name={subject ? `${name} (${subject})` : name}>
                <td class="tl-sum">{parent} + {value}</td>
                <td>{total}</td>
              </Row>
            ))}
          </Part>
        </div>
        <div>
          <Combat sheet={sheet} figures={figures} />
          <List title="Carries" lines={carried} />
          <List title="Also" lines={notes} />
        </div>
      </div>
    </div>
  );
}

function Combat({ sheet, figures }: { sheet: WholeSheet; figures: Figures }) {
  const defences = [
    { name: "Doing nothing", defence: figures.basic },
    { name: "Dodging or evading", defence: figures.dodging },
    ...figures.parries.map(({ weapon, defence }) => ({ name: "Parrying", note: weapon, defence })),
  ];
  return (
    <>
      <Part title="Attacks" columns={["Attack", "Wounds", "Range"]}>
        {figures.attacks.map(({ use, label, attack, wounds, range, note }) => (
          <Row key={use} name={label} note={note}>
            <td>{attack}</td>
            <td>{wounds}</td>
            {range ? <td>{range}</td> : <td class="tl-sum">close</td>}
          </Row>
        ))}
      </Part>
      <Part title="Defences" columns={["Defence"]}>
        {defences.map(({ defence, ...words }, index) => (
          <Row key={index} {...words}>
            <td>{defence}</td>
          </Row>
        ))}
      </Part>
      <Part title="Armour" columns={["Covers", "Value"]}>
        {sheet.armour.map(({ name, value, covers, against }, index) => (
          <Row key={index} name={name} note={against && `better against ${against}`}>
            <td class="tl-sum">{covers === "full" ? "all" : covers}</td>
            <td>{value}</td>
          </Row>
        ))}
      </Part>
      <List title="Shield" lines={sheet.shield === "none" ? [] : [capital(sheet.shield)]} />
      <Part title="Weak points" columns={["Size", "Armour"]}>
        {sheet.weak_points.map(({ name, size, armour, only }) => (
          <Row key={name} name={capital(name)} note={only && `only against ${only}`}>
            <td>{size}</td>
            <td>{armour}</td>
          </Row>
        ))}
      </Part>
    </>
  );
}

function Wounds({ wounds, light, most }: { wounds?: number; light: number; most: number }) {
  const boxes = Array.from({ length: most }, (_, index) => index + 1);
  return (
    <div class="tl-sheet-wounds">
      <h3 class="eyebrow">Wounds{wounds !== undefined && <span>: {wounds || "none"}</span>}</h3>
      <div aria-hidden="true">
        {boxes.map((box) => (
          <i key={box} class={classes(box > light && "tl-grave", box <= (wounds ?? 0) && "tl-taken")}>{box}</i>
        ))}
      </div>
      <p class="quiet small">Above {light} is serious, and above {most} kills.</p>
    </div>
  );
}

function Part({ title, columns, children }: { title: string; columns: string[]; children: ComponentChildren[] }) {
  return !children.length ? null : (
    <table aria-label={title}>
      <thead>
        <tr>
          <th scope="col" class="eyebrow">{title}</th>
          {columns.map((name) => <th key={name} scope="col">{name}</th>)}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

const Row = ({ name, note, children }: { name: string; note?: string; children: ComponentChildren }) => (
  <tr>
    <th scope="row">{name} {note && <small>({note})</small>}</th>
    {children}
  </tr>
);

function List({ title, lines }: { title: string; lines: string[] }) {
  return !lines.length ? null : (
    <div class="tl-sheet-list">
      <h3 class="eyebrow">{title}</h3>
      <ul>{lines.map((line, index) => <li key={index}>{line}</li>)}</ul>
    </div>
  );
}

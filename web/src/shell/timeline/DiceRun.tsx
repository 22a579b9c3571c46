import type { ComponentChildren } from "preact";
import type { Schemas } from "../api.ts";
import { plural } from "../format.ts";

type Luck = Schemas["Luck"];

// In standard deviations: one kind of roll in twenty is this far out by chance.
const NOTABLE = 2;

const figure = (amount: number) => amount.toLocaleString("en-GB", { maximumFractionDigits: 1 });

/** How one side's dice ran. */
export function DiceRun({ luck, side }: { luck: Luck; side: ComponentChildren }) {
  const { verdict, luckier_than, kinds, faces } = luck;
  return (
    <div class="card">
      <h4>{side}</h4>
      <p class="verdict">{verdict}</p>
      {luckier_than !== null && (
        <svg class="scale" aria-hidden="true">
          <rect x="3%" y={5} width="94%" height={6} rx={3} />
          <line x1="50%" x2="50%" y1={1} y2={15} />
          <circle cx={`${3 + 94 * luckier_than}%`} cy={8} r={7} />
          <text x="3%" y={29}>Unlucky</text>
          <text x="97%" y={29} text-anchor="end">Lucky</text>
        </svg>
      )}
      <p class="small">{summary(luck)}</p>
      {kinds.length > 0 && (
        <table>
          <thead>
            <tr>
              {["Roll", "Times", "Got", "Expected"].map((each) => <th key={each} scope="col">{each}</th>)}
            </tr>
          </thead>
          <tbody>
            {kinds.map(({ why, rolls, got, expected, unwanted, score }) => (
              <tr key={`${why} ${unwanted}`}>
                <th scope="row">
                  {why} {unwanted && <small class="quiet">(less is better)</small>}
                  {Math.abs(score ?? 0) >= NOTABLE && <mark>{score! > 0 ? "lucky" : "unlucky"}</mark>}
                </th>
                <td>{rolls}</td>
                <td>{figure(got)}</td>
                <td>{figure(expected)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {faces.map((each) => <Faces key={each.sides} {...each} />)}
    </div>
  );
}

function summary({ rolls, surplus, typed, neutral, overruled }: Luck): string {
  const gap = figure(Math.abs(surplus)), successes = `${gap} ${gap === "1" ? "success" : "successes"}`;
  const went = gap === "0" ? "went just as" : `came to ${successes} ${surplus > 0 ? "more" : "fewer"} than`;
  const left = [neutral && `${neutral} neither good nor bad`, overruled && `${overruled} overruled`].filter(Boolean);
  return [
    rolls && `${plural(rolls, "roll")}${typed ? `, ${typed} with real dice,` : ""} ${went} expected.`,
    left.length && `Left out: ${left.join(", and ")}.`,
  ].filter(Boolean).join(" ");
}

// Beyond this many sides, the bars are too thin to be labelled one by one.
const MOST_LABELLED = 12;

function Faces({ sides, counts }: Luck["faces"][number]) {
  const dice = counts.reduce((sum, count) => sum + count), most = Math.max(1, ...counts);
  const y = (count: number) => 56 - 42 * count / most, x = (place: number) => `${100 * place / sides}%`;
  const told = counts.flatMap((count, index) => count ? `${index + 1} came up ${plural(count, "time")}` : []);
  return (
    <figure>
      <svg class="faces" role="img" aria-label={told.join(", ")}>
        {counts.map((count, index) => (
          <g key={index}>
            <rect x={x(index + .15)} y={y(count)} width={x(.7)} height={56 - y(count)} />
            {sides <= MOST_LABELLED && (
              <>
                <text x={x(index + .5)} y={70} class="face">{index + 1}</text>
                <text x={x(index + .5)} y={10}>×{count}</text>
              </>
            )}
          </g>
        ))}
        <line x2="100%" y1={y(dice / sides)} y2={y(dice / sides)} />
      </svg>
      <figcaption class="quiet small">The faces of {dice} D{sides}. The line is an even share.</figcaption>
    </figure>
  );
}

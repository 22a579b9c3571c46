import { BlastArt } from "../art/mod.ts";
import { between, line, placed } from "../geometry.ts";
import type { Stage } from "../stage.ts";

export function Effects({ stage }: { stage: Stage }) {
  const effect = stage.effect.value;
  if (!effect) return null;
  if (effect.kind === "trail") return <path class="trail" d={line(effect.path)} />;
  if (effect.kind === "burst") {
    const { at, radius, style, share } = effect;
    if (style === "blast") {
      return (
        <g transform={`${placed(at)} scale(${0.3 + 0.7 * share})`}>
          <BlastArt radius={radius} />
        </g>
      );
    }
    return (
      <circle
        class={`burst ${style}`}
        transform={placed(at)}
        r={radius * (0.3 + 0.7 * share)}
        opacity={1 - share ** 3}
      />
    );
  }
  const { from, to, style, share } = effect;
  const head = between(from, to, share);
  return (
    <g class={`shot ${style}`}>
      <path d={line([from, head])} />
      <circle
        transform={placed(head)}
        r={share < 1 ? 16 + (style === "explosive" ? 26 * Math.sin(share * Math.PI) : 0) : 74}
        class={share < 1 ? "flying" : "struck"}
      />
    </g>
  );
}

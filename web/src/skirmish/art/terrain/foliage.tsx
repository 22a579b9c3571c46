import { clump, sunlit } from "../paths.ts";
import { deal, type Random, type Spot } from "../scatter.ts";

interface Props {
  spots: Spot[];
  /** One colour class for each storey, lowest first. */
  tones: string[];
  lobes: number;
  /** How far the shadow falls. */
  height: number;
  random: Random;
}

/** Any number of trees or bushes in four paths for each tone. */
export function foliage({ spots, tones, lobes, height, random }: Props) {
  return (
    <>
      {deal(spots, tones.length).map((storey, i) => {
        const crowns = storey.map((spot) => clump(spot, lobes, random)).join("");
        const lit = (size: number, count: number) => storey.map((s) => clump(sunlit(s, size), count, random)).join("");
        return (
          <g key={i} class={`art-${tones[i]}`}>
            <path class="art-shadow" d={crowns} transform={`translate(${height} ${height})`} />
            <path class="art-leaf-shade" d={crowns} />
            <path class="art-leaf" d={lit(0.76, lobes - 1)} />
            <path class="art-leaf-sun" d={lit(0.4, Math.max(5, lobes - 4))} />
          </g>
        );
      })}
    </>
  );
}

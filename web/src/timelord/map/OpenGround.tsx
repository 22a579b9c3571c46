import type { Stage } from "./stage.ts";

const FAR =
  "M0 100V58Q70 10 150 50Q210 70 290 36Q350 14 430 52Q520 76 610 26Q670 0 750 46Q810 68 880 40Q940 20 1000 50V100z";
const NEAR = "M0 100V80Q90 56 190 76T400 72T610 80T820 68T1000 78V100z";
const TUFT = "l-3-7m3 7v-10m0 10l4-7";

/** The sky and hills behind a scene that has no map. */
export function Horizon({ stage }: { stage: Stage }) {
  return (
    <div class="tl-map-sky" style={{ height: `${stage.camera.corner.value[1]}px` }}>
      <svg viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={FAR} />
        <path d={NEAR} />
      </svg>
    </div>
  );
}

/** Its areas are lanes, with a marker post between each and the next. */
export function OpenGround({ stage }: { stage: Stage }) {
  const [wide, tall] = stage.square, post = stage.line.value;
  return (
    <svg class="tl-map-layer tl-map-lanes" viewBox={`0 0 ${stage.size.join(" ")}`} preserveAspectRatio="none">
      {stage.areas.map(({ id }, n) => {
        const tufts = [1, 2, 3].map((k) => `M${(n + 0.15 + (n * 3 + k * 5) % 8 / 10) * wide} ${k * tall / 3.7}${TUFT}`);
        return (
          <g key={id}>
            {n % 2 === 0 && <rect x={n * wide} width={wide} height={tall * 2} />}
            <path class="tl-map-tufts" d={tufts.join("")} />
            {n > 0 && (
              <path
                class="tl-map-post"
                d={`M${n * wide} 2v${-post}l${post / 2} ${post / 5}l${-post / 2} ${post / 5}`}
              />
            )}
          </g>
        );
      })}
    </svg>
  );
}

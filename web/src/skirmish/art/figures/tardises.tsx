// These are seen from the front, like the models, because nobody would know one from above.
import { Dots, Line, Pair, Tint } from "../pen.tsx";

const BLUE = "#1c4fa3";

const policeBox = () => (
  <>
    <path d="M-2.5-40h5v7h-5z" fill="#fff" />
    <path d="M-16-28v-3L0-35l16 4v3z" fill={BLUE} />
    <path d="M-19-28h38v60h-38zM-22 31h44v4h-44z" fill={BLUE} />
    <path d="M-17-27h34v6h-34z" fill="#14141a" />
    <Line d="M-13-24h5m2 0h7m4 0h8" stroke="#fff" width={1.8} />
    <Line d="M0-20v51" />
    <Pair>
      <Tint d="M3-18h12v10H3z" fill="#f2fbff" />
      <Line d="M7-18v10M11-18v10M3-13h12" stroke={BLUE} width={0.9} />
      <Tint d="M3-5h12v9H3zM3 7h12v9H3zM3 19h12v9H3z" fill="#123672" />
    </Pair>
    <Tint d="M-13-4h8v7h-8z" fill="#fff" />
  </>
);

const column = () => (
  <>
    <path d="M-12-23h24l2 50h-28z" fill="#ece7d8" />
    <Line d="M-7-18l-1 44M0-18v44M7-18l1 44" stroke="#a8a08a" width={2} />
    <path d="M-17 26h34v5h-34zM-20 31h40v5h-40zM-18-35h36v5h-36zM-17-30h34v9h-34z" fill="#ece7d8" />
    <Dots at={[-18, -23, 18, -23]} r={6.5} fill="#ece7d8" />
    <Pair>
      <Line d="M18-23a1.5 1.5 0 0 1 3 0a3 3 0 0 1-6 0q0-3 2-4" stroke="#77705c" />
    </Pair>
  </>
);

export const TARDISES = { tardis: policeBox, "master-tardis": column };

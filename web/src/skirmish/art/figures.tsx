import type { ComponentChildren } from "preact";
import { Eyes, Head, INK, Line, Nose, Shoulders } from "./anatomy.tsx";

export interface Figure {
  /** At a distance this colour and the shape of the hair or hat are all that can be seen. */
  backdrop: string;
  draw: () => ComponentChildren;
}

const doctor: Figure = {
  backdrop: "#6a2ea0",
  draw: () => (
    <>
      <path d="M-31 23L-30 3-10 13H10L30 3 31 23z" fill="#f0443c" />
      <Shoulders fill="#8e1533" />
      <path
        d="M-16 5c-9 1-13-7-9-13c-7-6-4-15 2-17c0-9 9-14 16-11c6-6 16-4 19 2c9-1 14 6 12 12c6 4 6 12 1 15c3 7-2 13-9 12z"
        fill="#fbfaf5"
      />
      <Head />
      <path
        d="M-18-9c-5-14 2-23 12-22c12-5 28 3 24 22c-4-3-5-7-6-11c-6 3-12 1-15-2c-3 3-7 3-9 2c-1 5-3 9-6 11z"
        fill="#fbfaf5"
        stroke="none"
      />
      <Line
        d="M-16-11q3-4 4-9q5 1 9-2q6 5 15 2q1 5 4 9M-3-22q-1-8 8-10M-19-19q0-7 7-9M13-27q6 1 7 8"
        stroke="#9c98ab"
      />
      <Eyes frown={-1} brows="#77727f" />
      <Line d="M0-6l4 9-4.5 1M-7 2q-2 3-2 6M8 2q2 3 1 6" stroke="#a9694a" />
      <Line d="M-5 8q5 3.5 10-.5" />
      <path d="M-9 15l9 4 9-4q7 6 1 9q6 5-1 8q4 5-3 7L0 43l-6-4q-7-2-3-7q-7-3-1-8q-6-3 1-9z" fill="#fff" />
      <Line d="M0 20v19M-7 25q4 3 7-1q3 4 7 1M-6 32q3 3 6-1q3 4 6 1" stroke="#9c98ab" />
    </>
  ),
};

const scientist: Figure = {
  backdrop: "#6fe0d2",
  draw: () => (
    <>
      <Shoulders fill="#fff" />
      <path
        d="M0-36c-17 0-24 12-24 28c0 12 0 18-6 21c4 9 16 8 21 3H9c5 5 17 6 21-3c-6-3-6-9-6-21c0-16-7-28-24-28z"
        fill="#b5441a"
      />
      <path d="M-9 18L0 41 9 18z" fill="#17706e" />
      <Line d="M-11 18l-6 10 6 1-2 4L0 42l13-9-2-4 6-1-6-10" stroke="#7d8794" />
      <Head fill="#f9d7ba" />
      <path d="M-19 2c-5-24 4-33 19-33s24 9 19 33c-4-6-6-14-12-23C2-14-8-13-14-11z" fill="#b5441a" stroke="none" />
      <Line d="M3-29q-14 1-19 12M11-27q8 7 9 18" stroke="#e8813f" width={2.2} />
      <Eyes frown={-0.5} brows="#7c2c10" />
      <Line d="M-7-5.5l-4-1M7-5.5l4-1" />
      <Line d="M1 0l1 3h-2.5" stroke="#b97c5c" />
      <path d="M-5 8q5-2 10 0q-5 6-10 0z" fill="#c8404b" stroke="none" />
    </>
  ),
};

const brigadier: Figure = {
  backdrop: "#ffcf3f",
  draw: () => (
    <>
      <Shoulders fill="#6f5a30" />
      <path d="M-10 15L0 39 10 15z" fill="#e3d3a2" />
      <path d="M-2.5 23h5l1.5 9-4 7-4-7z" fill="#4b3c1e" />
      <path d="M-15 18l5-1 4 11-5 1zM15 18l-5-1-4 11 5 1z" fill="#dc2a2a" />
      <Line d="M12 33h4" stroke="#e5484d" width={3} />
      <Line d="M17 33h4" stroke="#8fc7ff" width={3} />
      <Head />
      <Eyes frown={1} />
      <Nose />
      <path d="M0 4q-8-2-11 5q7 1 11-1.5q4 2.5 11 1.5Q8 2 0 4z" fill={INK} />
      <path d="M-17-19L-28-26Q-22-36 0-37Q22-36 28-26L17-19z" fill="#6f5a30" />
      <path d="M-18-23q18-5 36 0l-1 8h-34z" fill="#dc2a2a" />
      <path d="M-19-15q19-6 38 0q-4 6-19 6t-19-6z" fill="#2c2118" />
      <path d="M0-33l4.5 6L0-21l-4.5-6z" fill="#ffe07a" stroke-width="1" />
    </>
  ),
};

const soldier: Figure = {
  backdrop: "#2c5a2a",
  draw: () => (
    <>
      <Shoulders fill="#84914a" />
      <path d="M-10 14l10 9-8 4-6-9zM10 14L0 23l8 4 6-9z" fill="#a5b065" />
      <Head />
      <Eyes frown={1.5} brows="#4a2f1b" />
      <Nose />
      <Line d="M-4 9h8" />
      <path d="M17-15C26-28 12-36-3-35C-18-34-30-22-27-12q4 4 11-3z" fill="#dcc48b" />
      <Line d="M-16-14q16-6 32-2" stroke="#3a2c1a" width={3.6} />
      <circle cx="8" cy="-25" r="4.6" fill="#fff" />
      <Line d="M4-25h8M8-29v8" width={0.9} />
      <g transform="rotate(-20 0 28)">
        <path
          d="M-26 24H30v2h8v3h-8v3H7v10H1V32h-10l-2 7h-6l1-7h-10z"
          fill="#25282e"
          stroke="#c9d0c4"
          stroke-width="1"
        />
        <Line d="M13 28h.1m4 0h.1m4 0h.1m4 0h.1" stroke="#c9d0c4" width={2} />
      </g>
    </>
  ),
};

const grenadier: Figure = {
  backdrop: "#ff7f27",
  draw: () => (
    <>
      <Shoulders fill="#667238" />
      <Line d="M-17 19l20 22" stroke="#d3c08a" width={5} />
      <g transform="translate(-5 0)">
        <Head fill="#a8714a" />
        <Eyes frown={2} />
        <Line d="M.5-3l2.5 6h-4" stroke="#5d3820" />
        <Line d="M-4 9h8M-15-8Q-13 15 0 16Q13 15 15-8" width={1.6} />
        <path d="M-21-16c0-27 42-27 42 0l6 7Q0-15-27-9z" fill="#3f5128" />
        <Line d="M-16-25l9 10m-1-17l15 17m-4-18l14 15M16-25L7-15M8-32L-7-15m4-18l-14 15" stroke="#8b9c57" width={1} />
      </g>
      <path d="M9 25q11-6 22 0q-3 9-12 13q-9-3-10-13z" fill="#a8714a" />
      <path d="M18-6h9v8h-9z" fill="#e2e6e6" />
      <ellipse cx="22.5" cy="15" rx="13" ry="15.5" fill="#222b20" stroke="#fff3d6" stroke-width="1.8" />
      <Line d="M12 9h21M10 16h25M13 23h19M19 1q-4 14 0 28M26 1q4 14 0 28" stroke="#8b9c57" />
      <circle cx="31" cy="-6" r="4.5" fill="none" stroke="#fff" stroke-width="2" />
    </>
  ),
};

const auton: Figure = {
  backdrop: "#40101a",
  draw: () => (
    <>
      <Shoulders fill="#2f62c4" />
      <path d="M-7 8v13H7V8z" fill="#dbb5a4" />
      <path d="M-12 14L0 22l12-8 4 7-9 7-7-6-7 6-9-7z" fill="#5c8ce6" />
      <Line d="M0 23v19" />
      <path d="M-18-14c0-28 36-28 36 0C18 3 9 16 0 16S-18 3-18-14z" fill="#f7dfd2" />
      <path d="M7-33c17 8 13 42-5 48C12 2 16-18 7-33z" fill="#dbb5a4" stroke="none" />
      <Line d="M-12-19q1-8 8-10" stroke="#fff" width={4} />
      <path d="M-13-9q6-4 10 2q-6 4-10-2zM13-9q-6-4-10 2q6 4 10-2z" fill={INK} />
      <Line d="M0-5l2 7h-3.5M-4 8h8" stroke="#b38a7a" />
      <path d="M13 25h16l-2 9-12 5z" fill="#e9c9b9" />
      <circle cx="23" cy="18" r="10" fill="#f7dfd2" />
      <circle cx="23" cy="18" r="5.5" fill={INK} stroke="#8e979f" stroke-width="2.4" />
      <circle cx="23" cy="18" r="2.2" fill="#ff6a3d" stroke="none" />
    </>
  ),
};

const stranger: Figure = {
  backdrop: "#b4bcc6",
  draw: () => (
    <>
      <Shoulders fill="#4b5563" />
      <Head />
      <path d="M-16-7c-7-32 39-32 32 0l-4-12q-12 4-24 0z" fill="#4a3524" />
      <Eyes />
      <Nose />
      <Line d="M-4 9h8" />
    </>
  ),
};

const FIGURES = new Map(Object.entries({ doctor, scientist, brigadier, soldier, grenadier, auton }));

export const figureFor = (token: string): Figure => FIGURES.get(token) ?? stranger;

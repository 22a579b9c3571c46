import type { ComponentChildren } from "preact";
import { classes } from "../shell/format.ts";
import type { Card } from "./types.ts";

const SOURCES: Partial<Record<Card["source"], string>> = { invented: "Invented", assumed: "Assumed", own: "Yours" };

export function Icons({ card }: { card: Card }) {
  return (
    <span class="td-icons">
      {card.icons.map(({ id, icon, text, spent }) => (
        <span key={id} class={classes("td-icon", spent && "td-spent")}>
          {icon.colours.map((colour) => <i key={colour} class={`td-${colour}`} />)}
          <span>{icon.name && `${icon.name}: `}{text}{icon.assumed && "*"}</span>
          {spent && <span class="unseen">(used)</span>}
        </span>
      ))}
    </span>
  );
}

export function Title({ card }: { card: Card }) {
  const tags = [card.part_time && "Part-Time", card.once && "One use", SOURCES[card.source]].filter(Boolean);
  return (
    <span class="td-title">
      <b>{card.name}</b> {tags.map((tag, index) => <small key={index} class="td-tag">{tag}</small>)}
    </span>
  );
}

export function CardList({ of, more }: { of: Card[]; more?: (card: Card) => ComponentChildren }) {
  return (
    <ul class="td-cards">
      {of.map((card) => (
        <li key={card.name} class="card">
          <Title card={card} />
          <Icons card={card} />
          {more?.(card)}
        </li>
      ))}
    </ul>
  );
}

export const Assumed = ({ among }: { among: Card[] }) =>
  among.some(({ icons }) => icons.some(({ icon }) => icon.assumed))
    ? <p class="quiet small">* Assumed: the real card may differ.</p>
    : null;

import type { ComponentChildren } from "preact";
import "./reference.css";
import { slug } from "../../shell/format.ts";
import { Icon } from "../../shell/Icon.tsx";
import { lookUp, ReferenceLink } from "../../shell/Reference.tsx";

export const GAME = "skirmish";

/** The server's ids, made from names: `UNIT Soldier` is `unit-soldier`. */
const pathTo = (shelf: string, name: string) => `${shelf}/${encodeURIComponent(slug(name))}`;

export const go = (path: string, instead = false) => lookUp({ game: GAME, path }, instead);

interface Props {
  class?: string;
  children?: ComponentChildren;
}

export const Link = ({ children, ...props }: Props & { path: string; label?: string; current?: boolean }) => (
  <ReferenceLink game={GAME} {...props}>{children}</ReferenceLink>
);

export const RuleLink = ({ rule, children, ...props }: Props & { rule: string }) => (
  <Link path={`rules/${rule}`} {...props}>{children ?? rule}</Link>
);

/** `name` is that of a profile, a variant or a vehicle. */
export const ModelLink = ({ name, children, ...props }: Props & { name: string }) => (
  <Link path={pathTo("models", name)} {...props}>{children ?? name}</Link>
);

export const WeaponLink = ({ name, children, ...props }: Props & { name: string }) => (
  <Link path={pathTo("weapons", name)} {...props}>{children ?? name}</Link>
);

export function OddsLink({ attacker, target, children, ...props }: Props & { attacker?: string; target?: string }) {
  const given = Object.entries({ attacker, target }).flatMap(([role, name]) => name ? [[role, slug(name)]] : []);
  return <Link path={`odds?${new URLSearchParams(given)}`} {...props}>{children}</Link>;
}

export const ReferenceButton = () => (
  <Link path="models" class="button open-book" label="Reference and odds">
    <Icon name="book" />
  </Link>
);

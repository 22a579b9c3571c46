import type { components } from "../api.d.ts";

export type Schemas = components["schemas"];
export type Status<View = unknown> = Omit<Schemas["Status"], "view"> & { view: View };
export type Line = Schemas["Line"];
export type Chance = Schemas["Chance"];
export type Modifier = Schemas["Modifier"];
export type Json = Record<string, unknown>;

/** The server's refusal in its own words. A status of 0 means that it could not be reached. */
export class Refused extends Error {
  constructor(message: string, readonly status: number) {
    super(message);
  }
}

interface Options {
  secret?: string | null;
  /** A Blob is sent as it stands, and anything else as JSON. */
  body?: unknown;
  /** How to read a successful reply, if not as JSON. */
  read?: (response: Response) => Promise<unknown>;
  method?: string;
  signal?: AbortSignal;
}

export async function call<T>(path: string, { secret, body, read, method, signal }: Options = {}): Promise<T> {
  const headers: Record<string, string> = secret ? { Authorization: `Bearer ${secret}` } : {};
  if (body !== undefined) headers["Content-Type"] = "application/json";
  let response: Response, reply;
  try {
    method ??= body === undefined ? "GET" : "POST";
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    response = await fetch(`/api${path}`, { method, headers, body: sent, signal });
    if (response.ok && read) return await read(response) as T;
    reply = response.status === 500 ? { error: "Timescoop hit a fault. Nothing was lost." } : await response.json();
    // A proxy answers for a server that it cannot reach.
    if (!response.ok && typeof reply.error !== "string") throw new Error();
  } catch {
    throw new Refused("Timescoop is not answering. If it has stopped, start it again.", 0);
  }
  if (!response.ok) throw new Refused(reply.error, response.status);
  return reply;
}

export const messageOf = (error: unknown) => error instanceof Error ? error.message : String(error);

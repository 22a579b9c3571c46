export function download(file: File) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Some browsers ask before they read it.
  setTimeout(() => URL.revokeObjectURL(href), 300_000);
}

/** A reply as a file, under the name that the server gave it. */
export async function asFile(response: Response): Promise<File> {
  const name = response.headers.get("Content-Disposition")?.split("UTF-8''")[1] ?? "game.timescoop.json";
  return new File([await response.blob()], decodeURIComponent(name), {
    type: response.headers.get("Content-Type") ?? "",
  });
}

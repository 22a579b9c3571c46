export function download(file: File) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Some browsers ask before they read it.
  setTimeout(() => URL.revokeObjectURL(href), 300_000);
}

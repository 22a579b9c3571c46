import { download } from "../../shell/download.ts";

/** The query that has the server read a file. */
export async function readQuery(file: File) {
  const base64 = await new Promise<string>((done, fail) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => fail(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });
  return { kind: "read", name: file.name, base64 };
}

/** Put a file that the server wrote among the downloads, and say so. */
export function saveFile({ name, text }: { name: string; text: string }): string {
  download(new File([text], name, { type: name.endsWith(".csv") ? "text/csv" : "application/toml" }));
  return `Sent to your downloads as ${name}`;
}

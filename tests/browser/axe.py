"""axe-core, at the version that web/tools/deno.lock pins."""

import subprocess
from functools import cache

from hatch_build import WEB, find_deno

# An open dialog makes the rest of the page inert, and axe knows to leave that out.
RUN = """async (only) => {
    const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
    // A hidden drawing with no words or controls can have no fault, and its thousands of shapes take seconds to read.
    const exclude = ["svg[aria-hidden=true]:not(:has(text, a, [tabindex]))"];
    const { violations } = await axe.run({ exclude }, only ? { ...options, runOnly: only } : options);
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}"""


@cache
def source():
    command = [find_deno(), "run", "--quiet", "--frozen", "--allow-env", "axe.ts"]
    return subprocess.check_output(command, cwd=WEB / "tools").decode()


def serious_faults(page):
    """Of the page as it stands, in light and in dark. Only colours differ, so dark is checked for those alone."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {source()} }}")
    faults = []
    for scheme, only in (("dark", ["color-contrast", "link-in-text-block"]), ("light", None)):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        faults += [f"{scheme} {fault}" for fault in page.evaluate(RUN, only)]
    page.emulate_media(color_scheme="null", reduced_motion="null")
    return faults

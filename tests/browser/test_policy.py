def test_markup_that_got_into_the_page_could_do_nothing_and_would_fail_any_browser_test(visit, server):
    page = visit(server).page

    with page.expect_event("pageerror", lambda error: "script-src" in error.message):
        page.evaluate("document.body.innerHTML = `<img src='/static/icon.svg' onload='window.ran = true'>`")
    with page.expect_event("pageerror", lambda error: "style-src" in error.message):
        page.evaluate("document.body.innerHTML = `<p style='opacity: 0'>Hidden</p>`")
    # The same server under another name is another site.
    with page.expect_event("pageerror", lambda error: "connect-src" in error.message):
        page.evaluate(f"void fetch('http://localhost:{server.port}/api/health').catch(() => null)")

    assert page.evaluate("[window.ran ?? false, getComputedStyle(document.querySelector('p')).opacity]") == [False, "1"]
    assert len(visit.errors) >= 3
    page.close()
    visit.errors.clear()

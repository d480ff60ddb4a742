import re

import numpy as np
import pytest
from playwright.sync_api import expect

from pyport.cli import main

OUTPUT = "[id='mypredict.m-29']"
HOSTILE = "</script><img src=x><!--"


def numbers(page, row, side):
    return [float(n) for n in page.locator(f"{row} .{side} .numbers").inner_text().split()]


def lit(page):
    return page.locator(".lit .n").all_inner_texts()


def test_it_steps_through_the_recorded_values(visit, lesson_file):
    page = visit(lesson_file)
    expect(page.locator("[id='mypredict.m-10'] .m .value")).to_have_text("not run in this pass")
    page.check("#digits")
    # Octave's outputs, as measured on the repaired listing without this project's code
    for key, position, output in [
        ("ArrowLeft", "1", 0.5725827123180689),
        ("ArrowRight", "2", 0.45333511641672875),
        ("End", "1,000", 0.012861887087681736),
    ]:
        page.press("#slider", key)
        expect(page.locator("#pass")).to_have_text(position)
        assert numbers(page, OUTPUT, "m") == pytest.approx([output], rel=1e-12)
        assert numbers(page, OUTPUT, "py") == pytest.approx([output], rel=1e-12)
        expect(page.locator(f"{OUTPUT} .ulps")).to_have_text(re.compile(r"^[0-4] ulps?$"))
        expect(page.locator("[data-of=output_node]")).to_have_text(f"{output:.3f}")
        assert float(page.inner_text("#error-now")) == pytest.approx(output**2 / 2, rel=0.01)
    assert "<code>" not in page.inner_text("main")

    weights = np.array(numbers(page, "[id='mypredict.m-25']", "m"))
    edges = page.locator("[data-of=weight_1_prime]").evaluate_all(
        "edges => edges.map(e => [e.matches('.negative'), parseFloat(e.style.strokeWidth)])"
    )
    negative, widths = np.transpose(edges)
    assert (negative == (weights < 0)).all()
    assert (np.argsort(widths) == np.argsort(abs(weights))).all()


def test_the_keyboard_moves_and_the_address_remembers(visit, lesson_file):
    page = visit(lesson_file, "#pass=17&at=mypredict.m-16")
    for key in ("Shift+ArrowRight", "ArrowLeft", "ArrowDown"):
        page.keyboard.press(key)
    expect(page).to_have_url(re.compile(r"#pass=26&at=mypredict\.m-17$"))
    page.reload()
    expect(page.locator("#pass")).to_have_text("26")
    expect(page.locator("[id='mypredict.m-17']")).to_be_focused()
    expect(page.locator(".lit")).to_have_text([re.compile("Weight_2_prime =")] * 2)

    page.hover("[id='mypredict.m-19'] .py.source")
    expect(page.locator(".lit")).to_have_text([re.compile("mydivide =")] * 2)
    page.press("nav a[href='#dividing']", "Enter")
    expect(page).to_have_url(re.compile(r"#pass=26&at=dividing$"))
    page.press("#play", "Enter")
    expect(page.locator("#pass")).not_to_have_text("26")


def test_tab_reaches_the_controls_and_the_listings(visit, lesson_file):
    page, reached = visit(lesson_file), set()
    for _ in range(16):
        page.keyboard.press("Tab")
        reached.add(page.evaluate("document.activeElement.id"))
    assert {"back", "play", "next", "slider", "digits", "sigmoid.m-1", "execution.m-3"} <= reached


def test_it_fits_a_phone(visit, lesson_file):
    page = visit(lesson_file, "#pass=nonsense&at=nowhere", width=360)
    expect(page.locator("#pass")).to_have_text("1")
    expect(page.locator("#slider")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.usefixtures("needs_octave")
def test_a_users_pair_opens_at_its_fault_and_its_text_stays_text(visit, write, tmp_path):
    padding = "% a comment\nunused = 1;\n" * 30
    m_file = write(
        "f.m",
        f"function s = f(n)\nlabel = '{HOSTILE}';\n{padding}s = 0;\n"
        "for k = 1:n\n  s = s + k / 8;\nend\nend\n",
    )
    port = write(
        "f.py",
        f"def f(n):\n    s = 0.0\n    label = '{HOSTILE}'\n    for k in range(1, n + 1):\n"
        "        s = s + k / 8 + (k == 7)\n    return s\n",
    )
    assert main(["page", str(m_file), str(port), "--args", "9", "-o", f"{tmp_path}/f.html"]) == 0
    page = visit(tmp_path / "f.html")
    expect(page.locator("#pass")).to_have_text("7")
    expect(page.locator(".divergent")).to_be_in_viewport()
    assert (numbers(page, ".divergent", "m"), numbers(page, ".divergent", "py")) == ([3.5], [4.5])
    expect(page.locator(".divergent .reading")).to_have_attribute("data-state", "differs")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".divergent .ulps")).to_have_text("0 ulps")

    # The port has its first two statements the other way round: they light up across rows.
    page.hover("[id='f.m-63'] .m.source")
    assert sorted(lit(page)) == ["2", "63"]
    expect(page.locator("[id='f.m-2'] .m.source")).to_contain_text(HOSTILE)
    expect(page.locator("[id='f.m-2'] .value")).to_have_text([repr(HOSTILE)] * 2)
    expect(page.locator("img, #perceptron")).to_have_count(0)

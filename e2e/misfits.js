// What is wrong with the layout of the screen in view, in words. With large text the page may scroll.
(largeText) => {
  const faults = [];
  const layer = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const all = (selector) => [...layer.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const box = (each) => each.getBoundingClientRect();
  const name = (each) => `${each.id || each.className} "${each.textContent.slice(0, 30)}"`;
  const report = (fault, elements) => elements.length && faults.push(`${fault}: ${name(elements[0])}`);
  const { clientWidth: width, clientHeight: height, scrollWidth, scrollHeight } = document.documentElement;

  if (scrollWidth > width) faults.push("the page scrolls sideways");
  if (scrollHeight > height && !largeText) faults.push("the page scrolls");
  const fixtures = all("#board, #controls button, .place, #header > *, .dialog");
  const outside = (each) => box(each).right > width + 1 || (!largeText && box(each).bottom > height + 1);
  report("off the screen", fixtures.filter(outside));

  const holders = all("#panel, #page, #overlay, #above, #below, .dialog-body, h1, button, .option");
  report("spills sideways", holders.filter((each) => each.scrollWidth > each.clientWidth + 1));
  const breaksAWord = (each) => {
    const walker = document.createTreeWalker(each, NodeFilter.SHOW_TEXT);
    for (let text; (text = walker.nextNode()); ) {
      for (const { index, 0: word } of text.data.matchAll(/\p{L}+/gu)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (new Set([...range.getClientRects()].map((line) => line.top)).size > 1) return true;
      }
    }
  };
  if (!largeText) report("a word is broken", all("h1, h2, .button, .option, .plate").filter(breaksAWord));
  const rows = new Set(all("#controls svg").map((each) => Math.round(box(each).top)));
  if (rows.size > 1 && !largeText) faults.push("the controls are not in one row");

  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const parts = all("#frame, #header > *, .notice, #above > *, #below > *, #panel, #overlay, #controls span, .place > span");
  report("overlaps", parts.filter((a, index) => parts.slice(index + 1).some((b) => meet(box(a), box(b)))));

  const words = (each) => {
    const range = new Range();
    range.selectNodeContents(each);
    return range.getBoundingClientRect();
  };
  const labels = all(".tab, .place > span, #controls span").filter((each) => each.offsetWidth > 1).map((each) => [each, words(each)]);
  const touch = (a, b) => a !== b && Math.abs(a.top - b.top) < 4 && b.left >= a.left && b.left - a.right < 5;
  report("runs into the next", labels.filter(([, a]) => labels.some(([, b]) => touch(a, b))).map(([each]) => each));

  // A list may scroll behind the toolbar, but not a button that is there to be pressed next.
  const sunk = (each) => box(each).bottom > box(each.closest("#panel, #overlay")).bottom + 1;
  const next = height > width ? ".button:not(.moves *, .explorer-foot *)" : ".buttons > .button";
  if (!largeText) report("under the toolbar", all(`:is(#panel, #overlay) ${next}`).filter(sunk));

  const hasWords = (each) => [...each.childNodes].some((child) => child.data?.trim());
  const scale = (each) => each.getScreenCTM?.().a ?? 1;
  const size = (each) => parseFloat(getComputedStyle(each).fontSize) * scale(each);
  const small = (each) => size(each) > 0 && size(each) < 13.9;
  report("under 14 px", all(":not(#board *, .diagram *, .figure *, .unseen, .unseen *)").filter(hasWords).filter(small));

  if (matchMedia("(pointer: coarse)").matches) {
    const targets = all("button, summary, a, select, label:has(input)");
    report("under 44 px", targets.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44));
  }
  return faults;
}

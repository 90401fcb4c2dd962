// Lists what is wrong with the layout of a page, as the browser has it now.
(() => {
  const faults = [];
  const page = document.documentElement;
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const quote = (element) => JSON.stringify(element.textContent.slice(0, 50));
  const slack = 1;

  if (performance.getEntriesByType("resource").length > 0) faults.push("the page fetches something");
  if (page.scrollWidth > page.clientWidth + slack) faults.push(`the page is ${page.scrollWidth} wide`);
  if (document.querySelector(".verdict").getBoundingClientRect().top > innerHeight / 2) faults.push("the verdict is far down");

  for (const box of all(".scroll")) {
    if (box.scrollWidth > box.clientWidth + slack) faults.push(`the table ${quote(box)} is cut off`);
  }
  for (const cell of all("td, th")) {
    if (cell.clientWidth > 0 && cell.scrollWidth > cell.clientWidth + slack) faults.push(`${quote(cell)} spills out of its cell`);
  }

  for (const chart of all("svg")) {
    const frame = chart.getBoundingClientRect();
    const labels = all("text", chart).filter((text) => text.textContent.trim()).map((text) => {
      const box = text.getBoundingClientRect();
      const matrix = text.getScreenCTM();
      const size = parseFloat(getComputedStyle(text).fontSize) * Math.hypot(matrix.a, matrix.b);
      // The box of a line is taller than its letters, and is rounded outward.
      const [dx, dy] = Math.abs(matrix.a) > Math.abs(matrix.b) ? [size / 20, size / 5] : [size / 5, size / 20];
      return { text, size, left: box.left + dx, right: box.right - dx, top: box.top + dy, bottom: box.bottom - dy };
    });
    labels.forEach((a, i) => {
      if (a.size < 6) faults.push(`${quote(a.text)} is too small to read`);
      if (a.left < frame.left - slack || a.right > frame.right + slack || a.top < frame.top - slack || a.bottom > frame.bottom + slack) {
        faults.push(`${quote(a.text)} is clipped`);
      }
      for (const b of labels.slice(0, i)) {
        if (Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack) {
          faults.push(`${quote(a.text)} overlaps ${quote(b.text)}`);
        }
      }
    });
  }
  return faults;
})()

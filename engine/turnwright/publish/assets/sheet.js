// Sets a sheet in the largest type at which it prints on one page, of A4 or of Letter.
(() => {
  const PAGE_PIXELS = (254 * 96) / 25.4;
  const [SMALLEST, LARGEST] = [3, 11];
  // Each must allow type this many points larger than those before it, which are easier to read.
  const BETTER_BY = 0.5;
  const FLOWS = [{ columns: 1 }, { columns: 2, whole: true }, { columns: 2 }, { columns: 3 }];
  // A flat layout sets rows of boxes side by side.
  const LAYOUTS = [...FLOWS, ...FLOWS.map(flow => ({ ...flow, flat: true }))];
  const sheet = document.querySelector("article");

  function set({ columns, whole = false, flat = false, size }) {
    sheet.style.setProperty("--size", `${size}pt`);
    sheet.style.setProperty("--columns", columns);
    sheet.classList.toggle("tw-whole", whole);
    sheet.classList.toggle("tw-flat", flat);
  }

  const spills = table => table.scrollWidth > table.clientWidth + 1;
  const fits = () => sheet.offsetHeight <= PAGE_PIXELS && ![...sheet.querySelectorAll(".tw-table")].some(spills);

  function largest(layout) {
    let [low, high] = [SMALLEST, LARGEST + 0.25];
    while (high - low > 0.25) {
      const size = Math.round((low + high) * 2) / 4;
      set({ ...layout, size });
      if (fits()) low = size;
      else high = size;
    }
    return { ...layout, size: low };
  }

  document.documentElement.classList.add("tw-measuring");
  let best = largest(LAYOUTS[0]);
  for (const layout of LAYOUTS.slice(1)) {
    set({ ...layout, size: best.size + BETTER_BY });
    if (best.size + BETTER_BY <= LARGEST && fits()) best = largest(layout);
  }
  set(best);
  document.documentElement.classList.remove("tw-measuring");
  Object.assign(document.getElementById("tw-print"), { hidden: false, onclick: () => print() });
})();

// Light or dark, as it was last chosen. This runs before anything is drawn, so the other never flashes by.
{
  const KEY = "adjspark-theme";
  const { dataset } = document.documentElement;
  const stored = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null; // a browser may forbid storage, and then the choice lasts as long as the page
    }
  };
  dataset.theme = stored((storage) => storage.getItem(KEY)) ?? "";
  addEventListener("click", ({ target }) => {
    if (target.id !== "theme") return;
    const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    dataset.theme = isDark ? "light" : "dark";
    stored((storage) => storage.setItem(KEY, dataset.theme));
  });
}

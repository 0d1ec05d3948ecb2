// The texts on the page whose contrast, as WCAG defines it, is under 4.5.
() => {
  const canvas = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  function luminance(layers) {
    for (const colour of layers) {
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
    }
    const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((value) => linear(value / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  }
  // A row's bar is the first colour of a gradient.
  function backgrounds(node) {
    if (!node) return [];
    const { backgroundColor, backgroundImage } = getComputedStyle(node);
    return [...backgrounds(node.parentElement), backgroundColor, ...(backgroundImage.match(/color\(.*?\)/) ?? [])];
  }
  const hasText = (node) => [...node.childNodes].some((child) => child.nodeType === Node.TEXT_NODE && child.data.trim());
  return [...document.body.querySelectorAll("*")]
    .filter((node) => hasText(node) && node.checkVisibility())
    .map((node) => {
      const behind = backgrounds(node);
      const ratio = luminance([...behind, getComputedStyle(node).color]) / luminance(behind);
      return [node.textContent, Math.max(ratio, 1 / ratio)];
    })
    .filter(([, contrast]) => contrast < 4.5);
}

// The heat map's colours, from cream for the worst to violet for the best. Lightness falls all the way, but no
// further than leaves black text a contrast of 7.

const stops = [
  [255, 252, 228],
  [200, 235, 175],
  [120, 208, 195],
  [110, 172, 235],
  [168, 134, 238],
];

const css = (rgb) => `rgb(${rgb.join(" ")})`;

// The style of a square at a share of the scale.
export function shade(share) {
  const at = share * (stops.length - 1);
  const i = Math.min(Math.floor(at), stops.length - 2);
  return `background-color: ${css(stops[i].map((from, channel) => Math.round(from + (at - i) * (stops[i + 1][channel] - from))))}`;
}

export const gradient = `background-image: linear-gradient(to right, ${stops.map(css).join(", ")})`;

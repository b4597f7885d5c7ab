// The outline of each `shape` on a 100 by 100 grid, and where its number sits.

/** Corners around the centre, the first at the top, at each of `radii` in turn. */
function polygon(corners, radii, centreY = 50) {
  const points = Array.from({ length: corners }, (_, corner) => {
    const [angle, radius] = [(2 * Math.PI * corner) / corners, radii[corner % radii.length]];
    return [50 + radius * Math.sin(angle), centreY - radius * Math.cos(angle)];
  });
  return `M${points
    .flat()
    .map((number) => number.toFixed(1))
    .join(" ")}z`;
}

const SHAPES = {
  circle: { path: "M8 50a42 42 0 1 0 84 0a42 42 0 1 0-84 0z" },
  square: { path: "M22 12h56q10 0 10 10v56q0 10-10 10H22q-10 0-10-10V22q0-10 10-10z" },
  triangle: { path: "M46 11q4-6 8 0l40 70q3 7-4 7H10q-7 0-4-7z", y: 62 },
  diamond: { path: "M45 7q5-5 10 0l38 38q5 5 0 10L55 93q-5 5-10 0L7 55q-5-5 0-10z" },
  star: { path: polygon(10, [48, 28], 54), y: 55 },
  cross: { path: "M32 8h36v24h24v36H68v24H32V68H8V32h24z" },
  heart: {
    path: "M50 91C22 71 6 55 6 36C6 10 38 4 50 24C62 4 94 10 94 36C94 55 78 71 50 91z",
    y: 49,
  },
  moon: { path: "M54 8A42 42 0 1 0 92 50A31 31 0 0 1 54 8z", x: 42, y: 62 },
  hexagon: { path: polygon(6, [45]) },
  pentagon: { path: polygon(5, [46], 54), y: 55 },
};

/** Digits have no shape, and a newer server may name one that is not drawn here. */
export const outlineOf = (shape) => ({ x: 50, y: 50, ...(SHAPES[shape] ?? SHAPES.circle) });

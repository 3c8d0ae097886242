import { h, render } from "./dom.js";
import { clock, digits, duration } from "./format.js";

// The plot is 100 high, and each bucket 10 wide. It is stretched to fit.
const HEIGHT = 100;
const STEP = 10;

export function renderCharts(buckets) {
  const stepMs = buckets[0].to - buckets[0].from;
  const throughput = [
    { label: "in", tone: "second", values: buckets.map(({ inbound }) => inbound) },
    { label: "out", tone: "busy", values: buckets.map(({ outbound }) => outbound) },
  ];
  const latency = [
    { label: "p50", tone: "busy", values: buckets.map(({ latencyMs }) => latencyMs?.p50) },
    { label: "p95", tone: "second", values: buckets.map(({ latencyMs }) => latencyMs?.p95) },
  ];
  render(
    "charts",
    chart(
      `Messages per ${stepMs === 60_000 ? "minute" : duration(stepMs)}`,
      buckets,
      throughput,
      bars,
      digits,
    ),
    chart("Time to receipt", buckets, latency, line, duration),
  );
}

function chart(title, buckets, series, draw, format) {
  const top = roundUp(Math.max(0, ...series.flatMap(({ values }) => values.filter(Boolean))));
  const y = (value) => HEIGHT * (1 - value / top);
  const width = buckets.length * STEP;
  const tip = (at) => {
    const told = series.map(
      ({ label, values }) => `${label} ${values[at] === undefined ? "-" : format(values[at])}`,
    );
    return `${clock(buckets[at].from)}: ${told.join(", ")}`;
  };
  return h(
    "figure",
    h(
      "figcaption.muted",
      h("span", title),
      series.map(({ label, tone }) => h(`span.dot.${tone}`, label)),
    ),
    h(
      "div.scale",
      [format(top), format(top / 2), "0"].map((label) => h("span", label)),
    ),
    h(
      "div.plot",
      h(
        "svg",
        {
          viewBox: `0 0 ${width} ${HEIGHT}`,
          preserveAspectRatio: "none",
          role: "img",
          "aria-label": title,
        },
        [0, HEIGHT / 2, HEIGHT].map((at) => h("line", { x2: width, y1: at, y2: at })),
        series.map(({ tone, values }, place) => h(`g.${tone}`, draw(values, y, place))),
        buckets.map((_, at) =>
          h("rect.hover", { x: at * STEP, width: STEP, height: HEIGHT }, h("title", tip(at))),
        ),
      ),
    ),
    h("div.times", h("span", clock(buckets[0].from)), h("span", "now")),
  );
}

function bars(values, y, place) {
  return values.map((value, at) =>
    h("rect", {
      x: at * STEP + 1.2 + place * 3.9,
      y: y(value),
      width: 3.5,
      height: HEIGHT - y(value),
      rx: 0.8,
    }),
  );
}

// A stretch with nothing sent is a gap. A point between two gaps shows as a dash.
function line(values, y) {
  const moves = values.map((value, at) => {
    if (value === undefined) return "";
    const x = (at + 0.5) * STEP;
    return values[at - 1] === undefined ? `M${x - 2} ${y(value)}h2` : `L${x} ${y(value)}`;
  });
  return h("path", { d: moves.join("") });
}

/** The next round number whose half is round too. */
function roundUp(value) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, value)));
  const fits = (factor) => factor * power >= value && (factor * power) % 2 === 0;
  return power * [2, 3, 4, 6, 8, 10].find(fits);
}

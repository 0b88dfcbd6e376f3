/** The only file that loads Observable Plot. */

import "./workshop.css";
import { barX, barY, plot, ruleY, text, tickX } from "@observablehq/plot";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Interval } from "../../transport";

interface ChartProps {
  /** The chart in words, a line for each figure. It is drawn again when `data` changes. */
  lines: string[];
  data: unknown;
  draw: (width: number) => Element;
}

function Chart({ lines, data, draw }: ChartProps) {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = () => setWidth(box.current?.clientWidth ?? 0);
    const observer = new ResizeObserver(measure);
    if (box.current) observer.observe(box.current);
    measure();
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (width === 0) return;
    const drawing = draw(width);
    // The content security policy forbids Plot's own style sheet, so workshop.css stands in.
    drawing.querySelector("style")?.remove();
    box.current?.replaceChildren(drawing);
  }, [width, JSON.stringify(data)]);
  return (
    <div class="chart">
      <div ref={box} aria-hidden="true" />
      <ul class="visually-hidden">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

export interface Bar {
  label: string;
  /** Written at the end of the label's line. */
  figure: string;
  /** Absent until it is known. */
  value?: number;
  interval?: Interval;
  /** A dashed mark to compare with. */
  mark?: number;
  /** Drawn paler: a bound, not a result. */
  pale?: boolean;
}

const rowHeight = 46;

/** A bar from zero for each row, under its label and figure, so that any width will do. */
export function Bars({ rows, range = [0, 1] }: { rows: Bar[]; range?: Interval }) {
  const y = (row: Bar) => row.label;
  const track = { y, insetTop: 23, insetBottom: 9 };
  const across = { y, insetTop: 19, insetBottom: 5, strokeWidth: 2 };
  const line = { y, dy: -11, fontSize: 14 };
  const ranged = rows.filter((row) => row.interval);
  const draw = (width: number) =>
    plot({
      width,
      height: rows.length * rowHeight,
      margin: 0,
      x: { domain: range, axis: null, clamp: true, inset: 1 },
      y: { domain: rows.map(y), axis: null, padding: 0 },
      marks: [
        barX(rows, { ...track, x1: range[0], x2: range[1], rx: 4, fill: "var(--paper-sunk)" }),
        barX(rows, {
          ...track,
          x1: 0,
          x2: "value",
          rx: 4,
          fill: (row: Bar) => (row.pale ? "var(--line-strong)" : "var(--chart)"),
        }),
        ruleY(ranged, {
          y,
          dy: 7,
          x1: (row: Bar) => row.interval?.[0],
          x2: (row: Bar) => row.interval?.[1],
          strokeWidth: 1.5,
          marker: "tick",
        }),
        tickX(rows, { ...across, x: "mark", strokeDasharray: "3 2" }),
        tickX(range[0] < 0 ? rows : [], { ...across, x: () => 0, stroke: "var(--line-strong)" }),
        text(rows, { ...line, text: "label", frameAnchor: "left", fontWeight: 800 }),
        text(rows, { ...line, text: "figure", frameAnchor: "right" }),
      ],
    });
  const lines = rows.map(({ label, figure }) => `${label}: ${figure}`);
  return <Chart lines={lines} data={[rows, range]} draw={draw} />;
}

export interface Column {
  label: string;
  value: number;
  /** The column in words. */
  line: string;
}

/** Counts side by side. Charts that share `most` can be compared by eye. */
export function Columns({ columns, most }: { columns: Column[]; most: number }) {
  const draw = (width: number) =>
    plot({
      width,
      height: 130,
      margin: 0,
      marginTop: 20,
      marginBottom: 24,
      x: { domain: columns.map(({ label }) => label), label: null, tickSize: 0, padding: 0.25 },
      y: { domain: [0, most], axis: null },
      marks: [
        barY(columns, { x: "label", y: "value", ry2: 4, fill: "var(--chart)" }),
        text(columns, { x: "label", y: "value", text: ({ value }) => value || "", dy: -9 }),
        ruleY([0], { stroke: "var(--line-strong)" }),
      ],
    });
  return <Chart lines={columns.map(({ line }) => line)} data={[columns, most]} draw={draw} />;
}

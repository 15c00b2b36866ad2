import { selecQuadrats, type Point, type Quadrat } from "@tapete/geometry";
import { useMemo, useRef, useState, type ReactNode } from "react";
import { Choice } from "../choice.js";
import { showStage } from "../show-stage.js";
import { regionAround, roundStep, snapped } from "./camera.js";
import { CsvPicker } from "./csv-picker.js";
import { inkOf } from "./ink.js";
import { NumberField } from "./number-field.js";
import { Plane } from "./plane.js";
import "./squares.css";
import { QUERIES, SQUARES, type Query } from "./statement.js";
import { useView } from "./view.js";

interface Sheet {
  readonly name: string;
  readonly squares: readonly Quadrat[];
}

const EXERCISE: Sheet = { name: "The exercise’s squares", squares: SQUARES };
/** Two squares lie far from the others, which would look small beside them. */
const EXAMPLES_REGION = regionAround(SQUARES.filter(({ vertex }) => Math.abs(vertex.x) < 10));
const EXAMPLES = Object.fromEntries(QUERIES.map((_, place) => [place, `Example ${place + 1}`]));

export function SquaresScreen(): ReactNode {
  const [sheet, setSheet] = useState(EXERCISE);
  const [query, setQuery] = useState<Query>(QUERIES[0]);
  // Each example shown makes the file picker anew, so that it forgets its file and its fault.
  const [examplesShown, setExamplesShown] = useState(0);
  const picture = useRef<SVGSVGElement>(null);
  const view = useView(picture, EXAMPLES_REGION);
  const { name, squares } = sheet;
  const { area, punt } = query;

  // It yields vertices and not squares, so it is asked of each square in turn to tell which they are.
  const yielded = useMemo(
    () =>
      squares.flatMap((square, place) =>
        Array.from(selecQuadrats([square], area, punt), (text) => ({ square, place, text })),
      ),
    [squares, area, punt],
  );
  const matches = useMemo(() => new Set(yielded.map(({ square }) => square)), [yielded]);
  const largest =
    Math.min(Math.max(...squares.map((square) => square.area)), Number.MAX_VALUE) || 1;

  function moveTo(punt: Point): void {
    if (!Number.isFinite(punt.x) || !Number.isFinite(punt.y)) return;
    setQuery({ area, punt });
    view.follow(punt);
  }
  function open(name: string, squares: Quadrat[]): void {
    const region = regionAround(squares);
    const { centre, width } = region;
    const step = roundStep(width / 50);
    setSheet({ name, squares });
    view.show(region);
    showStage();
    setQuery({ area: 0, punt: { x: snapped(centre.x, step), y: snapped(centre.y, step) } });
  }
  function showExample(place: string): void {
    setSheet(EXERCISE);
    view.show(EXAMPLES_REGION);
    showStage();
    setExamplesShown(examplesShown + 1);
    setQuery(QUERIES[Number(place)]!);
  }

  return (
    <main>
      <div className="intro">
        <h1>Squares</h1>
        <p>
          Which squares contain the point, and have an area above the value that you set? Drag the
          point, and they light up. Zoom with the wheel, or with two fingers.
        </p>
      </div>
      <div className="stage">
        <div className={`picture paper ${sheet === EXERCISE ? "" : "printed"}`}>
          <div className="row">
            <span className="quiet">{name}</span>
            <strong role="status">
              {matches.size} of {squares.length} match
            </strong>
          </div>
          <Plane
            ref={picture}
            view={view}
            squares={squares}
            matches={matches}
            punt={punt}
            onMove={moveTo}
          />
        </div>
        <div className="panel controls query">
          <div className="choice">
            <button aria-label="Zoom out" onClick={() => view.zoom(-1)}>
              −
            </button>
            <button aria-label="Zoom in" onClick={() => view.zoom(1)}>
              +
            </button>
            <button onClick={() => view.show(regionAround(squares))}>Show all</button>
            <button
              aria-disabled={matches.size === 0}
              onClick={() => matches.size > 0 && view.show(regionAround([...matches]))}
            >
              Show matches
            </button>
          </div>
          <NumberField label="x" value={punt.x} onChange={(x) => moveTo({ ...punt, x })} />
          <NumberField label="y" value={punt.y} onChange={(y) => moveTo({ ...punt, y })} />
          <NumberField label="area" value={area} onChange={(area) => setQuery({ area, punt })} />
          <input
            type="range"
            aria-label="Area to exceed"
            max={largest}
            step={roundStep(largest / 500)}
            value={area}
            onChange={({ target }) => setQuery({ area: target.valueAsNumber, punt })}
          />
        </div>
      </div>
      <div className="side">
        <section className="panel">
          <pre>{`selecQuadrats(quadrats, ${area},\n  new Punt2D(${punt.x}, ${punt.y}))`}</pre>
          <h2>
            yields {yielded.length} of {squares.length}
          </h2>
          <ol className="yielded" aria-label="What it yields" tabIndex={0}>
            {yielded.map(({ square, place, text }) => (
              <li key={place}>
                <i style={{ color: inkOf(square, place) }} />
                <code>{text}</code>
                <span className="quiet">area {Number(square.area.toPrecision(12))}</span>
              </li>
            ))}
          </ol>
        </section>
        <section className="panel">
          <Choice
            label="The exercise’s examples"
            options={EXAMPLES}
            chosen={String(QUERIES.findIndex((each) => each === query))}
            onChoose={showExample}
          />
          <CsvPicker key={examplesShown} onOpen={open} />
        </section>
      </div>
    </main>
  );
}
